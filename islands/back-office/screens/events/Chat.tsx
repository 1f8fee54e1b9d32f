import type { ReactNode } from 'react';
import type { ChatRoom, Mute } from '#src/contracts/events-admin.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { officeEventMessages } from '#src/i18n/messages/office-events.ts';
import { write } from '../../api.ts';
import { count, moment } from '../../format.ts';
import { Action } from '../../parts/Action.tsx';
import { Facts, Loaded } from '../../parts/display.tsx';
import { Form } from '../../parts/Form.tsx';
import { PagedTable } from '../../parts/PagedTable.tsx';
import { wholeNumber } from '../../parts/rules.ts';
import { texts } from '../../state.ts';
import { useResource } from '../../use-resource.ts';
import { Messages, POLL_MS } from './Messages.tsx';

interface Props {
  /** The room's, under /api/admin. */
  path: `/${string}`;
}

function Room({ path }: Props): ReactNode {
  const t = texts(officeEventMessages);
  const room = useResource<{ data: ChatRoom }>(path, {}, { everyMs: POLL_MS });
  return (
    <Loaded resource={room}>
      {({ data: { watching, slowSeconds, pinned } }) => (
        <div className="box content-between">
          <Facts
            of={[
              [t.watching, count(watching)],
              [t.slowSeconds, slowSeconds],
              [t.pinned, pinned?.text],
            ]}
          />
          <div className="actions">
            <Action
              label={t.slowMode}
              about={t.aboutSlowMode}
              call={`PATCH ${path}`}
              fields={[
                {
                  name: 'slowSeconds',
                  label: t.slowSeconds,
                  ...wholeNumber,
                  isHalf: false,
                  defaultValue: String(slowSeconds),
                },
              ]}
            />
            {pinned && (
              <Action
                label={t.unpin}
                about={pinned.text}
                call={`PATCH ${path}`}
                body={() => ({ pinnedId: null })}
              />
            )}
          </div>
        </div>
      )}
    </Loaded>
  );
}

export function Chat({ path }: Props): ReactNode {
  const t = texts(officeEventMessages);
  return (
    <>
      <div className="grid grid-cols-1 gap-4 md:grid-cols-2">
        <Room path={path} />
        <div className="box">
          <Form
            fields={[{ name: 'text', label: t.writeAsStaff }]}
            submit={t.send}
            send={(values, key) => write(`POST ${path}/messages`, values, key)}
          />
        </div>
      </div>
      <Messages path={path} />
    </>
  );
}

export function Mutes({ path }: Props): ReactNode {
  const [common, t] = [texts(officeMessages), texts(officeEventMessages)];
  return (
    <PagedTable<Mute>
      path={`${path}/mutes`}
      keyOf={({ attendeeId }) => attendeeId}
      columns={[
        [common.name, ({ name }) => name],
        [common.date, ({ mutedAt }) => moment(mutedAt)],
      ]}
      actions={({ attendeeId, name }) => (
        <Action label={t.unmute} about={name} call={`DELETE ${path}/mutes/${attendeeId}`} />
      )}
    />
  );
}
