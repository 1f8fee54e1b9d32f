import type { ReactNode } from 'react';
import { KEPT_DAYS, type KeptMail, type OutboxMessage } from '#src/contracts/outbox.ts';
import { isMailChannel } from '#src/contracts/mail.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { endpointNames, officeMailMessages } from '#src/i18n/messages/office-mail.ts';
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
import { DeliveryBadge, failureInWords, Replay } from './delivery.tsx';

function nameOf({ channel, mailKind }: OutboxMessage): string {
  const { email } = texts(officeMessages);
  if (isMailChannel(channel)) return mailKind ? `${email}: ${texts(mailKindNames)[mailKind]}` : email;
  const [country = '', endpoint = ''] = channel.split('/');
  const names: Partial<Record<string, string>> = texts(endpointNames);
  return `CRM ${country.toUpperCase()}: ${names[endpoint] ?? endpoint}`;
}

/** What became of it, and what comes next. */
function progressOf({ state, lastError, dueAt, expiresAt }: OutboxMessage): ReactNode {
  const t = texts(officeMailMessages);
  const failure = lastError && failureInWords(lastError);
  if (state === 'sent') return null;
  if (state === 'expired') return twoLines(t.tooLate, failure);
  if (state === 'dead') return twoLines(failure, t.noMoreTries);
  if (!failure) return t.soon;
  return twoLines(failure, expiresAt === dueAt ? t.droppedAt(moment(dueAt)) : t.nextTry(moment(dueAt)));
}

function Queue(): ReactNode {
  const [common, t] = [texts(officeMessages), texts(officeMailMessages)];
  const [query, filters] = useFilters([
    {
      name: 'state',
      label: common.status,
      options: [['', common.all], ...optionsOf(['pending', 'dead', 'expired', 'sent'], t)],
    },
    {
      name: 'to',
      label: t.kind,
      options: [
        ['', common.all],
        ['mail', common.email],
        ['crm', 'CRM'],
      ],
    },
  ]);
  return (
    <>
      {filters}
      <PagedTable<OutboxMessage>
        path="/outbox"
        query={query}
        {...(!query.state && !query.to && { empty: t.empty })}
        columns={[
          [t.message, (message) => twoLines(nameOf(message), message.recipient)],
          [common.date, ({ createdAt }) => moment(createdAt)],
          [common.status, ({ state }) => <DeliveryBadge state={state} />],
          [t.whatNext, progressOf],
        ]}
        actions={({ id, state, expiresAt }) =>
          state === 'dead' && <Replay id={id} canExpire={expiresAt !== null} />
        }
      />
    </>
  );
}

function Mailbox(): ReactNode {
  const [common, t] = [texts(officeMessages), texts(officeMailMessages)];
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
  const t = texts(officeMailMessages);
  const [, tab] = usePlace();
  return (
    <>
      <Heading screen="outbox" about={t.about(KEPT_DAYS)}>
        <Action<{ replayed: number }>
          label={t.replayAll}
          call="POST /outbox/replay"
          consequences={() => [t.replaysAll, t.mayFailAgain, t.lateIsDropped]}
          result={({ replayed }) => <p role="status">{t.replayed(replayed)}</p>}
        />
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
