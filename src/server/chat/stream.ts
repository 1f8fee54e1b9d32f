/** A stream is written straight to Node's response, with no web stream and no promise for each write. */
import type { ServerResponse } from 'node:http';
import { RESPONSE_ALREADY_SENT } from '@hono/node-server/utils/response';
import type { Context, MiddlewareHandler } from 'hono';
import type { ServerEnv } from '../http/env.ts';

export const STREAM_HEADERS = {
  'Content-Type': 'text/event-stream',
  // These ask a proxy to pass each event on at once, neither compressed nor buffered.
  'Cache-Control': 'no-store, no-transform',
  'X-Accel-Buffering': 'no',
};

export function openStream({ env: { outgoing }, res }: Context<ServerEnv>): ServerResponse {
  // Unchunked, a batch goes to every socket as the same bytes. The body ends with the connection.
  outgoing.useChunkedEncodingByDefault = false;
  return outgoing.setHeaders(res.headers).writeHead(200, STREAM_HEADERS);
}

/** Goes outside all other middleware: the adapter would try to send any copy that they made of the response. */
export const leaveStreamsAlone: MiddlewareHandler<ServerEnv> = async (context, next) => {
  await next();
  if (!context.env.outgoing.headersSent) return;
  context.res = undefined;
  context.res = RESPONSE_ALREADY_SENT;
};
