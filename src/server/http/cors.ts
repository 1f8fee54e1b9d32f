import type { MiddlewareHandler } from 'hono';
import { cors } from 'hono/cors';
import type { Countries } from '#src/settings/countries.ts';

/** Lets the countries' own sites call the API from a static host, and no other site. */
export function ownSitesOnly(countries: Countries): MiddlewareHandler {
  const allow = cors({
    origin: Object.values(countries).map(({ origin }) => origin),
    allowHeaders: ['Authorization', 'Content-Type', 'Idempotency-Key'],
    exposeHeaders: ['Retry-After'],
    credentials: true,
    maxAge: 7200,
  });
  return (context, next) => (context.req.header('Origin') ? allow(context, next) : next());
}
