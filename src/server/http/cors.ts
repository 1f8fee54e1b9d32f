import type { MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import { ATTENDEE_HEADER } from '#src/contracts/events.ts';
import type { Settings } from '#src/settings/countries.ts';
import { Refusal } from './refusal.ts';

function isOwnSite({ countries }: Settings, origin: string): boolean {
  return Object.values(countries).some((country) => country.origin === origin);
}

/** Lets the countries' own sites call the API from a static host, and no other site. */
export function ownSitesOnly(settings: Settings): MiddlewareHandler {
  const allow = cors({
    origin: (origin) => (isOwnSite(settings, origin) ? origin : null),
    allowHeaders: ['Authorization', 'Content-Type', 'Idempotency-Key', ATTENDEE_HEADER],
    exposeHeaders: ['Retry-After'],
    credentials: true,
    maxAge: 7200,
  });
  return (context, next) => (context.req.header('Origin') ? allow(context, next) : next());
}

/** For a write that a cookie authorises. CORS only hides the answer, by which time it has happened. */
export function refuseOtherSites(settings: Settings): MiddlewareHandler {
  return (context, next) => {
    const { origin, host, 'sec-fetch-site': site } = context.req.header();
    const isOurs = origin
      ? isOwnSite(settings, origin) || URL.parse(origin)?.host === host
      : site !== 'cross-site';
    if (!isOurs) throw new Refusal('forbidden');
    return next();
  };
}

/** For staff. A public page's scripts are the school's own site, and must still not use a login on the API's host. */
export const refuseOtherHosts: MiddlewareHandler = (context, next) => {
  const { origin, host = '', 'sec-fetch-site': site = 'none' } = context.req.header();
  const isOurs = origin ? URL.parse(origin)?.host === host : site === 'same-origin' || site === 'none';
  if (!isOurs) throw new Refusal('forbidden');
  return next();
};
