import { addSeconds } from 'date-fns/addSeconds';
import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { digestOf, newSecret } from '../accounts/secrets.ts';
import type { Database } from '../db/tables.ts';
import type { StaffRow } from './tables.ts';

const COOKIE = 'staff_session';
const COOKIE_OPTIONS = { path: '/api', httpOnly: true, secure: true, sameSite: 'Strict' } as const;
/** A working day. */
const LIFETIME_SECONDS = 12 * 60 * 60;

export async function openSession(context: Context, db: Database, staffId: string, now: Date): Promise<void> {
  const token = newSecret();
  await db.deleteFrom('staff_sessions').where('expires_at', '<=', now.toISOString()).execute();
  await db
    .insertInto('staff_sessions')
    .values({
      token_hash: digestOf(token),
      staff_id: staffId,
      expires_at: addSeconds(now, LIFETIME_SECONDS).toISOString(),
    })
    .execute();
  setCookie(context, COOKIE, token, { ...COOKIE_OPTIONS, maxAge: LIFETIME_SECONDS });
}

/** Looked up at every request, so that a new role or a removal holds at once. */
export function signedInMember(context: Context, db: Database, now: Date): Promise<StaffRow | undefined> {
  return db
    .selectFrom('staff_sessions')
    .innerJoin('staff', 'staff.id', 'staff_sessions.staff_id')
    .selectAll('staff')
    .where('token_hash', '=', digestOf(getCookie(context, COOKIE) ?? ''))
    .where('expires_at', '>', now.toISOString())
    .executeTakeFirst();
}

export async function closeSession(context: Context, db: Database): Promise<void> {
  const token = deleteCookie(context, COOKIE, COOKIE_OPTIONS) ?? '';
  await db.deleteFrom('staff_sessions').where('token_hash', '=', digestOf(token)).execute();
}
