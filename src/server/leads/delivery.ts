import type { CountrySettings } from '#src/settings/country-schema.ts';
import { toFormEndpoint, type Endpoint } from '../outbox/endpoints.ts';
import type { NewMessage } from '../outbox/queue.ts';
import { visitorMessages } from '../outbox/visitor-messages.ts';
import type { LeadRow } from './tables.ts';

const ENDPOINT_OF_FORM = new Map<string, Endpoint>([
  ['course', 'courseQueue'],
  ['waiting-list', 'courseQueue'],
  ['sale', 'sale'],
  ['basket', 'sale'],
  ['company-catalogue', 'sale'],
  ['webinar', 'webinar'],
  ['support', 'feedback'],
  ['feedback', 'feedback'],
]);

/** A lead goes to its form's endpoint, or else to the general one. Its message has the lead's own id. */
export function leadMessages(
  country: CountrySettings,
  lead: LeadRow,
  tracking: Record<string, string>,
): NewMessage[] {
  if (tracking.screening === 'honeypot') return [];

  const { id, name, email, phone, form, source_id, course_id, company, comment, created_at } = lead;
  const fields = { name, email, phone, form, source_id, course_id, company, comment, created_at };
  const own = ENDPOINT_OF_FORM.get(form);
  return [
    ...toFormEndpoint(country, own, { ...tracking, ...fields, consent: lead.consent ? 'on' : '' }, id),
    ...visitorMessages(country, 'lead', lead, new Date(created_at)),
  ];
}
