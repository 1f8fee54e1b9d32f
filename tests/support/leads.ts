import { randomUUID } from 'node:crypto';

export const uniqueEmail = () => `${randomUUID()}@example.com`;

/** A valid lead of a new person. Its phone is Mexican, and so is written in full. */
export function newLead(fields = {}) {
  return { name: 'Ana Souza', email: uniqueEmail(), phone: '+52 55 1234 5678', consent: 'on', ...fields };
}

export function postLead(school, form, { country = 'mx', ...headers } = {}) {
  return school.send(country, '/api/leads', { form, headers });
}
