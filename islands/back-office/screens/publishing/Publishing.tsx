import { useNavigate } from '@tanstack/react-router';
import { useEffect, type ReactNode } from 'react';
import { publishingCalls, type PendingChanges } from '#src/contracts/publishing.ts';
import { refresh, useRead } from '../../api.ts';
import { countryFacts } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Heading, Loaded, Spinner, Tabs } from '../../parts/display.tsx';
import { tick } from '../../parts/fields.tsx';
import { $preferences } from '../../state.ts';
import { batches, countries, publishing as t } from '../../words.ts';
import { CONTENT_PATH } from '../content/Top.tsx';
import { POLL_MS } from './BatchProgress.tsx';
import { ChangeList } from './ChangeList.tsx';
import { Drafts } from './Drafts.tsx';
import { EditHistory } from './EditHistory.tsx';
import { History, Outcome, Releases } from './History.tsx';
import { OpenBatches } from './OpenBatches.tsx';
import { Problems } from './Problems.tsx';

function Pending(changes: PendingChanges): ReactNode {
  const { problems, currency } = changes;
  const isKnown = problems.every(({ code }) => code === 'warning' || code === 'shrunk');
  return (
    <>
      <Problems problems={problems} />
      {isKnown && <ChangeList changes={changes} currency={currency} whenNone={t.noChanges} />}
    </>
  );
}

/** What publishing now would change, and the button that does it. */
function Comparison(): ReactNode {
  const changes = useRead(publishingCalls.changes, {}, { once: true });
  const hasShrunk = changes.data?.data.problems.some(({ code }) => code === 'shrunk');
  return (
    <section className="box">
      <div className="actions">
        <h2 className="mr-auto">{t.pendingIn(countries[$preferences.get().country])}</h2>
        <button type="button" className="button-quiet" onClick={() => void changes.refetch()}>
          {t.compareAgain}
        </button>
        <Action
          label={t.publishNow}
          about={t.aboutPublishNow(countries[$preferences.get().country])}
          call={publishingCalls.publish}
          fields={{ allowShrink: hasShrunk && { label: t.allowShrink, ...tick } }}
        />
      </div>
      <p className="text-sm text-muted">{t.aboutPending}</p>
      {changes.isFetching ? (
        <Spinner />
      ) : (
        <Loaded read={changes}>{({ data }) => <Pending {...data} />}</Loaded>
      )}
    </section>
  );
}

export function Publishing(): ReactNode {
  const recent = useRead(publishingCalls.list, { query: { limit: 2 } }, { everyMs: POLL_MS });
  const navigate = useNavigate();
  // One may be waiting behind the one that runs.
  const latest = recent.data?.data.find(({ status }) => status === 'running') ?? recent.data?.data[0];
  // The history and the releases move with it.
  useEffect(refresh, [latest?.id, latest?.status]);

  return (
    <>
      <Heading about={batches.about}>
        <a className="button-quiet" href={countryFacts().origin} target="_blank">
          {t.openSite}
        </a>
      </Heading>
      <OpenBatches />
      <Drafts />
      <Loaded read={recent}>
        {() => (
          <>
            {latest && (
              <section className="box">
                <h2>{t.latest(countries[$preferences.get().country])}</h2>
                <Outcome publish={latest} />
              </section>
            )}
            {(!latest || latest.finishedAt) && <Comparison key={latest?.id} />}
          </>
        )}
      </Loaded>
      <Tabs
        of={{
          edits: [
            batches.edits,
            <EditHistory onRestored={(params) => void navigate({ to: CONTENT_PATH, params })} />,
          ],
          releases: [t.releases, <Releases />],
          history: [t.history, <History />],
        }}
      />
    </>
  );
}
