import type { Handler } from 'hono';
import { collectDefaultMetrics, Gauge, Registry } from 'prom-client';
import { codesOf } from '#src/settings/countries.ts';
import type { ServerEnv } from '../http/env.ts';
import type { Services } from '../services.ts';
import { storedMetrics } from './stored.ts';

/** One for the process, however many servers it starts. */
const ofProcess = new Registry();
collectDefaultMetrics({ register: ofProcess });
// These two are not numbers when one scrape follows closely on another.
for (const name of ['mean', 'stddev']) ofProcess.removeSingleMetric(`nodejs_eventloop_lag_${name}_seconds`);

/** With the database down the rest still comes, which is when it is wanted most. */
export function metricsHandler(
  { db, chat, log, now, workspace }: Services,
  ofServer: Registry,
): Handler<ServerEnv> {
  const gauge = (name: string, help: string): Gauge => new Gauge({ name, help, registers: [ofServer] });
  const streams = gauge('vereda_chat_streams', 'Chat streams open on this server.');
  const databaseUp = gauge('vereda_database_up', '1 if the database answered this scrape.');

  return async (context) => {
    const stored = await storedMetrics(db, codesOf(workspace), now()).catch((err: unknown) =>
      log.error({ err }, 'stored metrics unavailable'),
    );
    streams.set(chat.streams);
    databaseUp.set(stored ? 1 : 0);
    const all = Registry.merge([ofServer, ofProcess, ...(stored ? [stored] : [])]);
    return context.body(await all.metrics(), 200, { 'Content-Type': all.contentType });
  };
}
