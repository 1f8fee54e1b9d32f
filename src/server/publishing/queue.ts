import type { CountryCode } from '#src/domain/countries.ts';
import type { Database } from '../db/tables.ts';
import type { QueueRow } from './tables.ts';

export const UNFINISHED = ['queued', 'running'] as const;

/** Runs `work` in a transaction that holds the country's row, so that servers take turns. */
export function withQueueLocked<Result>(
  db: Database,
  country: CountryCode,
  work: (transaction: Database, queue: QueueRow) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (transaction) => {
    const queue = await transaction
      .insertInto('publish_lanes')
      .values({ country, turn: 1, holder: null, held_until: '' })
      .onConflict((conflict) =>
        conflict.column('country').doUpdateSet((row) => ({ turn: row('publish_lanes.turn', '+', 1) })),
      )
      .returningAll()
      .executeTakeFirstOrThrow();
    return work(transaction, queue);
  });
}

export async function countriesWithWork(db: Database): Promise<CountryCode[]> {
  const rows = await db
    .selectFrom('publishes')
    .select('country')
    .groupBy('country')
    .where('status', 'in', UNFINISHED)
    .orderBy((row) => row.fn.min('requested_at'))
    .execute();
  return rows.map(({ country }) => country);
}
