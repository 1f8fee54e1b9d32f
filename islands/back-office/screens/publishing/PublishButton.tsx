/** One dialog takes drafts from their difference to the live page. */
import { useEffect, useEffectEvent, useState, type MouseEvent, type ReactNode } from 'react';
import { batchCalls, type Batch } from '#src/contracts/batches.ts';
import type { EntryRef } from '#src/contracts/publishing.ts';
import { explain, refresh, useRead } from '../../api.ts';
import { Dialog } from '../../parts/Dialog.tsx';
import { Loaded, Problem } from '../../parts/display.tsx';
import { batches as t, common, publishing } from '../../words.ts';
import { BatchProgress, isUnderWay, POLL_MS } from './BatchProgress.tsx';
import { PublishForm } from './PublishForm.tsx';

interface Props {
  /** Whose drafts to publish, by default all. With none the button hides, and an open dialog stays. */
  entries?: EntryRef[] | undefined;
  /** Only the drafts of this one. */
  collection?: string | undefined;
  label?: string;
  /** Beside another main button. */
  isQuiet?: boolean;
  /** Runs first, and says whether the server has all that was typed. */
  flush?: () => Promise<boolean>;
  /** Called at each step of the publish, while the dialog is open. */
  onProgress?: ((batch: Batch) => void) | undefined;
}

interface FollowingProps extends Pick<Props, 'onProgress'> {
  first: Batch;
  onBack: (hasShrunk: boolean) => void;
  onClose: () => void;
}

function Following({ first, onProgress, onBack, onClose }: FollowingProps): ReactNode {
  const [isAtRest, setAtRest] = useState(false);
  const options = { everyMs: !isAtRest && POLL_MS, isInDialog: true };
  const read = useRead(batchCalls.get, { params: { id: first.id } }, options);
  const batch = read.data?.data ?? first;
  if (isAtRest === isUnderWay(batch)) setAtRest(!isAtRest);
  const report = useEffectEvent(() => {
    refresh();
    onProgress?.(batch);
  });
  useEffect(() => report(), [batch.status]);

  const isRefused = batch.status === 'failed' && !batch.isWritten;
  const back = (): void => onBack(batch.problems.some(({ code }) => code === 'shrunk'));
  return (
    <>
      <BatchProgress batch={batch} />
      <Problem>{read.error && explain(read.error)}</Problem>
      {isUnderWay(batch) && <p className="text-sm text-muted">{t.mayClose}</p>}
      {/* The form's button had the focus, and has gone. */}
      <button type="button" className="button-quiet" autoFocus onClick={isRefused ? back : onClose}>
        {isRefused ? t.reviewAgain : isUnderWay(batch) ? common.close : t.done}
      </button>
    </>
  );
}

function Reviewing(
  props: Pick<Props, 'entries' | 'collection'> & { hasShrunk: boolean; onSent: (batch: Batch) => void },
): ReactNode {
  const review = useRead(batchCalls.review, {
    body: { entries: props.entries, collection: props.collection },
  });
  return <Loaded read={review}>{({ data }) => <PublishForm review={data} {...props} />}</Loaded>;
}

export function PublishDialog({
  entries,
  collection,
  onProgress,
  onClose,
}: Props & { onClose: () => void }): ReactNode {
  // What was chosen stays, though the list behind the dialog changes.
  const [chosen] = useState(entries);
  const [{ batch, hasShrunk = false }, setStep] = useState<{ batch?: Batch; hasShrunk?: boolean }>({});
  const leaveByLink = ({ target }: MouseEvent): unknown =>
    target instanceof Element && target.closest('a[href^="#"]') && onClose();
  return (
    <Dialog title={publishing.publishNow} onClose={onClose}>
      <div className="contents" role="presentation" onClick={leaveByLink}>
        {batch ? (
          <Following
            first={batch}
            onBack={(shrunk) => setStep({ hasShrunk: shrunk })}
            {...{ onProgress, onClose }}
          />
        ) : (
          <Reviewing
            entries={chosen}
            {...{ collection, hasShrunk }}
            onSent={(sent) => setStep({ batch: sent })}
          />
        )}
      </div>
    </Dialog>
  );
}

export function PublishButton(props: Props): ReactNode {
  const { entries, label = publishing.publishNow, isQuiet, flush } = props;
  const [state, setState] = useState<'closed' | 'flushing' | 'unsent' | 'open'>('closed');
  const close = (): void => {
    setState('closed');
    refresh();
  };
  async function open(): Promise<void> {
    setState('flushing');
    setState(((await flush?.()) ?? true) ? 'open' : 'unsent');
  }
  return (
    <>
      {entries?.length !== 0 && (
        <button
          type="button"
          className={isQuiet ? 'button-quiet' : 'button'}
          aria-busy={state === 'flushing'}
          onClick={() => void open()}
        >
          {label}
        </button>
      )}
      {state === 'open' && <PublishDialog {...props} onClose={close} />}
      {state === 'unsent' && (
        <Dialog title={publishing.publishNow} onClose={close}>
          <Problem>{t.unsent}</Problem>
        </Dialog>
      )}
    </>
  );
}
