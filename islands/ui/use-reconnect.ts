import { useEffect, useState } from 'react';

/** A phone can believe that it is online all along, so the `online` event is not enough. */
const RETRY_MS = 15_000;

interface Reconnect {
  /** Calls back once, when the connection may be back. It replaces any earlier wait. */
  wait: (retry: () => void) => void;
  /** True if there was a wait. */
  cancel: () => boolean;
}

function createReconnect(): Reconnect {
  let waiting: AbortController | undefined;
  const cancel = (): boolean => {
    const wasWaiting = waiting?.signal.aborted === false;
    waiting?.abort();
    return wasWaiting;
  };
  return {
    cancel,
    wait: (retry) => {
      cancel();
      const { signal } = (waiting = new AbortController());
      const once = (): void => {
        if (signal.aborted) return;
        cancel();
        retry();
      };
      addEventListener('online', once, { signal });
      setTimeout(once, RETRY_MS);
    },
  };
}

export function useReconnect(): Reconnect {
  const [reconnect] = useState(createReconnect);
  useEffect(() => () => void reconnect.cancel(), [reconnect]);
  return reconnect;
}
