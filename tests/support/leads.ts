import { randomUUID } from 'node:crypto';

/** A valid lead of a new person. Its phone is Mexican, and so is written in full. */
export function newLead(fields = {}) {
  const email = `${randomUUID()}@example.com`;
  return { name: 'Ana Souza', email, phone: '+52 55 1234 5678', consent: 'on', ...fields };
}

export function postLead(school, form, { country = 'mx', ...headers } = {}) {
  return school.send(country, '/api/leads', { form, headers });
}
