/** Counts of password attempts. They are in the database, so that a second server gives no extra ones. */
import { addSeconds } from 'date-fns/addSeconds';
import type { Database } from '../db/tables.ts';
import { Refusal } from '../http/refusal.ts';

const WINDOW_SECONDS = 60 * 60;
const FIRST_WAIT_SECONDS = 5;

export interface Allowance {
  key: string;
  /** The attempts in an hour that need no wait. After them, each waits twice as long as the last. */
  free: number;
}

async function spend(db: Database, { key, free }: Allowance, now: Date): Promise<void> {
  const expires_at = addSeconds(now, WINDOW_SECONDS).toISOString();
  const row = await db
    .insertInto('throttles')
    .values({ key, count: 1, next_at: '', expires_at })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet((old) => ({ count: old('throttles.count', '+', 1) })),
    )
    .returningAll()
    .executeTakeFirstOrThrow();

  const waitMs = Math.min(Date.parse(row.next_at), Date.parse(row.expires_at)) - now.getTime();
  if (waitMs > 0) throw new Refusal('tooManyRequests', { retryAfterSeconds: Math.ceil(waitMs / 1000) });
  if (row.count < free) return;
  const seconds = Math.min(FIRST_WAIT_SECONDS * 2 ** (row.count - free), WINDOW_SECONDS);
  const next_at = addSeconds(now, seconds).toISOString();
  await db.updateTable('throttles').set({ next_at }).where('key', '=', key).execute();
}

/** Counts an attempt before it is judged. One that comes too soon is refused, and counts for nothing. */
export async function countGuess(db: Database, allowances: Allowance[], now: Date): Promise<void> {
  // A count that ends too far ahead was made before the clock was set back.
  const latest = addSeconds(now, WINDOW_SECONDS + 60).toISOString();
  await db
    .deleteFrom('throttles')
    .where((row) => row('expires_at', '<=', now.toISOString()).or('expires_at', '>', latest))
    .execute();
  await db.transaction().execute(async (transaction) => {
    for (const allowance of allowances) await spend(transaction, allowance, now);
  });
}

/** The right password clears its sender's count. From a count shared with others, it takes only itself. */
export async function forgiveGuess(db: Database, own: Allowance, shared?: Allowance): Promise<void> {
  await db.transaction().execute(async (transaction) => {
    await transaction.deleteFrom('throttles').where('key', '=', own.key).execute();
    if (!shared) return;
    await transaction
      .updateTable('throttles')
      .set((row) => ({ count: row('count', '-', 1) }))
      .where('key', '=', shared.key)
      .execute();
  });
}
