import { digestOf } from '../accounts/secrets.ts';
import type { Database } from '../db/tables.ts';
import { Refusal } from '../http/refusal.ts';
import { enqueue } from '../outbox/queue.ts';
import { feedbackMessages } from './delivery.ts';
import { keyOf, type Occasion } from './occasion.ts';
import type { FeedbackRow } from './tables.ts';

/** Commits an opinion with its CRM message. The same key, or with none the same words, is a repeat. */
export function saveFeedback(
  db: Database,
  occasion: Occasion,
  fields: Pick<FeedbackRow, 'email' | 'comment'>,
  idempotencyKey: string | undefined,
  now: Date,
): Promise<string> {
  const id = digestOf(JSON.stringify([keyOf(occasion), idempotencyKey ?? fields]));
  const row = { ...fields, ...keyOf(occasion), id, created_at: now.toISOString() };

  return db.transaction().execute(async (transaction) => {
    const inserted = await transaction
      .insertInto('event_feedback')
      .values(row)
      .onConflict((conflict) => conflict.column('id').doNothing())
      .returning('id')
      .executeTakeFirst();
    if (inserted) await enqueue(transaction, feedbackMessages(occasion, row), now);
    else {
      await transaction
        .selectFrom('event_feedback')
        .select('id')
        .where((first) => first.and({ id, ...fields }))
        .executeTakeFirstOrThrow(() => new Refusal('keyReused'));
    }
    return id;
  });
}
