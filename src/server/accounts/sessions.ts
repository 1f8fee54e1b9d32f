import { randomUUID } from 'node:crypto';
import { addSeconds } from 'date-fns/addSeconds';
import type { Database } from '../db/tables.ts';
import { digestOf, newSecret } from './secrets.ts';
import type { UserRow } from './tables.ts';

/** Two tabs may refresh at once, and the slower one still holds the token just replaced. */
const ROTATION_GRACE_SECONDS = 20;

export interface Session {
  id: string;
  /** Undefined when the browser has already been sent a newer one. */
  refreshToken: string | undefined;
  expiresAt: Date;
}

export async function openSession(
  db: Database,
  userId: string,
  lifetimeSeconds: number,
  now: Date,
): Promise<Session> {
  const [id, secret, expiresAt] = [randomUUID(), newSecret(), addSeconds(now, lifetimeSeconds)];
  await db
    .deleteFrom('sessions')
    .where('user_id', '=', userId)
    .where('expires_at', '<=', now.toISOString())
    .execute();
  await db
    .insertInto('sessions')
    .values({
      id,
      user_id: userId,
      refresh_hash: digestOf(secret),
      started_at: now.toISOString(),
      rotated_at: now.toISOString(),
      expires_at: expiresAt.toISOString(),
    })
    .execute();
  return { id, refreshToken: `${id}.${secret}`, expiresAt };
}

/** Swaps a refresh token for a new one. The return of a replaced one means theft, and ends the session. */
export async function rotateSession(
  db: Database,
  refreshToken: string,
  now: Date,
): Promise<Session | undefined> {
  const [id = '', given = ''] = refreshToken.split('.');
  const secret = newSecret();
  const rotated = await db
    .updateTable('sessions')
    .set({ refresh_hash: digestOf(secret), previous_hash: digestOf(given), rotated_at: now.toISOString() })
    .where('id', '=', id)
    .where('refresh_hash', '=', digestOf(given))
    .where('expires_at', '>', now.toISOString())
    .returning('expires_at')
    .executeTakeFirst();
  if (rotated) return { id, refreshToken: `${id}.${secret}`, expiresAt: new Date(rotated.expires_at) };

  const session = await db.selectFrom('sessions').selectAll().where('id', '=', id).executeTakeFirst();
  if (
    session?.previous_hash === digestOf(given) &&
    now < addSeconds(session.rotated_at, ROTATION_GRACE_SECONDS)
  ) {
    return { id, refreshToken: undefined, expiresAt: new Date(session.expires_at) };
  }
  await closeSession(db, id);
  return undefined;
}

export async function closeSession(db: Database, id: string): Promise<void> {
  await db.deleteFrom('sessions').where('id', '=', id).execute();
}

export function userOfSession(db: Database, id: string, now: Date): Promise<UserRow | undefined> {
  return db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'sessions.user_id')
    .selectAll('users')
    .where('sessions.id', '=', id)
    .where('expires_at', '>', now.toISOString())
    .executeTakeFirst();
}
