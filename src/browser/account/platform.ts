/** Calls to the learning platform, the built-in one or the country's own. */
import { isHTTPError, type ResponsePromise } from 'ky';
import { refreshTokens } from '#src/contracts/account-calls.ts';
import type { Call, InputOf, ReplyOf } from '#src/contracts/call.ts';
import { request } from '../calls.ts';
import { atPlatform } from '../hosts.ts';
import { isExpired, readToken, saveToken } from './access-token.ts';

export function isUnauthorised(error: unknown): boolean {
  return isHTTPError(error) && error.response.status === 401;
}

function bearer(token: string | undefined): { Authorization: string | undefined } {
  return { Authorization: token && `Bearer ${token}` };
}

/** With credentials, since the platform keeps its refresh token in a cookie of its own. */
export function post<C extends Call>(
  call: C,
  input: InputOf<C>,
  { key, token = readToken() }: { key?: string | undefined; token?: string } = {},
): ResponsePromise<ReplyOf<C>> {
  const headers = { ...bearer(token), 'Idempotency-Key': key };
  return request(atPlatform(call), input, { credentials: 'include', headers });
}

let refreshing: Promise<void> | undefined;
let replacing: Promise<unknown> | undefined;

/** A log-in ends the browser's earlier session. Renewing that one meanwhile would delete the new cookie. */
export function replaceSession<Reply>(logIn: Promise<Reply>): Promise<Reply> {
  replacing = logIn.catch(() => undefined);
  return logIn;
}

/** However many calls find `stale` refused, one refresh serves them all. */
async function refresh(stale: string | undefined): Promise<void> {
  await replacing;
  if (readToken() !== stale) return;
  refreshing ??= post(refreshTokens, {})
    .json()
    // After a log-out that came in between, there is nothing to renew.
    .then(({ token }) => void (readToken() && saveToken(token)))
    .finally(() => (refreshing = undefined));
  await refreshing;
}

/** Any call that takes the platform's token. An expired one is renewed on the way. */
export async function sendSignedIn<C extends Call>(call: C, input: InputOf<C>): Promise<ReplyOf<C>> {
  const send = (): Promise<ReplyOf<C>> => request(call, input, { headers: bearer(readToken()) }).json();
  const token = readToken();
  if (token && !isExpired(token)) {
    try {
      return await send();
    } catch (error) {
      if (!isUnauthorised(error)) throw error;
    }
  }
  await refresh(token);
  return send();
}
