import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { sql } from 'kysely';
import { Registry } from 'prom-client';
import { ADMIN_BASE, metricsCall, STAFF_BASE } from '#src/contracts/back-office.ts';
import type { Call } from '#src/contracts/call.ts';
import { TIME_PATH, type TimeReply } from '#src/contracts/clock.ts';
import { LATEST_POSTS_PATH } from '#src/contracts/posts.ts';
import { VIEWER_COUNTRY_PATH } from '#src/contracts/viewer-country.ts';
import { VITALS_PATH } from '#src/contracts/vitals.ts';
import { COUNTRY_CODES, isLocale } from '#src/domain/countries.ts';
import { INERT_FILE_POLICY, SECURITY_HEADERS } from '#src/routing/headers.ts';
import { CHAT_ROUTE } from './chat/routes.ts';
import { leaveStreamsAlone } from './chat/stream.ts';
import { eventRetry } from './events/retry.ts';
import { limitBody } from './http/body-limit.ts';
import { ownSitesOnly, refuseOtherHosts } from './http/cors.ts';
import type { ServerEnv } from './http/env.ts';
import { Refusal } from './http/refusal.ts';
import { apiCountryFinder, routePattern } from './http/request.ts';
import { requireToken } from './http/token.ts';
import { visitorLimit } from './http/visitor-limit.ts';
import { isFormFromBrowser, leadRetry, retryPage } from './leads/retry-page.ts';
import { metricsHandler } from './metrics/handler.ts';
import { RequestMetrics } from './metrics/requests.ts';
import { vitalsHandler } from './metrics/vitals.ts';
import type { Services } from './services.ts';
import { siteHandler } from './site/handler.ts';
import { latestPosts } from './site/latest-posts.ts';
import { viewerCountry } from './site/viewer-country.ts';
import { identifyStaff, requireRole } from './staff/gate.ts';

const API_HEADERS = {
  ...SECURITY_HEADERS,
  'Cache-Control': 'no-store',
  'Content-Security-Policy': INERT_FILE_POLICY,
};

function apiGate({ workspace: { countries }, proxies, log }: Services): MiddlewareHandler<ServerEnv> {
  const countryOf = apiCountryFinder(countries);

  return async (context, next) => {
    const started = performance.now();
    context.set('country', countryOf(context.req));
    const { clientAddress, trustedAddress, mayBeProxy } = proxies.callerOf(context);
    context.set('clientAddress', clientAddress);
    context.set('trustedAddress', trustedAddress);
    context.set('mayBeProxy', mayBeProxy);
    for (const [name, value] of Object.entries(API_HEADERS)) context.header(name, value);

    await next();
    const request = {
      method: context.req.method,
      route: routePattern(context),
      country: context.var.country.code,
    };
    log.info(
      { ...request, status: context.res.status, ms: Math.round(performance.now() - started) },
      'request',
    );
  };
}

async function answerRefusal(
  { log, releases }: Services,
  error: Error,
  context: Context<ServerEnv>,
): Promise<Response> {
  const refusal = Refusal.from(error);
  if (refusal.status >= 500) log.error({ err: error }, 'request failed');

  const { code, locale } = context.var.country;
  const retry = isFormFromBrowser(context) && (leadRetry(context) ?? eventRetry(context));
  const release = retry && releases.of(code);
  if (release) return retryPage(context, release, refusal, retry);
  // Staff choose their language apart from the country. No browser sends this header in our spelling.
  const chosen = context.req.header('Accept-Language');
  return context.json(refusal.reply(isLocale(chosen) ? chosen : locale), refusal.status, refusal.headers);
}

function notFound(): never {
  throw new Refusal('notFound');
}

/** Lets through only those whom the call is for. */
function guardOf(services: Services, call: Call): MiddlewareHandler<ServerEnv> {
  if (call.who === 'cms') return requireToken(services.workspace.environment.REBUILD_TOKEN);
  if (call.who !== 'anyone') return requireRole(services, call);
  return call.base === STAFF_BASE ? refuseOtherHosts : (_, next) => next();
}

function api(services: Services, registry: Registry, requests: RequestMetrics): Hono<ServerEnv> {
  const { workspace } = services;
  const { METRICS_TOKEN, ADMIN_TOKEN } = workspace.environment;
  const [gate, limit, metrics] = [
    apiGate(services),
    visitorLimit(services),
    metricsHandler(services, registry),
  ];
  const app = new Hono<ServerEnv>({ strict: false })
    .get(CHAT_ROUTE, leaveStreamsAlone)
    .get('/metrics', gate, limit, requireToken(METRICS_TOKEN, ADMIN_TOKEN), metrics)
    .use('/api/*', requests.api, ownSitesOnly(workspace.countries), gate, limit)
    .on(['POST', 'PUT', 'PATCH', 'DELETE'], '/api/*', limitBody)
    .get(TIME_PATH, (context) => context.json<TimeReply>({ data: { now: services.now().getTime() } }))
    .get(VIEWER_COUNTRY_PATH, viewerCountry)
    .get(LATEST_POSTS_PATH, latestPosts(services))
    .post(VITALS_PATH, vitalsHandler(registry))
    .use(`${ADMIN_BASE}/*`, identifyStaff(services));

  for (const { call, handler } of [...services.answers, { call: metricsCall, handler: metrics }])
    app.on(call.method, call.base + call.path, guardOf(services, call), handler);
  // Only a declared call says which role may make it.
  app.all(`${ADMIN_BASE}/*`, notFound);
  for (const { routes } of services.features) if (routes) app.route('/', routes(services));
  return app.all('/api/*', notFound).onError((error, context) => answerRefusal(services, error, context));
}

async function health({ db, releases }: Services, context: Context): Promise<Response> {
  const database = await sql`select 1`.execute(db).then(
    () => true,
    () => false,
  );
  const unreleased = COUNTRY_CODES.filter((code) => !releases.of(code));
  const ok = database && !unreleased.length;
  return context.json({ ok, database, unreleased }, ok ? 200 : 503, API_HEADERS);
}

export function createApp(services: Services): Hono<ServerEnv> {
  const registry = new Registry();
  const requests = new RequestMetrics(registry);
  return new Hono<ServerEnv>({ strict: false })
    .route('/', api(services, registry, requests))
    .get('/healthz', (context) => health(services, context))
    .all('*', requests.site(siteHandler(services)));
}
