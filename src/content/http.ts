import ky, { isHTTPError, isResponseSizeError, isTimeoutError, type KyInstance } from 'ky';
import { isRecord } from './localise.ts';
import { messageOf, Problem } from './problems.ts';

export const MAX_RESPONSE_BYTES = 50 * 1024 * 1024;
const ATTEMPTS = 3;

/** Reads the body too, so that a reply that stalls or breaks off is retried like one that never came. */
async function fetchWhole(request: Request): Promise<Response> {
  const response = await ky(request, {
    retry: 0,
    timeout: false,
    throwHttpErrors: false,
    maxResponseSize: MAX_RESPONSE_BYTES,
  });
  return new Response(response.body && (await response.arrayBuffer()), response);
}

export function createHttp(timeoutMs = 30_000): KyInstance {
  return ky.create({
    timeout: timeoutMs,
    totalTimeout: timeoutMs * ATTEMPTS + 5000,
    retry: { limit: ATTEMPTS - 1, retryOnTimeout: true, maxRetryAfter: timeoutMs },
    maxResponseSize: MAX_RESPONSE_BYTES,
    fetch: fetchWhole,
  });
}

/** The text of a reply's `error` field, which CMSs send as a string or as an object. */
function errorFieldOf(body: unknown): string | undefined {
  const error = isRecord(body) ? body.error : undefined;
  if (!error) return undefined;
  if (isRecord(error) && typeof error.message === 'string') return error.message;
  return typeof error === 'string' ? error : JSON.stringify(error);
}

function causeOf(error: unknown): string {
  if (isHTTPError(error)) return errorFieldOf(error.data) ?? `answered ${error.response.status}`;
  if (isTimeoutError(error)) return 'did not answer in time';
  if (isResponseSizeError(error)) return 'answered with more than 50 MB';
  if (error instanceof SyntaxError) return 'did not answer with JSON';
  return error instanceof Error && error.cause ? causeOf(error.cause) : messageOf(error);
}

/** An address as messages show it: without credentials or a query, which may hold a key. */
export function shownAddress(address: string): string {
  const { origin, pathname } = new URL(address);
  return origin + pathname;
}

/** A content API can fail with status 200, and say so only in its `error` field. */
export function refuseErrorField(address: string, body: unknown, queryName?: 'GetBlogs'): void {
  const error = errorFieldOf(body);
  if (!error) return;
  const query = queryName ? `query ${queryName}` : 'query';
  throw new Problem(`${shownAddress(address)}: An error occurred while executing the ${query}: ${error}`);
}

/** Turns a failed request into a problem that names the address and the cause. */
export function requestFailed(address: string): (error: unknown) => never {
  return (cause) => {
    throw new Problem(`${shownAddress(address)}: ${causeOf(cause)}`, { cause });
  };
}
