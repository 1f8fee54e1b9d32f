import type { ChatEvent } from '#src/contracts/chat.ts';
import { HEARTBEAT_MS, reconnectDelay } from '#src/domain/chat.ts';

/** A phone that changes network is left with a connection that neither delivers nor fails. */
const SILENCE_MS = 3 * HEARTBEAT_MS;

export type Signal = ChatEvent | { type: 'disconnected' };

/**
 * Keeps a room's stream open while the page is visible, resuming after the last event. Left to
 * itself, an EventSource gives up for good at a 502. The returned function stops it.
 */
export function follow(address: string, onSignal: (signal: Signal) => void): () => void {
  let source: EventSource | undefined;
  let timer: number | undefined;
  let lastId = '';
  let failures = 0;

  function schedule(step: () => void, ms: number): void {
    clearTimeout(timer);
    timer = window.setTimeout(step, ms);
  }

  function close(): void {
    source?.close();
    clearTimeout(timer);
  }

  function fail(): void {
    close();
    onSignal({ type: 'disconnected' });
    schedule(connect, reconnectDelay(failures++, Math.random()));
  }

  function connect(): void {
    close();
    // Over HTTP/1.1 a browser has six connections to a site for all its tabs.
    if (document.hidden) return;

    const url = new URL(address, location.href);
    if (lastId) url.searchParams.set('after', lastId);
    source = new EventSource(url);
    source.onerror = fail;
    source.onmessage = ({ data, lastEventId }: MessageEvent<string>) => {
      lastId = lastEventId || lastId;
      failures = 0;
      schedule(fail, SILENCE_MS);
      onSignal(JSON.parse(data) as ChatEvent);
    };
    schedule(fail, SILENCE_MS);
  }

  const following = new AbortController();
  const { signal } = following;
  document.addEventListener('visibilitychange', connect, { signal });
  addEventListener('online', connect, { signal });
  addEventListener('offline', fail, { signal });
  connect();
  return () => {
    following.abort();
    close();
  };
}
