import { useRef, useState, type ReactNode } from 'react';
import { uploadCalls } from '#src/contracts/library.ts';
import { UPLOADS, type FileKind } from '#src/domain/uploads.ts';
import { wordMistake } from '#src/i18n/messages/content-mistakes.ts';
import { ask, explain, refresh, statusOf } from '../../api.ts';
import { Problem } from '../../parts/display.tsx';
import { $preferences } from '../../state.ts';
import { library as t } from '../../words.ts';

interface Uploads {
  /** Gives the name by which an entry uses the file, or nothing if it was refused. */
  upload: (file: File, kind: FileKind) => Promise<string | undefined>;
  /** How it is going, and why each refused file was refused. */
  progress: ReactNode;
}

const IDLE = { left: 0, done: 0, refusals: [] as string[] };

async function send(file: File, kind: FileKind): Promise<{ name: string } | { refusal: string }> {
  const call = uploadCalls[kind];
  const tooLarge = wordMistake(['fileTooLarge', UPLOADS[kind].megabytes], $preferences.get().locale);
  if (file.size > (call.maxBytes ?? 0)) return { refusal: tooLarge };
  return ask(call, { query: { name: file.name } }, { body: file, timeout: false }).then(
    ({ data }) => ({ name: data.file }),
    // A proxy with a lower limit answers in no words of ours.
    (error: unknown) => ({ refusal: explain(error, statusOf(error) === 413 ? t.proxyRefused : undefined) }),
  );
}

/** Sends files one at a time, so that on a slow line each is done before the server gives up on it. */
export function useUploads(): Uploads {
  const [{ left, done, refusals }, setState] = useState(IDLE);
  const queue = useRef<Promise<unknown>>(Promise.resolve());

  async function upload(file: File, kind: FileKind): Promise<string | undefined> {
    setState((now) => ({ ...(now.left ? now : IDLE), left: now.left + 1 }));
    const sent = queue.current.then(() => send(file, kind));
    queue.current = sent;
    const outcome = await sent;
    setState((now) => ({
      ...now,
      left: now.left - 1,
      ...('name' in outcome
        ? { done: now.done + 1 }
        : { refusals: [...now.refusals, `${file.name}: ${outcome.refusal}`] }),
    }));
    if (queue.current === sent) refresh();
    return 'name' in outcome ? outcome.name : undefined;
  }

  const progress = (
    <>
      <p role="status" className="flex items-center gap-2 text-sm font-semibold empty:absolute">
        {left > 0 && <span className="spinner size-4.5" />}
        {left ? t.uploading(left) : done > 0 && t.uploaded(done)}
      </p>
      <Problem>{refusals.join('\n')}</Problem>
    </>
  );
  return { upload, progress };
}
