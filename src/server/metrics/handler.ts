import type { Handler } from 'hono';
import type { ServerEnv } from '../http/env.ts';
import type { Services } from '../services.ts';
import { formatMetrics, gauge, METRICS_TYPE } from './format.ts';
import { processMetrics } from './process.ts';
import type { RequestMetrics } from './requests.ts';
import { storedMetrics } from './stored.ts';
import type { VitalsMetrics } from './vitals.ts';

/** With the database down the rest still comes, which is when it is wanted most. */
export function metricsHandler(
  { db, chat, log, now }: Services,
  requests: RequestMetrics,
  vitals: VitalsMetrics,
): Handler<ServerEnv> {
  return async (context) => {
    const stored = await storedMetrics(db, now()).catch((err: unknown) =>
      log.error({ err }, 'stored metrics unavailable'),
    );
    const text = formatMetrics([
      ...requests.read(),
      vitals.read(),
      gauge('vereda_chat_streams', 'Chat streams open on this server.', chat.streams),
      gauge('vereda_database_up', '1 if the database answered this scrape.', stored ? 1 : 0),
      ...(stored ?? []),
      ...processMetrics(),
    ]);
    return context.body(text, 200, { 'Content-Type': METRICS_TYPE });
  };
}
