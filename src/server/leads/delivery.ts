import { LEAD_FORMS } from '#src/contracts/lead-forms.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { leadConversions } from '../outbox/conversion-messages.ts';
import { toFormEndpoint } from '../outbox/endpoints.ts';
import type { NewMessage } from '../outbox/queue.ts';
import { visitorMessages } from '../outbox/visitor-messages.ts';
import { inLines, storedAnswers } from './answers.ts';
import { storedConsent } from './form-fields.ts';
import type { LeadRow } from './tables.ts';

export function formsWithOwnEndpoint({ endpoints }: CountrySettings): string[] {
  return [...LEAD_FORMS].flatMap(([form, { endpoint }]) => (endpoint && endpoints[endpoint] ? form : []));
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
  const answers = storedAnswers(lead);
  // Each under its own name, and all as one text for a CRM that has no fields for them.
  const answered = answers.length > 0 && {
    ...Object.fromEntries(answers.map(({ name: field, value }) => [field, value])),
    answers: inLines(answers),
  };
  const own = LEAD_FORMS.get(form)?.endpoint;
  return [
    ...toFormEndpoint(
      country,
      own,
      { ...tracking, ...fields, ...answered, ...consent, replaces: lead.replaces },
      id,
    ),
    ...visitorMessages(country, 'lead', lead, new Date(created_at)),
    // A checkout is reported as its purchase.
    ...(form === 'basket' ? [] : leadConversions(country, lead, tracking)),
  ];
}
