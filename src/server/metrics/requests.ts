import type { Context, MiddlewareHandler } from 'hono';
import type { ServerEnv } from '../http/env.ts';
import { routePattern } from '../http/request.ts';
import type { SiteHandler } from '../site/handler.ts';
import type { Metric, Sample } from './format.ts';

const BUCKET_SECONDS = [0.001, 0.005, 0.025, 0.1, 0.25, 1, 5, Infinity];

interface Tally {
  labels: { method: string; route: string };
  byStatus: Map<number, number>;
  /** Each counts only what missed the one before, so that a request adds to one. */
  buckets: number[];
  seconds: number;
}

function durationSamples({ labels, buckets, seconds }: Tally): Sample[] {
  let count = 0;
  const cumulative = BUCKET_SECONDS.map((limit, index): Sample => {
    count += buckets[index] ?? 0;
    const le = limit === Infinity ? '+Inf' : String(limit);
    return { suffix: '_bucket', labels: { ...labels, le }, value: count };
  });
  return [
    ...cumulative,
    { suffix: '_sum', labels, value: seconds },
    { suffix: '_count', labels, value: count },
  ];
}

/** Counts requests, and times them until their response starts. */
export class RequestMetrics {
  /** By route, then by method: joining the two into one key would cost more than all the rest. */
  readonly #tallies = new Map<string, Map<string, Tally>>();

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

  read(): Metric[] {
    const tallies = [...this.#tallies.values()].flatMap((byMethod) => [...byMethod.values()]);
    return [
      {
        name: 'vereda_http_requests_total',
        type: 'counter',
        help: 'Requests that this server has answered.',
        samples: tallies.flatMap(({ labels, byStatus }) =>
          [...byStatus].map(([status, value]) => ({ labels: { ...labels, status: String(status) }, value })),
        ),
      },
      {
        name: 'vereda_http_request_duration_seconds',
        type: 'histogram',
        help: 'The time until a response starts.',
        samples: tallies.flatMap(durationSamples),
      },
    ];
  }

  #record({ req }: Context, route: string, response: Response, started: number): Response {
    const seconds = (performance.now() - started) / 1000;
    const tally = this.#tallies.get(route)?.get(req.method) ?? this.#newTally(route, req.method);
    const bucket = BUCKET_SECONDS.findIndex((limit) => seconds <= limit);
    tally.buckets[bucket] = (tally.buckets[bucket] ?? 0) + 1;
    tally.seconds += seconds;
    tally.byStatus.set(response.status, (tally.byStatus.get(response.status) ?? 0) + 1);
    return response;
  }

  /** Methods are a fixed set too: Node's parser refuses any that it does not know. */
  #newTally(route: string, method: string): Tally {
    const tally: Tally = { labels: { method, route }, byStatus: new Map(), buckets: [], seconds: 0 };
    this.#tallies.set(route, (this.#tallies.get(route) ?? new Map<string, Tally>()).set(method, tally));
    return tally;
  }
}
