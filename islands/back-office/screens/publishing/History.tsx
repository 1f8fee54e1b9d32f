import type { ReactNode } from 'react';
import type { Changes, KeptRelease, Publish } from '#src/contracts/publishing.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { officePublishingMessages } from '#src/i18n/messages/office-publishing.ts';
import { moment } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Badge, Loaded, twoLines } from '../../parts/display.tsx';
import { PagedTable } from '../../parts/PagedTable.tsx';
import { Table } from '../../parts/Table.tsx';
import { texts } from '../../state.ts';
import { useResource } from '../../use-resource.ts';
import { ChangeList } from './ChangeList.tsx';
import { Outcome, requesterOf, StatusBadge } from './Outcome.tsx';

/** What restoring a release would change on the site. */
function Restored({ id }: { id: string }): ReactNode {
  const t = texts(officePublishingMessages);
  const changes = useResource<{ data: Changes }>(
    `/publishing/releases/${id}/changes`,
    {},
    { isCostly: true },
  );
  return (
    // It scrolls by itself, so that what follows and the button stay in sight.
    <div
      role="region"
      aria-label={t.pending}
      tabIndex={0}
      className="relative grid max-h-[35dvh] grid-cols-1 gap-3 overflow-y-auto text-ink"
    >
      <Loaded resource={changes}>
        {({ data }) => <ChangeList changes={data} whenNone={t.sameContent} />}
      </Loaded>
    </div>
  );
}

export function Releases(): ReactNode {
  const [common, t] = [texts(officeMessages), texts(officePublishingMessages)];
  const releases = useResource<{ data: KeptRelease[] }>('/publishing/releases');
  return (
    <Loaded resource={releases}>
      {({ data }) => (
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
                call="POST /publishing/rollback"
                body={() => ({ release: id })}
              />
            )
          }
        />
      )}
    </Loaded>
  );
}

export function History(): ReactNode {
  const [common, t] = [texts(officeMessages), texts(officePublishingMessages)];
  return (
    <PagedTable<Publish>
      path="/publishing/publishes"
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
