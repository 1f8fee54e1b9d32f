/** How a session travels: its access token as a bearer, and its refresh token in a cookie. */
import type { Context } from 'hono';
import { deleteCookie, getCookie, setCookie } from 'hono/cookie';
import { LMS_BASE } from '#src/contracts/accounts.ts';
import { guarded } from '../http/cookies.ts';
import { Refusal } from '../http/refusal.ts';
import { bearerToken } from '../http/token.ts';
import type { Services } from '../services.ts';
import { rotateSession, userOfSession, type Session } from './sessions.ts';
import type { UserRow } from './tables.ts';

const REFRESH_COOKIE = 'r_token';
const COOKIE_OPTIONS = { path: `${LMS_BASE}/auth`, sameSite: 'Strict' } as const;

export function refreshTokenOf(context: Context): string {
  return /^[\w.-]+$/.exec(getCookie(context, REFRESH_COOKIE) ?? '')?.[0] ?? '';
}

/** The session that the request's browser holds. The cookie still names it once the access token has expired. */
export async function sessionIdOfBrowser(
  context: Context,
  { accessTokens, db, now }: Services,
): Promise<string | undefined> {
  const named = await accessTokens.sessionIdOf(bearerToken(context));
  if (named || !refreshTokenOf(context)) return named;
  return (await rotateSession(db, refreshTokenOf(context), now()))?.id;
}

export function forgetRefreshToken(context: Context): void {
  deleteCookie(context, REFRESH_COOKIE, { ...COOKIE_OPTIONS, ...guarded(context) });
}

/** Sets the session's cookie, and gives its access token. */
export function handOver(
  context: Context,
  { accessTokens, now }: Services,
  session: Session,
): Promise<string> {
  const maxAge = Math.floor((session.expiresAt.getTime() - now().getTime()) / 1000);
  if (session.refreshToken)
    setCookie(context, REFRESH_COOKIE, session.refreshToken, {
      ...COOKIE_OPTIONS,
      ...guarded(context),
      maxAge,
    });
  return accessTokens.issue(session.id);
}

export type SignedInUser = UserRow & { sessionId: string; isProven: boolean };

/** The session is looked up every time, so that logging out ends its tokens at once. */
export async function userIfSignedIn(
  context: Context,
  { accessTokens, db, now }: Services,
): Promise<SignedInUser | undefined> {
  const sessionId = await accessTokens.sessionIdOf(bearerToken(context));
  if (!sessionId) return undefined;
  const user = await userOfSession(db, sessionId, now());
  return user && { ...user, sessionId, isProven: user.proven_at !== null };
}

export async function signedInUser(context: Context, services: Services): Promise<SignedInUser> {
  const user = await userIfSignedIn(context, services);
  if (!user) throw new Refusal('unauthorised');
  return user;
}

declare module 'hono' {
  interface ContextVariableMap {
    /** On a call that is for an `account`. */
    user: SignedInUser;
  }
}
