/** Publishes of drafts that are scheduled, under way or failed. */
import { useMutation } from '@tanstack/react-query';
import { Link } from '@tanstack/react-router';
import { useEffect, useEffectEvent, useRef, useState, type ReactNode } from 'react';
import { batchCalls } from '#src/contracts/batches.ts';
import type { EntryRef } from '#src/contracts/publishing.ts';
import { ask, explain, POLL_MS as IDLE_MS, refresh, useRead } from '../../api.ts';
import { Problem } from '../../parts/display.tsx';
import { batches as t } from '../../words.ts';
import { BatchProgress, isUnderWay, namesOf, POLL_MS } from './BatchProgress.tsx';

/** Soon enough to see a set time come. */
const WAITING_MS = 10_000;

interface Props {
  /** By default the whole school's. */
  entry?: EntryRef;
  onChange?: () => void;
}

export function OpenBatches({ entry, onChange }: Props): ReactNode {
  const [everyMs, setEveryMs] = useState(IDLE_MS);
  const open = useRead(batchCalls.open, { query: entry ?? {} }, { everyMs }).data?.data;
  const pace = open?.some(isUnderWay) ? POLL_MS : open?.length ? WAITING_MS : IDLE_MS;
  if (pace !== everyMs) setEveryMs(pace);

  // The drafts and the history move with them.
  const states = open?.map(({ id, status }) => id + status).join();
  const last = useRef(states);
  const report = useEffectEvent(() => {
    refresh();
    onChange?.();
  });
  useEffect(() => {
    if (last.current !== undefined && last.current !== states) report();
    last.current = states;
  }, [states]);

  const dismissal = useMutation({
    mutationFn: (id: string) => ask(batchCalls.dismiss, { params: { id } }),
    onSettled: refresh,
  });
  return (
    <>
      {open?.map((batch) => (
        <section key={batch.id} className="box">
          <BatchProgress batch={batch}>
            {batch.status === 'failed' && (
              <button
                type="button"
                className="button-quiet ml-auto"
                onClick={() => dismissal.mutate(batch.id)}
              >
                {t.dismiss}
              </button>
            )}
          </BatchProgress>
        </section>
      ))}
      <Problem>{dismissal.error && explain(dismissal.error)}</Problem>
    </>
  );
}

/** For the overview. It shows nothing while all is well. */
export function FailedBatches(): ReactNode {
  const open = useRead(batchCalls.open, {}, { everyMs: IDLE_MS }).data?.data ?? [];
  return open
    .filter(({ status }) => status === 'failed')
    .map((batch) => (
      <p key={batch.id} className="task">
        <b className="min-w-0 wrap-anywhere">{t.hasFailed(namesOf(batch))}</b>
        <Link className="button-quiet" to="/publishing/{-$tab}">
          {t.seeWhy}
        </Link>
      </p>
    ));
}
