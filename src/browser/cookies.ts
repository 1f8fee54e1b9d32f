export const YEAR_SECONDS = 365 * 24 * 60 * 60;

export function readCookie(name: string): string | undefined {
  const pair = document.cookie.split('; ').find((cookie) => cookie.startsWith(`${name}=`));
  return new URLSearchParams(pair).get(name) ?? undefined;
}

/** A negative age removes the cookie. */
export function writeCookie(name: string, value: string, maxAgeSeconds: number): void {
  const secure = isSecureContext ? '; secure' : '';
  document.cookie = `${name}=${encodeURIComponent(value)}; path=/; max-age=${maxAgeSeconds}; samesite=lax${secure}`;
}
