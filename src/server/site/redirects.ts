import type { Redirect } from '#src/routing/manifest.ts';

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
