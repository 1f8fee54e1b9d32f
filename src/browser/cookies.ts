export const YEAR_SECONDS = 365 * 24 * 60 * 60;

export function readCookie(name: string): string | undefined {
  const pair = document.cookie.split('; ').find((cookie) => cookie.startsWith(`${name}=`));
  return new URLSearchParams(pair).get(name) ?? undefined;
}

/** A negative age removes the cookie. */
export function writeCookie(name: string, value: string, maxAgeSeconds: number): void {
  const cookie = `${name}=${encodeURIComponent(value)}; path=/; max-age=${maxAgeSeconds}; samesite=lax`;
  // Over http only some browsers take the secure one, on localhost. Safari does not.
  if (location.protocol === 'http:') document.cookie = cookie;
  document.cookie = `${cookie}; secure`;
}
