import type { Redirect } from '#src/routing/manifest.ts';
import type { Release } from './release.ts';

/** Where a path that is no file leads, in one step even when slash and prefix are both wrong. */
export function redirectFor(release: Release, path: string): Redirect | undefined {
  // Repeated slashes go too: "//host" in a Location header would leave the site.
  const tidy = path.replace(/\/{2,}/g, '/').replace(/(.)\/$/, '$1');
  const prefixed = release.manifest.localePrefix + tidy.replace(/^\/$/, '');

  for (const candidate of [tidy, prefixed]) {
    const listed = release.redirects.get(candidate);
    if (listed) return listed;
    if (release.files.has(candidate)) return { from: path, to: candidate, status: 301 };
  }
  return tidy === path ? undefined : { from: path, to: tidy, status: 301 };
}

/** The redirect's target with the visitor's query, which carries the campaign. */
export function locationOf(redirect: Redirect, query: string, referer: string | undefined): string {
  const from = redirect.addsReferrer ? URL.parse(referer ?? '') : null;
  const referrer =
    from && new URLSearchParams({ referrer: `${from.protocol}//${from.host}${from.pathname}` }).toString();

  const [address = '', fragment] = redirect.to.split('#');
  const added = [query, referrer].filter(Boolean).join('&');
  const joiner = address.includes('?') ? '&' : '?';
  const location = address + (added && joiner + added) + (fragment ? `#${fragment}` : '');
  return location.replace(/[^\x21-\x7e]+/g, encodeURI);
}
