import type { ReplyOf } from '#src/contracts/call.ts';
import { TIME_PATH } from '#src/contracts/paths.ts';
import type { getTime } from '#src/contracts/visits.ts';
import { settings } from './settings.ts';

let offset = 0;

/** The server's time in milliseconds; the visitor's own until `clockReady`, or if the server is out of reach. */
export function serverNow(): number {
  return Date.now() + offset;
}

// Not ky: pages ask this before any island has loaded, and one GET needs none of its 10 KB.
async function synchronise(): Promise<void> {
  const asked = Date.now();
  const { data } = (await (
    await fetch(settings.apiOrigin + TIME_PATH, { signal: AbortSignal.timeout(10_000) })
  ).json()) as ReplyOf<typeof getTime>;
  offset = data.now - (asked + Date.now()) / 2;
}

function retry(): void {
  setTimeout(() => void synchronise().catch(retry), 30_000);
}

let synchronised: Promise<void> | undefined;

/** Resolves after the first try, and never rejects. A failure is tried again later. */
export function clockReady(): Promise<void> {
  return (synchronised ??= synchronise().catch(retry));
}
