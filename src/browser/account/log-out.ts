/** A log-out that the platform has not heard of yet. In a cookie, since storage may be blocked. */
import { isHTTPError } from 'ky';
import { endSession } from '#src/contracts/account-calls.ts';
import { readCookie, writeCookie, YEAR_SECONDS } from '../cookies.ts';
import { post } from './platform.ts';

const COOKIE = 'a_logout';
/** A browser can believe that it is online while nothing gets through. */
const RETRY_MS = 15_000;

let sending: Promise<void> | undefined;
let retry: number | undefined;

export function dropLogOut(): void {
  writeCookie(COOKIE, '', -1);
}

async function send(token: string): Promise<void> {
  try {
    await post(endSession, {}, { token });
    dropLogOut();
  } catch (error) {
    // A refusal means that the session is already over.
    if (isHTTPError(error) && error.response.status < 408) return dropLogOut();
    clearTimeout(retry);
    retry = window.setTimeout(() => void finishLogOut(), RETRY_MS);
  }
}

export async function finishLogOut(): Promise<void> {
  const token = readCookie(COOKIE);
  if (token) await (sending ??= send(token).finally(() => (sending = undefined)));
}

export function startLogOut(token: string | undefined): Promise<void> {
  // With no token left, the platform's own cookie still names the session.
  writeCookie(COOKIE, token ?? 'none', YEAR_SECONDS);
  return finishLogOut();
}
