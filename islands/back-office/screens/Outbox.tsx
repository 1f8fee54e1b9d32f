import type { ReactNode } from 'react';
import type { KeptMail, OutboxMessage } from '#src/contracts/outbox.ts';
import { isMailChannel, MAIL_CHANNELS } from '#src/contracts/mail.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { officeLeadMessages } from '#src/i18n/messages/office-leads.ts';
import { mailKindNames } from '#src/i18n/messages/office-mail-kinds.ts';
import { adminUrl } from '../api.ts';
import { moment } from '../format.ts';
import { Action } from '../parts/Action.tsx';
import { Heading, twoLines } from '../parts/display.tsx';
import { Download } from '../parts/Download.tsx';
import { optionsOf } from '../parts/fields.tsx';
import { PagedTable } from '../parts/PagedTable.tsx';
import { Tabs } from '../parts/Tabs.tsx';
import { useFilters } from '../parts/use-filters.tsx';
import { may, texts } from '../state.ts';
import { usePlace } from '../use-place.ts';
import { DeliveryBadge, Replay } from './delivery.tsx';

function nameOf({ channel, mailKind }: OutboxMessage): string {
  if (!isMailChannel(channel)) return `CRM ${channel}`;
  const { email } = texts(officeMessages);
  return mailKind ? `${email}: ${texts(mailKindNames)[mailKind]}` : email;
}

function Queue(): ReactNode {
  const [common, t] = [texts(officeMessages), texts(officeLeadMessages)];
  const [query, filters] = useFilters([
    {
      name: 'state',
      label: common.status,
      options: [['', common.all], ...optionsOf(['pending', 'dead'], t)],
    },
    {
      name: 'channel',
      label: t.channel,
      options: [
        ['', common.all],
        [MAIL_CHANNELS.single, common.email],
        [MAIL_CHANNELS.bulk, t.bulkMail],
      ],
    },
  ]);
  return (
    <>
      {filters}
      <PagedTable<OutboxMessage>
        path="/outbox"
        query={query}
        columns={[
          [t.comment, (message) => twoLines(nameOf(message), message.recipient)],
          [common.date, ({ createdAt }) => moment(createdAt)],
          [t.attempts, ({ attempts }) => attempts],
          [t.lastError, ({ lastError }) => lastError],
          [common.status, ({ state }) => <DeliveryBadge state={state} />],
        ]}
        actions={({ id, state }) => state === 'dead' && <Replay id={id} />}
      />
    </>
  );
}

function Mailbox(): ReactNode {
  const [common, t] = [texts(officeMessages), texts(officeLeadMessages)];
  return (
    <PagedTable<KeptMail>
      path="/mailbox"
      empty={t.noKeptMail}
      columns={[
        [t.recipient, ({ to }) => to],
        [t.subject, ({ subject }) => subject],
        [common.date, ({ createdAt }) => moment(createdAt)],
      ]}
      detail={{
        title: ({ subject, to }) => subject || to,
        content: ({ id, text }) => (
          <>
            <p className="whitespace-pre-line">{text}</p>
            <Download href={adminUrl(`/mail/${id}`)} name={id} label={t.downloadMail} />
          </>
        ),
      }}
    />
  );
}

export function Outbox(): ReactNode {
  const t = texts(officeLeadMessages);
  const [, tab] = usePlace();
  return (
    <>
      <Heading screen="outbox" about={t.aboutOutbox}>
        <Action label={t.replayAll} about={t.aboutReplayAll} call="POST /outbox/replay" />
      </Heading>
      <Tabs
        base="outbox"
        current={tab}
        tabs={{
          queue: [t.queue, <Queue />],
          ...(may('GET /mailbox') && { mail: [t.keptMail, <Mailbox />] }),
        }}
      />
    </>
  );
}
