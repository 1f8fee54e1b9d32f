import { pino, type DestinationStream, type Logger } from 'pino';
import type { Environment } from '#src/settings/environment.ts';

export type Log = Logger;

/** Database errors carry the failing row in other properties, so only these are written. */
function describeError(error: unknown): object {
  if (!(error instanceof Error)) return { type: typeof error };
  const code = 'code' in error ? error.code : undefined;
  return { type: error.name, code, message: error.message, stack: error.stack };
}

const dropLine = (): void => undefined;

/** A full disk or a closed pipe costs lines. With pino's own writer it would hang the process. */
function standardOutput(): DestinationStream {
  return process.stdout.off('error', dropLine).on('error', dropLine);
}

/** One JSON object a line. Never log a query, a body, an address or a header. */
export function createLog(level: Environment['LOG_LEVEL'], destination = standardOutput()): Log {
  return pino({ level, base: undefined, serializers: { err: describeError } }, destination);
}
