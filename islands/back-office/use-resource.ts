import { useStore } from '@nanostores/react';
import { isHTTPError } from 'ky';
import { useEffect, useState } from 'react';
import type { ErrorReply } from '#src/contracts/errors.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { adminUrl, read, type Query } from './api.ts';
import { $revision, texts } from './state.ts';

export interface Resource<Reply> {
  /** The last answer, which stays on screen while the next is fetched. */
  reply?: Reply | undefined;
  failure?: string;
  isStale: boolean;
}

function explain(error: unknown): string {
  const refusal = isHTTPError(error) ? (error.data as Partial<ErrorReply> | undefined)?.error : undefined;
  return refusal?.message ?? texts(officeMessages).unreachable;
}

/** Follows an admin route: it is read again after every write, and every `everyMs` if that is given. */
export function useResource<Reply>(path: string, query?: Query, everyMs?: number): Resource<Reply> {
  const url = adminUrl(path, query);
  const revision = useStore($revision);
  const [last, setLast] = useState<{ url?: string; reply?: Reply; failure?: string }>({});

  useEffect(() => {
    const leaving = new AbortController();
    let timer: number | undefined;
    async function load(): Promise<void> {
      const outcome = await read<Reply>(url, leaving.signal).then(
        (reply) => ({ reply }),
        (error: unknown) => ({ failure: explain(error) }),
      );
      if (leaving.signal.aborted) return;
      setLast((before) => ({ url, reply: before.url === url ? before.reply : undefined, ...outcome }));
      if (everyMs) timer = window.setTimeout(() => void load(), everyMs);
    }
    void load();
    return () => {
      leaving.abort();
      clearTimeout(timer);
    };
  }, [url, revision, everyMs]);

  return { ...last, isStale: last.url !== url };
}
