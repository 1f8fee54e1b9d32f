import { addSeconds } from 'date-fns/addSeconds';
import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { BACK_OFFICE_PATH } from '#src/contracts/back-office.ts';
import { digestOf, newSecret } from '../accounts/secrets.ts';
import type { Database } from '../db/tables.ts';
import { guarded } from '../http/cookies.ts';
import { Refusal } from '../http/refusal.ts';
import { isSameSecret } from '../http/token.ts';
import type { StaffRow } from './tables.ts';

/**
 * The back office shares its host with the public pages, whose scripts send the staff cookie too. So a
 * browser's call also needs a proof, which only a log-in or a tab that opens /admin is given.
 */

const PROOF_HEADER = 'X-Staff-Proof';

/** The same for all of a member's sessions, so logging in again in one tab serves the others. */
function proofOf({ password_hash }: StaffRow): string {
  return digestOf(`proof ${password_hash}`);
}

/** A page can neither forge nor remove Sec-Fetch-Site. A browser too old to send it is known by the proof. */
function isFromPage({ req }: Context): boolean {
  return (req.header('Sec-Fetch-Site') ?? 'none') !== 'none' || req.header(PROOF_HEADER) !== undefined;
}

/**
 * Keeps the proof in the page's memory, and adds it to each call. The server supplies this and not the
 * release, so that restoring an old release cannot shut staff out.
 */
export const PROOF_SCRIPT = `{
  let proof = document.currentScript.dataset.proof;
  document.currentScript.remove();
  const send = fetch;
  window.fetch = async (...call) => {
    const request = new Request(...call);
    if (request.url.startsWith(location.origin + '/api/')) request.headers.set('${PROOF_HEADER}', proof);
    const response = await send(request);
    proof = response.headers.get('${PROOF_HEADER}') ?? proof;
    return response;
  };
}
`;

export const SESSION_COOKIE = 'staff_session';
const SESSION_OPTIONS = { path: '/api', sameSite: 'Strict' } as const;
/** Goes to the page alone, also by a link from another site, and opens nothing by itself. */
const PROOF_COOKIE = 'staff_proof';
const PROOF_OPTIONS = { path: BACK_OFFICE_PATH, sameSite: 'Lax' } as const;
/** A working day. */
const LIFETIME_SECONDS = 12 * 60 * 60;

export async function openSession(
  context: Context,
  db: Database,
  member: StaffRow,
  now: Date,
): Promise<void> {
  const token = newSecret();
  const needsProof = isFromPage(context);
  await db.deleteFrom('staff_sessions').where('expires_at', '<=', now.toISOString()).execute();
  await db
    .insertInto('staff_sessions')
    .values({
      token_hash: digestOf(token),
      staff_id: member.id,
      needs_proof: needsProof ? 1 : 0,
      expires_at: addSeconds(now, LIFETIME_SECONDS).toISOString(),
    })
    .execute();
  setCookie(context, SESSION_COOKIE, token, {
    ...SESSION_OPTIONS,
    ...guarded(context),
    maxAge: LIFETIME_SECONDS,
  });
  if (!needsProof) return;
  setCookie(context, PROOF_COOKIE, proofOf(member), {
    ...PROOF_OPTIONS,
    ...guarded(context),
    maxAge: LIFETIME_SECONDS,
  });
  context.header(PROOF_HEADER, proofOf(member));
}

/** What the log-in left for the next tab. Any page can plant a cookie, so only a proof's letters pass. */
export function keptProof(context: Context): string | undefined {
  return getCookie(context, PROOF_COOKIE)?.match(/^[\w-]+$/)?.[0];
}

/** Looked up at every request, so that a new role or a removal holds at once. */
async function findSession(
  context: Context,
  db: Database,
  now: Date,
): Promise<{ member: StaffRow; isProven: boolean } | undefined> {
  const member = await db
    .selectFrom('staff_sessions')
    .innerJoin('staff', 'staff.id', 'staff_sessions.staff_id')
    .selectAll('staff')
    .select('needs_proof')
    .where('token_hash', '=', digestOf(getCookie(context, SESSION_COOKIE) ?? ''))
    .where('expires_at', '>', now.toISOString())
    .executeTakeFirst();
  if (!member) return undefined;
  const isProgram = !member.needs_proof && !isFromPage(context);
  return {
    member,
    isProven: isProgram || isSameSecret(context.req.header(PROOF_HEADER) ?? '', proofOf(member)),
  };
}

export async function signedInMember(
  context: Context,
  db: Database,
  now: Date,
): Promise<StaffRow | undefined> {
  const session = await findSession(context, db, now);
  return session?.isProven ? session.member : undefined;
}

export async function closeSession(context: Context, db: Database, now: Date): Promise<void> {
  if ((await findSession(context, db, now))?.isProven === false) throw new Refusal('unauthorised');
  const token = deleteCookie(context, SESSION_COOKIE, { ...SESSION_OPTIONS, ...guarded(context) }) ?? '';
  deleteCookie(context, PROOF_COOKIE, { ...PROOF_OPTIONS, ...guarded(context) });
  await db.deleteFrom('staff_sessions').where('token_hash', '=', digestOf(token)).execute();
}
