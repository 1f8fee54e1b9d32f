import { generateCookie } from 'hono/cookie';
import { CAMPAIGN_FIELDS } from '#src/contracts/tracking.ts';

export const CAMPAIGN_COOKIE = 'campaign';

const MAX_TAG_LENGTH = 100;

/** Keeps a landing page's tags for this browser session, for a visitor whose scripts never run. */
export function campaignCookie(query: URLSearchParams): string | undefined {
  const tags = CAMPAIGN_FIELDS.flatMap((name) => {
    const value = query.get(name);
    return value ? [[name, value.slice(0, MAX_TAG_LENGTH)]] : [];
  });
  if (!tags.length) return undefined;
  return generateCookie(CAMPAIGN_COOKIE, new URLSearchParams(tags).toString(), {
    httpOnly: true,
    sameSite: 'Lax',
  });
}
