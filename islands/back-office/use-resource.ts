import { useStore } from '@nanostores/react';
import { useEffect, useReducer, useState } from 'react';
import { adminUrl, explain, read, type Query } from './api.ts';
import { $revision } from './state.ts';

export interface Resource<Reply> {
  /** The last answer, which stays on screen while the next is fetched. */
  reply?: Reply | undefined;
  failure?: string;
  isStale: boolean;
  reload: () => void;
}

interface Options {
  everyMs?: number | undefined;
  /** Takes the server seconds, so it is not read again after every write. */
  isCostly?: boolean;
}

/** Nobody is looking, or a row would move away from under the dialog that is about it. */
function isPollingPaused(): boolean {
  return document.hidden || document.querySelector('dialog[open]') !== null;
}

/** Follows an admin route: it is read again after every write, and every `everyMs` if that is given. */
export function useResource<Reply>(
  path: string,
  query?: Query,
  { everyMs, isCostly }: Options = {},
): Resource<Reply> {
  const url = adminUrl(path, query);
  const revision = useStore($revision);
  const followedRevision = isCostly ? 0 : revision;
  const [attempt, reload] = useReducer((count: number) => count + 1, 0);
  const [last, setLast] = useState<{ url?: string; reply?: Reply; failure?: string }>({});

  useEffect(() => {
    const leaving = new AbortController();
    let timer: number | undefined;
    function poll(): void {
      if (everyMs) timer = window.setTimeout(() => (isPollingPaused() ? poll() : void load()), everyMs);
    }
    async function load(): Promise<void> {
      const outcome = await read<Reply>(url, leaving.signal).then(
        (reply) => ({ reply }),
        (error: unknown) => ({ failure: explain(error) }),
      );
      if (leaving.signal.aborted) return;
      setLast((before) => ({ url, reply: before.url === url ? before.reply : undefined, ...outcome }));
      poll();
    }
    void load();
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [url, followedRevision, attempt, everyMs]);

  return { ...last, isStale: last.url !== url, reload };
}
