import { readCookie } from '../cookies.ts';

/** The last two parts of the `_ga` cookie. */
export function analyticsClientId(): string | undefined {
  return readCookie('_ga')?.split('.').slice(-2).join('.');
}
