import { expandIPv6 } from 'hono/utils/ipaddr';
import { LRUCache } from 'lru-cache';
import type { MiddlewareHandler } from 'hono';
import { SHORTEST_TOKEN } from '#src/settings/environment.ts';
import type { ServerEnv } from './env.ts';
import { Proxies } from './proxy.ts';
import { Refusal } from './refusal.ts';
import { routePattern } from './request.ts';
import { bearerToken } from './token.ts';

/** What a limit counts a visitor by. One IPv6 line has a whole /64, and could use a new address each time. */
export function networkOf(address: string): string {
  return address.includes('.') ? address : expandIPv6(address).split(':', 4).join(':');
}

/** Counts events per key in fixed windows, in bounded memory. Each server counts for itself. */
export class RateLimit {
  readonly #limit: number;
  readonly #windows: LRUCache<string, { count: number }>;

  constructor(limit: number, windowSeconds: number) {
    this.#limit = limit;
    this.#windows = new LRUCache({ max: 50_000, ttl: windowSeconds * 1000 });
  }

  allows(key: string): boolean {
    const window = this.#windows.get(key) ?? { count: 0 };
    if (!window.count) this.#windows.set(key, window);
    return ++window.count <= this.#limit;
  }

  /** Looks without counting. */
  isSpent(key: string): boolean {
    return (this.#windows.get(key)?.count ?? 0) >= this.#limit;
  }

  enforce(key: string): void {
    if (this.allows(key)) return;
    const retryAfterSeconds = Math.max(1, Math.ceil(this.#windows.getRemainingTTL(key) / 1000));
    throw new Refusal('tooManyRequests', { retryAfterSeconds });
  }
}

/** Staff, webhooks and scrapers. Each of these routes checks a password, a token or a signature of its own. */
const NOT_FOR_VISITORS = /^\/(metrics$|api\/(admin|staff|rebuild|billing\/webhooks)(\/|$))/;

/** REQUESTS_PER_MINUTE, which no visitor can spend for staff or for a webhook, even from their address. */
export function visitorLimit(perMinute: number, proxies: Proxies): MiddlewareHandler<ServerEnv> {
  const requests = new RateLimit(perMinute, 60);
  const wrongTokens = new RateLimit(perMinute, 60);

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
