import type { Context, MiddlewareHandler } from 'hono';
import { Counter, Histogram, type Registry } from 'prom-client';
import type { ServerEnv } from '../http/env.ts';
import { routePattern } from '../http/request.ts';
import type { SiteHandler } from '../visits/pages.ts';

const BUCKET_SECONDS = [0.001, 0.005, 0.025, 0.1, 0.25, 1, 5];

/** Counts requests, and times them until their response starts. */
export class RequestMetrics {
  readonly #answered: Counter;
  readonly #durations: Histogram;

  constructor(registry: Registry) {
    this.#answered = new Counter({
      name: 'vereda_http_requests_total',
      help: 'Requests that this server has answered.',
      labelNames: ['method', 'route', 'status'],
      registers: [registry],
    });
    this.#durations = new Histogram({
      name: 'vereda_http_request_duration_seconds',
      help: 'The time until a response starts.',
      labelNames: ['method', 'route'],
      buckets: BUCKET_SECONDS,
      registers: [registry],
    });
  }

  readonly api: MiddlewareHandler<ServerEnv> = async (context, next) => {
    const started = performance.now();
    await next();
    this.#record(context, routePattern(context) ?? '/api/*', context.res, started);
  };

  /** Not middleware, which would make Hono answer every file through a chain of promises. */
  site(handler: SiteHandler): SiteHandler {
    return (context) => {
      const started = performance.now();
      const route = context.req.path.startsWith('/_astro/') ? '/_astro/*' : '/*';
      const response = handler(context);
      return response instanceof Promise
        ? response.then((ready) => this.#record(context, route, ready, started))
        : this.#record(context, route, response, started);
    };
  }

  /** Labels come from fixed sets, never from what a visitor typed. Node's parser refuses a method it does not know. */
  #record({ req: { method } }: Context, route: string, response: Response, started: number): Response {
    this.#answered.inc({ method, route, status: response.status });
    this.#durations.observe({ method, route }, (performance.now() - started) / 1000);
    return response;
  }
}
