/** Which pages a browser may fetch before they are opened. */

/** Steps of a path that has a side effect, or a secret or one person's data in it or behind it. */
const PRIVATE_STEPS =
  'api admin offers offers-updated loan-request payment login reset-password account'.split(' ');

/**
 * A plain page of this site. A query may hold a campaign, a variant or a token, a dot names a file, and a
 * quick view fetches its page itself. A link that the server makes for one person is a full address, and never matches.
 */
export const NEXT_PAGE_LINK = `a[href^="/"]:not(${[
  '[target],[download],.quick-view,[data-quick-view],[href*="//"],[href*="?"],[href*="."]',
  ...PRIVATE_STEPS.map((step) => `[href$="/${step}"],[href*="/${step}/"]`),
].join()})`;

/**
 * A prefetch runs none of the page's scripts, so it counts no visit. "Moderate" is a pointer that rests on the link
 * or presses it, and on Android also a large link near the finger once a scroll stops. The security policy names this text's hash.
 */
export const SPECULATION_RULES = JSON.stringify({
  prefetch: [{ where: { selector_matches: NEXT_PAGE_LINK }, eagerness: 'moderate' }],
});
