/** What the school's CRM hears of an event. */
import { toFormEndpoint } from '../outbox/endpoints.ts';
import type { NewMessage } from '../outbox/queue.ts';
import { visitorMessages } from '../outbox/visitor-messages.ts';
import type { Occasion } from './occasion.ts';
import type { AttendeeRow, FeedbackRow } from './tables.ts';

function eventFields({ event }: Occasion): Record<string, string | number> {
  return { event_id: event.id, event_slug: event.slug, event_name: event.name };
}

export function registrationMessages(
  occasion: Occasion,
  attendee: AttendeeRow,
  tracking: Record<string, string>,
): NewMessage[] {
  const { country } = occasion;
  const { name, email, phone, status, consent, created_at } = attendee;
  return [
    ...toFormEndpoint(country, 'webinar', {
      ...tracking,
      ...eventFields(occasion),
      ...{ form: 'webinar', name, email, phone, status, created_at },
      source_id: country.sourceIds.webinar,
      consent: consent ? 'on' : '',
    }),
    ...visitorMessages(country, 'lead', attendee, new Date(created_at)),
  ];
}

export function feedbackMessages(occasion: Occasion, feedback: FeedbackRow): NewMessage[] {
  const { email, comment, created_at } = feedback;
  const fields = { ...eventFields(occasion), form: 'feedback', email, comment, created_at };
  return toFormEndpoint(occasion.country, 'feedback', fields);
}
