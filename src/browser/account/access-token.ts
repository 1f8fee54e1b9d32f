import { readCookie, writeCookie } from '../cookies.ts';
import { readStored, store } from '../storage.ts';
import { SESSION_SECONDS } from '../../contracts/accounts.ts';

const COOKIE = 'a_token';

export function readToken(): string | undefined {
  return readCookie(COOKIE);
}

/** Without `remember`, as after a refresh, the choice made at login stands. */
export function saveToken(token: string, remember?: boolean): void {
  const isRemembered =
    remember ?? readStored<{ isRemembered: boolean }>('localStorage', 'login').isRemembered;
  store('localStorage', 'login', { isRemembered });
  writeCookie(COOKIE, token, isRemembered ? SESSION_SECONDS.remembered : SESSION_SECONDS.unremembered);
}

export function clearToken(): void {
  writeCookie(COOKIE, '', -1);
}

/** A token that is no JWT has no expiry to read, and the platform's 401 decides. */
export function isExpired(token: string): boolean {
  try {
    const claims = atob((token.split('.')[1] ?? '').replaceAll('-', '+').replaceAll('_', '/'));
    return (JSON.parse(claims) as { exp: number }).exp * 1000 <= Date.now();
  } catch {
    return false;
  }
}
