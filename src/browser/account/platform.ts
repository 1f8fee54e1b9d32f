/** Calls to the learning platform, the built-in one or the country's own. */
import { isHTTPError, type Options, type ResponsePromise } from 'ky';
import { http } from '../http.ts';
import { settings } from '../settings.ts';
import { LMS_PATHS, type RefreshReply } from '../../contracts/accounts.ts';
import { isExpired, readToken, saveToken } from './access-token.ts';

export function isUnauthorised(error: unknown): boolean {
  return isHTTPError(error) && error.response.status === 401;
}

function bearer(token: string | undefined): { Authorization: string | undefined } {
  return { Authorization: token && `Bearer ${token}` };
}

/** With credentials, since the platform keeps its refresh token in a cookie of its own. */
export function post(
  path: string,
  json?: object,
  { key, token = readToken() }: { key?: string | undefined; token?: string } = {},
): ResponsePromise {
  return http.post(settings.lms.base + path, {
    json,
    credentials: 'include',
    headers: { ...bearer(token), 'Idempotency-Key': key },
  });
}

let refreshing: Promise<void> | undefined;

/** However many calls find `stale` refused, one refresh serves them all. */
async function refresh(stale: string | undefined): Promise<void> {
  if (readToken() !== stale) return;
  refreshing ??= post(LMS_PATHS.refresh)
    .json<RefreshReply>()
    // After a log-out that came in between, there is nothing to renew.
    .then(({ token }) => void (readToken() && saveToken(token)))
    .finally(() => (refreshing = undefined));
  await refreshing;
}

/** Any call that takes the platform's token. An expired one is renewed on the way. */
export async function sendSignedIn<Reply>(address: string, options: Options = {}): Promise<Reply> {
  const send = (): Promise<Reply> => http(address, { ...options, headers: bearer(readToken()) }).json();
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

export function getSignedIn<Reply>(path: string): Promise<Reply> {
  return sendSignedIn(settings.lms.base + path);
}
