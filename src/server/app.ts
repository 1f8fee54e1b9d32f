import { Hono, type Context, type MiddlewareHandler } from 'hono';
import { sql } from 'kysely';
import { Registry } from 'prom-client';
import { LMS_BASE } from '#src/contracts/accounts.ts';
import { ADMIN_BASE, metricsCall, STAFF_BASE } from '#src/contracts/back-office.ts';
import type { Call } from '#src/contracts/call.ts';
import { followBroadcast, followChat } from '#src/contracts/chat.ts';
import { INERT_FILE_POLICY, SECURITY_HEADERS } from '#src/routing/headers.ts';
import { codesOf } from '#src/settings/countries.ts';
import { signedInUser } from './accounts/credentials.ts';
import { studentOf } from './accounts/student.ts';
import { leaveStreamsAlone } from './chat/routes.ts';
import { catchUpToRead } from './editing/journal.ts';
import { eventRetry } from './events/form-routes.ts';
import type { Answer } from './http/answer.ts';
import { ownSitesOnly, refuseOtherHosts, refuseOtherSites } from './http/cors.ts';
import type { ServerEnv } from './http/env.ts';
import { visitorLimit } from './http/rate-limit.ts';
import { Refusal } from './http/refusal.ts';
import { countryOfCall, limitBody, replyLocale, routePattern } from './http/request.ts';
import { requireToken } from './http/token.ts';
import { isFormFromBrowser, leadRetry, retryPage } from './leads/retry-page.ts';
import { metricsHandler } from './metrics/handler.ts';
import { RequestMetrics } from './metrics/requests.ts';
import { countVitals } from './metrics/vitals.ts';
import type { Services } from './services.ts';
import { identifyStaff, requireRole } from './staff/audit.ts';
import { siteHandler } from './visits/pages.ts';

const API_HEADERS = {
  ...SECURITY_HEADERS,
  'Cache-Control': 'no-store',
  'Content-Security-Policy': INERT_FILE_POLICY,
};

function apiGate({ workspace, proxies, log }: Services): MiddlewareHandler<ServerEnv> {
  return async (context, next) => {
    const started = performance.now();
    context.set('country', countryOfCall(workspace, context.req));
    const { clientAddress, trustedAddress, mayBeProxy } = proxies.callerOf(context);
    context.set('clientAddress', clientAddress);
    context.set('trustedAddress', trustedAddress);
    context.set('mayBeProxy', mayBeProxy);
    for (const [name, value] of Object.entries(API_HEADERS)) context.header(name, value);

    await next();
    const { req, res } = context;
    const request = { method: req.method, route: routePattern(context), country: context.var.country.code };
    log.info({ ...request, status: res.status, ms: Math.round(performance.now() - started) }, 'request');
  };
}

async function answerRefusal(
  services: Services,
  error: Error,
  context: Context<ServerEnv>,
): Promise<Response> {
  const { log, releases } = services;
  const refusal = Refusal.from(error);
  if (refusal.status >= 500) log.error({ err: error }, 'request failed');

  const { code } = context.var.country;
  const retry = isFormFromBrowser(context) && (leadRetry(context, services) ?? eventRetry(context));
  const release = retry && releases.of(code);
  if (release) return retryPage(context, release, refusal, retry);
  return context.json(refusal.reply(replyLocale(context)), refusal.status, refusal.headers);
}

function notFound(): never {
  throw new Refusal('notFound');
}

/** Lets through only those whom the call is for. */
function guardOf(services: Services, call: Call): MiddlewareHandler<ServerEnv> {
  const { who, base, method } = call;
  const { workspace } = services;
  if (who === 'cms') return requireToken(workspace.environment.REBUILD_TOKEN);
  if (who === 'account' || who === 'student') {
    return async (context, next) => {
      if (who === 'account') context.set('user', await signedInUser(context, services));
      else context.set('student', await studentOf(context, services));
      await next();
    };
  }
  if (who !== 'anyone') return requireRole(services, call);
  // The ways in and out are open to anyone, but set or use a cookie.
  if (base === STAFF_BASE) return refuseOtherHosts;
  return base === LMS_BASE && method === 'POST' ? refuseOtherSites(workspace) : (_, next) => next();
}

function api(services: Services, registry: Registry, requests: RequestMetrics): Hono<ServerEnv> {
  const { workspace } = services;
  const { METRICS_TOKEN, ADMIN_TOKEN } = workspace.environment;
  const [gate, limit, metrics] = [
    apiGate(services),
    visitorLimit(workspace.environment.REQUESTS_PER_MINUTE, services.proxies),
    metricsHandler(services, registry),
  ];
  const app = new Hono<ServerEnv>({ strict: false })
    .get(followChat.base + followChat.path, leaveStreamsAlone)
    .get(followBroadcast.base + followBroadcast.path, leaveStreamsAlone)
    .get('/metrics', gate, limit, requireToken(METRICS_TOKEN, ADMIN_TOKEN), metrics)
    .use('/api/*', requests.api, ownSitesOnly(workspace), gate, limit)
    .use(`${ADMIN_BASE}/*`, identifyStaff(services))
    .use(`${ADMIN_BASE}/content/*`, (_, next) => catchUpToRead(services).then(next));

  const answers: Answer[] = [
    ...services.answers,
    countVitals(registry),
    { call: metricsCall, handler: metrics },
  ];
  // A large body is read only from someone who may send it.
  for (const { call, handler } of answers.filter(({ call }) => call.maxBytes))
    app.on(call.method, call.base + call.path, guardOf(services, call), limitBody(call.maxBytes), handler);
  app.on(['POST', 'PUT', 'PATCH', 'DELETE'], '/api/*', limitBody());
  for (const { call, handler } of answers.filter(({ call }) => !call.maxBytes))
    app.on(call.method, call.base + call.path, guardOf(services, call), handler);
  // Only a declared call says which role may make it.
  app.all(`${ADMIN_BASE}/*`, notFound);
  for (const { routes } of services.features) if (routes) app.route('/', routes(services));
  return app.all('/api/*', notFound).onError((error, context) => answerRefusal(services, error, context));
}

async function health({ db, releases, workspace }: Services, context: Context): Promise<Response> {
  const database = await sql`select 1`.execute(db).then(
    () => true,
    () => false,
  );
  const unreleased = codesOf(workspace).filter((code) => !releases.of(code));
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
