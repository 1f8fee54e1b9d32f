import type { ReactNode } from 'react';
import { PUBLISH_STAGES, publishingCalls, type Publish } from '#src/contracts/publishing.ts';
import { useRead } from '../../api.ts';
import { moment } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Badge, Loaded, twoLines } from '../../parts/display.tsx';
import { List } from '../../parts/List.tsx';
import { Table } from '../../parts/Table.tsx';
import { $preferences } from '../../state.ts';
import { common, countries, publishing as t } from '../../words.ts';
import { ChangeList } from './ChangeList.tsx';
import { personOf } from './DraftList.tsx';
import { Problems } from './Problems.tsx';

const TONES = { queued: 'waiting', running: 'waiting', published: 'good', failed: 'bad' } as const;

/** A member of staff's name, or which of the server's own ways asked. */
function requesterOf({ requestedBy }: Publish): string {
  return (
    { command: t.byCommand, start: t.byStart, webhook: t.byWebhook }[requestedBy] ?? personOf(requestedBy)
  );
}

function StatusBadge({ status }: Publish): ReactNode {
  return <Badge tone={TONES[status]}>{t[status]}</Badge>;
}

export function Stages({ stage }: Publish): ReactNode {
  const reached = stage ? PUBLISH_STAGES.indexOf(stage) : -1;
  return (
    <ol className="stages">
      {PUBLISH_STAGES.filter((each) => each !== 'deploy' || stage === 'deploy').map((each, index) => (
        <li key={each} data-done={index < reached} aria-current={index === reached ? 'step' : undefined}>
          {index === reached && <span className="spinner size-4" />}
          {t[each]}
        </li>
      ))}
    </ol>
  );
}

/** How far a publish has come, or how it ended. */
export function Outcome({ publish }: { publish: Publish }): ReactNode {
  return (
    <>
      <p role="status" className="actions text-sm text-muted">
        <StatusBadge {...publish} />
        {t[publish.kind]} · {moment(publish.finishedAt ?? publish.requestedAt)} · {requesterOf(publish)}
      </p>
      {!publish.finishedAt && <Stages {...publish} />}
      <Problems problems={publish.problems} />
    </>
  );
}

/** What restoring a release would change on the site. */
function Restored({ id }: { id: string }): ReactNode {
  const changes = useRead(publishingCalls.releaseChanges, { params: { id } }, { once: true });
  return (
    // It scrolls by itself, so that what follows and the button stay in sight.
    <div
      role="region"
      aria-label={t.pending}
      tabIndex={0}
      className="relative grid max-h-[35dvh] grid-cols-1 gap-3 overflow-y-auto text-ink"
    >
      <Loaded read={changes}>{({ data }) => <ChangeList changes={data} whenNone={t.sameContent} />}</Loaded>
    </div>
  );
}

export function Releases(): ReactNode {
  const releases = useRead(publishingCalls.releases, {});
  return (
    <Loaded read={releases}>
      {({ data }) => (
        <>
          <p className="text-sm text-muted">{t.aboutReleases(countries[$preferences.get().country])}</p>
          <Table
            rows={data}
            columns={[
              [t.version, ({ id, createdAt }) => twoLines(moment(createdAt), id)],
              [common.status, ({ isLive }) => isLive && <Badge tone="good">{t.live}</Badge>],
            ]}
            actions={({ id, isLive, createdAt }) =>
              !isLive && (
                <Action
                  label={t.restore}
                  about={<Restored id={id} />}
                  consequences={[t.restoresAtOnce(moment(createdAt)), t.cancelsPublishes, t.keepsEdits]}
                  call={publishingCalls.rollback}
                  body={{ release: id }}
                />
              )
            }
          />
        </>
      )}
    </Loaded>
  );
}

export function History(): ReactNode {
  return (
    <List
      call={publishingCalls.list}
      columns={[
        [common.date, ({ requestedAt, kind }) => twoLines(moment(requestedAt), t[kind])],
        [t.requestedBy, requesterOf],
        [t.version, ({ release }) => release],
        [common.status, (publish) => <StatusBadge {...publish} />],
      ]}
      detail={{ title: ({ kind }) => t[kind], content: (publish) => <Outcome publish={publish} /> }}
    />
  );
}
