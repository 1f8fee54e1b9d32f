import type { MiddlewareHandler } from 'hono';
import { SHORTEST_TOKEN } from '#src/settings/environment.ts';
import type { Services } from '../services.ts';
import type { ServerEnv } from './env.ts';
import { networkOf, RateLimit } from './rate-limit.ts';
import { routePattern } from './request.ts';
import { bearerToken } from './token.ts';

/** Staff, webhooks and scrapers. Each of these routes checks a password, a token or a signature of its own. */
const NOT_FOR_VISITORS = /^\/(metrics$|api\/(admin|staff|rebuild|billing\/webhooks)(\/|$))/;

/** REQUESTS_PER_MINUTE, which no visitor can spend for staff or for a webhook, even from their address. */
export function visitorLimit({ workspace, proxies }: Services): MiddlewareHandler<ServerEnv> {
  const requests = new RateLimit(workspace.environment.REQUESTS_PER_MINUTE, 60);
  const wrongTokens = new RateLimit(workspace.environment.REQUESTS_PER_MINUTE, 60);

  return async (context, next) => {
    const network = networkOf(context.var.clientAddress);
    if (NOT_FOR_VISITORS.test(context.req.path)) {
      const token = bearerToken(context);
      if (!token || token.length >= SHORTEST_TOKEN) return next();
      // Only a short token could be found by guessing.
      if (wrongTokens.isSpent(network)) wrongTokens.enforce(network);
      await next();
      if (context.res.status === 401) wrongTokens.allows(network);
      return;
    }

    // Where all visitors may share the address, a flood of one call must not stop leads and orders.
    const { mayBeProxy } = context.var;
    const key = mayBeProxy ? `${network} ${context.req.method} ${routePattern(context)}` : network;
    if (mayBeProxy && requests.isSpent(key)) proxies.warn();
    requests.enforce(key);
    return next();
  };
}
