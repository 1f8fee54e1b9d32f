import type { CountrySettings } from '#src/settings/country-schema.ts';
import { toFormEndpoint, type Endpoint } from '../outbox/endpoints.ts';
import type { NewMessage } from '../outbox/queue.ts';
import { visitorMessages } from '../outbox/visitor-messages.ts';
import { storedConsent } from './form-fields.ts';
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

export function formsWithOwnEndpoint({ endpoints }: CountrySettings): string[] {
  return [...ENDPOINT_OF_FORM].flatMap(([form, endpoint]) => (endpoints[endpoint] ? form : []));
}

/** A lead goes to its form's endpoint, or else to the general one. Its message has the lead's own id. */
export function leadMessages(
  country: CountrySettings,
  lead: LeadRow,
  tracking: Record<string, string>,
): NewMessage[] {
  if (tracking.screening === 'honeypot') return [];

  const { id, name, email, phone, form, source_id, course_id, company, comment, created_at } = lead;
  const fields = { name, email, phone, form, source_id, course_id, company, comment, created_at };
  const consent = {
    consent: lead.consent ? 'on' : '',
    consent_kind: storedConsent(lead.consent_record, lead.consent === 1).kind,
  };
  const own = ENDPOINT_OF_FORM.get(form);
  return [
    ...toFormEndpoint(country, own, { ...tracking, ...fields, ...consent, replaces: lead.replaces }, id),
    ...visitorMessages(country, 'lead', lead, new Date(created_at)),
  ];
}
