import type { Context } from 'hono';
import { getCookie } from 'hono/cookie';
import { CAMPAIGN_FIELDS, completeTracking } from '#src/contracts/tracking.ts';
import type { ServerEnv } from '../http/env.ts';
import { CAMPAIGN_COOKIE } from '../site/campaign.ts';

/** What the request itself reveals, for a form that was sent without scripts. */
function fromRequest(context: Context<ServerEnv>): Partial<Record<string, string>> {
  const page = URL.parse(context.req.header('Referer') ?? '');
  const {
    [CAMPAIGN_COOKIE]: remembered,
    last_schedule_event,
    last_blog_article_visited,
  } = getCookie(context);
  const isLanding = CAMPAIGN_FIELDS.some((name) => page?.searchParams.has(name));
  const tags = isLanding && page ? page.searchParams : new URLSearchParams(remembered);
  return {
    ...Object.fromEntries(CAMPAIGN_FIELDS.map((name) => [name, tags.get(name) ?? undefined])),
    gclid: page?.searchParams.get('gclid') ?? undefined,
    fbclid: page?.searchParams.get('fbclid') ?? undefined,
    PageUrl: page?.href,
    current_page: page?.pathname,
    page_query: page?.search,
    UserAgent: context.req.header('User-Agent'),
    last_schedule_event,
    last_blog_article_visited,
  };
}

export function trackingOf(
  context: Context<ServerEnv>,
  form: Record<string, string>,
): Record<string, string> {
  const sent = Object.entries(form).filter(([, value]) => value);
  return completeTracking({
    ...fromRequest(context),
    ...Object.fromEntries(sent),
    ClientIP: context.var.clientAddress,
  });
}
