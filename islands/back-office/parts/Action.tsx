import { useMutation } from '@tanstack/react-query';
import downloadIcon from 'lucide-static/icons/download.svg?raw';
import { useState, type ReactNode } from 'react';
import type { Call, ReplyOf } from '#src/contracts/call.ts';
import { explain } from '../api.ts';
import { Dialog } from './Dialog.tsx';
import { Icon, Problem } from './display.tsx';
import { Form, type FormProps } from './Form.tsx';

type ActionProps<C extends Call> = FormProps<C> & {
  /** What it is about, above the fields. */
  about?: ReactNode;
  /** Shown in place of the form once it is done. Without it the dialog closes. */
  result?: (reply: ReplyOf<C>) => ReactNode;
  isMain?: boolean;
  /** The words of the dialog's own button, where they are not the `label`. */
  confirm?: string;
  /** Tells the button from others with its label, for a screen reader. */
  subject?: string;
};

/** A button, then a dialog whose form asks for what the call needs and says what will follow. */
export function Action<C extends Call>(props: ActionProps<C>): ReactNode {
  const { label, about, result, isMain, subject, onDone } = props;
  const [stage, setStage] = useState<'closed' | 'asking' | { reply: ReplyOf<C> }>('closed');
  const close = (): void => setStage('closed');
  const finish: typeof onDone = (reply, sent) => {
    setStage(result ? { reply } : 'closed');
    onDone?.(reply, sent);
  };
  return (
    <>
      <button
        type="button"
        className={isMain ? 'button' : 'button-quiet'}
        aria-label={subject && `${label}: ${subject}`}
        onClick={() => setStage('asking')}
      >
        {label}
      </button>
      {stage !== 'closed' && (
        <Dialog title={label} onClose={close}>
          {stage === 'asking' && about && <div className="grid gap-3 text-muted">{about}</div>}
          {stage === 'asking' ? (
            <Form<C> key={label} {...props} label={props.confirm ?? label} onCancel={close} onDone={finish} />
          ) : (
            result?.(stage.reply)
          )}
        </Dialog>
      )}
    </>
  );
}

/** Long enough for a browser that asks where to save it. */
const KEEP_FILE_MS = 60_000;

interface DownloadProps {
  label: string;
  name: string;
  file: () => Blob | Promise<Blob>;
}

/** A link would not carry the login's proof, so the file is fetched first. */
export function Download({ label, name, file }: DownloadProps): ReactNode {
  const { mutate, isPending, error } = useMutation({
    mutationFn: async () => {
      const href = URL.createObjectURL(await file());
      Object.assign(document.createElement('a'), { href, download: name }).click();
      setTimeout(() => URL.revokeObjectURL(href), KEEP_FILE_MS);
    },
  });
  return (
    <>
      <button
        type="button"
        className="button-quiet"
        aria-busy={isPending}
        onClick={() => isPending || mutate()}
      >
        {isPending ? <span className="spinner size-4.5" /> : <Icon svg={downloadIcon} />}
        {label}
      </button>
      <Problem>{error && explain(error)}</Problem>
    </>
  );
}
