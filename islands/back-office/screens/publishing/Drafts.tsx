import { useState, type ReactNode } from 'react';
import { batchCalls, type Review, type ReviewedDraft } from '#src/contracts/batches.ts';
import { useRead } from '../../api.ts';
import { count } from '../../format.ts';
import { Loaded } from '../../parts/display.tsx';
import { batches as t } from '../../words.ts';
import { ContentLink } from '../content/Top.tsx';
import { DraftList, idOf, refOf } from './DraftList.tsx';
import { Problems } from './Problems.tsx';
import { PublishButton } from './PublishButton.tsx';

function Choice({ drafts, problems }: Review): ReactNode {
  const [ticks, setTicks] = useState<Record<string, boolean>>({});
  const ready = drafts.filter((draft) => !draft.problems.length);
  // One that waits for its time does not go sooner unless someone ticks it.
  const chosen = new Set(ready.filter((draft) => ticks[idOf(draft)] ?? !draft.isScheduled));
  const tick = (some: ReviewedDraft[], isOn: boolean): void =>
    setTicks({ ...ticks, ...Object.fromEntries(some.map((draft) => [idOf(draft), isOn])) });

  return (
    <>
      <div className="actions">
        <h2 className="mr-auto">{drafts.length ? `${t.drafts} (${count(drafts.length)})` : t.drafts}</h2>
        <PublishButton entries={[...chosen].map(refOf)} label={t.publishChosen(chosen.size)} />
      </div>
      <Problems problems={problems} />
      {ready.length > 1 && (
        <label className="choice">
          <input
            type="checkbox"
            checked={chosen.size === ready.length}
            onChange={({ target }) => tick(ready, target.checked)}
          />
          {t.chooseAll}
        </label>
      )}
      {drafts.length ? (
        <DraftList
          drafts={drafts}
          lead={(draft) => (
            <label className="choice min-h-0 items-start">
              <input
                type="checkbox"
                checked={chosen.has(draft)}
                disabled={draft.problems.length > 0}
                onChange={({ target }) => tick([draft], target.checked)}
              />
              <span className="sr-only">{t.choose(draft.name)}</span>
            </label>
          )}
        />
      ) : (
        <p className="text-muted">
          {t.noDrafts} <ContentLink className="link">{t.goEdit}</ContentLink>
        </p>
      )}
    </>
  );
}

/** All the school's drafts, to choose from. */
export function Drafts(): ReactNode {
  const review = useRead(batchCalls.review, { body: {} });
  return (
    <section className="box">
      <Loaded read={review}>{({ data }) => <Choice {...data} />}</Loaded>
    </section>
  );
}
