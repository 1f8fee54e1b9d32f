import { Hono } from 'hono';
import ky from 'ky';
import { MONITORING_PATH } from '#src/contracts/monitoring.ts';
import type { ServerEnv } from '../http/env.ts';
import { RateLimit } from '../http/rate-limit.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';

const MAX_REPORTS_A_MINUTE = 600;

function envelopeAddress(dsn: string): string {
  const { origin, pathname, username } = new URL(dsn);
  return `${origin}${pathname.replace(/\/(\d+)$/, '/api/$1/envelope/')}?sentry_version=7&sentry_key=${username}`;
}

/** Relays browsers' errors to the country's own DSN only. A report is not worth the outbox. */
export function monitoringRoutes({ log }: Services): Hono<ServerEnv> {
  const perCountry = new RateLimit(MAX_REPORTS_A_MINUTE, 60);

  return new Hono<ServerEnv>().post(MONITORING_PATH, async (context) => {
    const { sentryDsn, code } = context.var.country;
    if (!sentryDsn) throw new Refusal('notFound');
    perCountry.enforce(code);

    await ky
      .post(envelopeAddress(sentryDsn), { body: await context.req.arrayBuffer(), timeout: 5000 })
      .catch(() => log.warn({ country: code }, 'error report not relayed'));
    return context.body(null, 204);
  });
}
