import { addSeconds } from 'date-fns/addSeconds';
import type { Database } from '../db/tables.ts';
import { Refusal } from '../http/refusal.ts';
import { digestOf } from './secrets.ts';

const LIMITS = {
  login: { attempts: 10, seconds: 15 * 60 },
  restore: { attempts: 3, seconds: 60 * 60 },
};

type Action = keyof typeof LIMITS;

function keyOf(action: Action, email: string): string {
  return digestOf(`${action} ${email}`);
}

/**
 * Counts an attempt for an address, whether or not it has an account. It is counted before it is
 * judged, and in the database, so neither parallel requests nor a second server get extra ones.
 */
export async function throttle(db: Database, action: Action, email: string, now: Date): Promise<void> {
  const { attempts, seconds } = LIMITS[action];
  await db.deleteFrom('throttles').where('expires_at', '<=', now.toISOString()).execute();
  const { count, expires_at } = await db
    .insertInto('throttles')
    .values({
      key: keyOf(action, email),
      count: 1,
      next_at: '',
      expires_at: addSeconds(now, seconds).toISOString(),
    })
    .onConflict((conflict) =>
      conflict.column('key').doUpdateSet((row) => ({ count: row('throttles.count', '+', 1) })),
    )
    .returningAll()
    .executeTakeFirstOrThrow();

  if (count <= attempts) return;
  throw new Refusal('tooManyRequests', {
    retryAfterSeconds: Math.ceil((Date.parse(expires_at) - now.getTime()) / 1000),
  });
}

export async function forgiveLogins(db: Database, email: string): Promise<void> {
  await db.deleteFrom('throttles').where('key', '=', keyOf('login', email)).execute();
}
