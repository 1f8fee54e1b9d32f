import type { Context } from 'hono';
import { getCookie } from 'hono/cookie';
import { CAMPAIGN_FIELDS, NOT_SET, TRACKING_FIELDS, type TrackingField } from '#src/contracts/tracking.ts';
import type { ServerEnv } from '../http/env.ts';
import { CAMPAIGN_COOKIE } from '../site/campaign.ts';

const MAX_VALUE_LENGTH = 500;

/** What the request itself reveals, for a form that was sent without scripts. */
function fromRequest(context: Context<ServerEnv>): Partial<Record<TrackingField, string>> {
  const page = URL.parse(context.req.header('Referer') ?? '');
  const remembered = new URLSearchParams(getCookie(context, CAMPAIGN_COOKIE));
  const tags = CAMPAIGN_FIELDS.some((name) => page?.searchParams.has(name)) ? page?.searchParams : remembered;
  return {
    ...Object.fromEntries(tags ?? []),
    PageUrl: page?.href,
    current_page: page?.pathname,
    UserAgent: context.req.header('User-Agent'),
  };
}

/** Attribution is cut to size rather than refused: it must never cost the lead. */
export function trackingOf(
  context: Context<ServerEnv>,
  form: Record<string, string>,
): Record<string, string> {
  const sent: Partial<Record<string, string>> = { ...form, ClientIP: context.var.clientAddress };
  const fallback = fromRequest(context);
  return Object.fromEntries(
    TRACKING_FIELDS.map((name) => [
      name,
      (sent[name] || fallback[name] || NOT_SET).slice(0, MAX_VALUE_LENGTH),
    ]),
  );
}
