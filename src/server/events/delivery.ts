/** What the school's CRM hears of an event. */
import { digestOf } from '../accounts/secrets.ts';
import { countOf } from '../db/page.ts';
import type { Database } from '../db/tables.ts';
import { Refusal } from '../http/refusal.ts';
import { leadConversions } from '../outbox/conversion-messages.ts';
import { toFormEndpoint } from '../outbox/endpoints.ts';
import { enqueue, type NewMessage } from '../outbox/queue.ts';
import { visitorMessages } from '../outbox/visitor-messages.ts';
import { keyOf, type Listing } from './listing.ts';
import type { AttendeeRow, FeedbackRow } from './tables.ts';

function eventFields({ event }: Listing): Record<string, string | number> {
  return { event_id: event.id, event_slug: event.slug, event_name: event.name };
}

export function registrationMessages(
  listing: Listing,
  attendee: AttendeeRow,
  tracking: Record<string, string>,
): NewMessage[] {
  const { country } = listing;
  const { name, email, phone, status, consent, created_at } = attendee;
  return [
    ...toFormEndpoint(country, 'webinar', {
      ...tracking,
      ...eventFields(listing),
      ...{ form: 'webinar', name, email, phone, status, created_at },
      source_id: country.sourceIds.webinar,
      consent: consent ? 'on' : '',
    }),
    ...visitorMessages(country, 'lead', attendee, new Date(created_at)),
    ...leadConversions(country, attendee, tracking),
  ];
}

function feedbackMessages(listing: Listing, feedback: FeedbackRow): NewMessage[] {
  const { email, comment, created_at } = feedback;
  const fields = { ...eventFields(listing), form: 'feedback', email, comment, created_at };
  return toFormEndpoint(listing.country, 'feedback', fields);
}

/** Commits an opinion with its CRM message. The same key, or with none the same words, is a repeat. */
export function saveFeedback(
  db: Database,
  listing: Listing,
  fields: Pick<FeedbackRow, 'email' | 'comment'>,
  idempotencyKey: string | undefined,
  now: Date,
): Promise<string> {
  const id = digestOf(JSON.stringify([keyOf(listing), idempotencyKey ?? fields]));
  const row = { ...fields, ...keyOf(listing), id, created_at: now.toISOString() };

  return db.transaction().execute(async (transaction) => {
    const inserted = await transaction
      .insertInto('event_feedback')
      .values(row)
      .onConflict((conflict) => conflict.column('id').doNothing())
      .returning('id')
      .executeTakeFirst();
    const repeats = transaction.selectFrom('event_feedback').where((first) => first.and({ id, ...fields }));
    if (inserted) await enqueue(transaction, feedbackMessages(listing, row), now);
    else if (!(await countOf(repeats))) throw new Refusal('keyReused');
    return id;
  });
}
