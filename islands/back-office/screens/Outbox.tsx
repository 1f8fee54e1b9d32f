import type { ReactNode } from 'react';
import { AD_CHANNELS } from '#src/contracts/conversions.ts';
import { isMailChannel } from '#src/contracts/mail.ts';
import { KEPT_DAYS, mailCalls, outboxCalls, RECEIVERS, type OutboxMessage } from '#src/contracts/outbox.ts';
import { readFile } from '../api.ts';
import { moment } from '../format.ts';
import { Action, Download } from '../parts/Action.tsx';
import { Heading, Tabs, twoLines } from '../parts/display.tsx';
import { allOr } from '../parts/fields.tsx';
import { List, useFilters } from '../parts/List.tsx';
import { may } from '../state.ts';
import { common, endpoints, mailKinds, outbox as t } from '../words.ts';
import { DeliveryBadge, failureInWords, Replay } from './delivery.tsx';

function nameOf({ channel, mailKind }: OutboxMessage): string {
  const { email } = common;
  if (isMailChannel(channel)) return mailKind ? `${email}: ${mailKinds[mailKind]}` : email;
  const [country = '', endpoint = ''] = channel.split('/');
  const names: Partial<Record<string, string>> = endpoints;
  const receiver = AD_CHANNELS.includes(channel) ? t.conversions : 'CRM';
  return `${receiver} ${country.toUpperCase()}: ${names[endpoint] ?? endpoint}`;
}

/** What became of it, and what comes next. */
function progressOf({ state, lastError, dueAt, expiresAt }: OutboxMessage): ReactNode {
  const failure = lastError && failureInWords(lastError);
  if (state === 'sent') return null;
  if (state === 'expired') return twoLines(t.tooLate, failure);
  if (state === 'dead') return twoLines(failure, t.noMoreTries);
  if (!failure) return t.soon;
  return twoLines(failure, expiresAt === dueAt ? t.droppedAt(moment(dueAt)) : t.nextTry(moment(dueAt)));
}

function Queue(): ReactNode {
  const filters = useFilters({
    state: { label: common.status, options: allOr(['pending', 'dead', 'expired', 'sent'], t) },
    to: { label: t.kind, options: allOr(RECEIVERS, { mail: common.email, crm: 'CRM', ads: t.conversions }) },
  });
  return (
    <List
      call={outboxCalls.list}
      filters={filters}
      empty={t.empty}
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
  );
}

function Mailbox(): ReactNode {
  return (
    <List
      call={mailCalls.mailbox}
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
            <Download
              file={() => readFile(mailCalls.file, { params: { name: id } })}
              name={id}
              label={t.downloadMail}
            />
          </>
        ),
      }}
    />
  );
}

export function Outbox(): ReactNode {
  return (
    <>
      <Heading about={t.about(KEPT_DAYS)}>
        <Action
          label={t.replayAll}
          call={outboxCalls.replayAll}
          consequences={[t.replaysAll, t.mayFailAgain, t.lateIsDropped]}
          result={({ data }) => <p role="status">{t.replayed(data.replayed)}</p>}
        />
      </Heading>
      <Tabs
        of={{
          queue: [t.queue, <Queue />],
          ...(may(mailCalls.mailbox) && { mail: [t.keptMail, <Mailbox />] }),
        }}
      />
    </>
  );
}
