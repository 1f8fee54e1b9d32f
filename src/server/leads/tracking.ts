import type { Context } from 'hono';
import { getCookie } from 'hono/cookie';
import { completeTracking } from '#src/contracts/complete-tracking.ts';
import { CAMPAIGN_FIELDS, REMEMBERED_FIELDS } from '#src/contracts/tracking.ts';
import { cleanLine } from '#src/domain/typed-text.ts';
import type { ServerEnv } from '../http/env.ts';
import { CAMPAIGN_COOKIE } from '../site/campaign.ts';

/** A loop, since this runs for every lead and `Object.fromEntries` is slower. */
function filledIn(fields: Record<string, string | null | undefined>): Record<string, string> {
  const filled: Record<string, string> = {};
  for (const [name, value] of Object.entries(fields)) if (value) filled[name] = value;
  return filled;
}

/** What the request itself reveals, for a form that was sent without scripts. */
export function trackingFromRequest(context: Context<ServerEnv>): Record<string, string> {
  const page = URL.parse(context.req.header('Referer') ?? '');
  const cookies = getCookie(context);
  const isLanding = CAMPAIGN_FIELDS.some((name) => page?.searchParams.has(name));
  const tags = isLanding && page ? page.searchParams : new URLSearchParams(cookies[CAMPAIGN_COOKIE]);
  return filledIn({
    ...Object.fromEntries(CAMPAIGN_FIELDS.map((name) => [name, tags.get(name)])),
    ...Object.fromEntries(REMEMBERED_FIELDS.map((name) => [name, cookies[name]])),
    gclid: page?.searchParams.get('gclid'),
    fbclid: page?.searchParams.get('fbclid'),
    PageUrl: page?.href,
    current_page: page?.pathname,
    page_query: page?.search,
    UserAgent: context.req.header('User-Agent'),
  });
}

export function trackingOf(
  context: Context<ServerEnv>,
  form: Record<string, string>,
): Record<string, string> {
  // A script that could store the visit gives a whole account of it, and an older campaign's cookie must not add to it.
  const revealed = form.visits_count ? {} : trackingFromRequest(context);
  const promo_code = form.promo_code && cleanLine(form.promo_code);
  return completeTracking({
    ...revealed,
    ...filledIn(form),
    promo_code,
    ClientIP: context.var.trustedAddress,
  });
}
