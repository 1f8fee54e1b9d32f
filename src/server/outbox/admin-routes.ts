import { AD_CHANNELS } from '#src/contracts/conversions.ts';
import {
  outboxCalls,
  RECEIVERS,
  WARNING_DAYS,
  type OutboxMessage,
  type OutboxWarnings,
  type Receiver,
} from '#src/contracts/outbox.ts';
import { isMailChannel, MAIL_CHANNELS } from '#src/contracts/mail.ts';
import { subDays } from 'date-fns/subDays';
import { pageOf } from '../db/page.ts';
import { answer, type Answer } from '../http/answer.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { recipientOf, replay } from './queue.ts';
import type { OutboxRow } from './tables.ts';

function receiverOf(channel: string): Receiver {
  if (isMailChannel(channel)) return 'mail';
  return AD_CHANNELS.includes(channel) ? 'ads' : 'crm';
}

async function outboxWarnings({ db, now, proxies }: Services): Promise<OutboxWarnings> {
  const recently = subDays(now(), WARNING_DAYS).toISOString();
  const groups = await db
    .selectFrom('outbox')
    .select(({ fn }) => [
      'state',
      'channel',
      fn.countAll<number>().as('count'),
      fn.countAll<number>().filterWhere('due_at', '>', recently).as('recent'),
      fn.min('created_at').as('since'),
      fn.max('last_error').as('error'),
    ])
    .where('state', 'in', ['pending', 'dead', 'expired'])
    .groupBy(['state', 'channel'])
    .orderBy('since')
    .execute();

  const of = (state: string, to: Receiver): typeof groups =>
    groups.filter((group) => group.state === state && receiverOf(group.channel) === to);
  const sum = (some: typeof groups, figure: 'count' | 'recent'): number =>
    some.reduce((total, group) => total + group[figure], 0);

  return {
    stuck: RECEIVERS.flatMap((to) => {
      const waiting = of('pending', to);
      const oldest = waiting.find(({ error }) => error);
      return oldest?.error
        ? { to, count: sum(waiting, 'count'), since: oldest.since, lastError: oldest.error }
        : [];
    }),
    deadForCrm: sum(of('dead', 'crm'), 'count'),
    deadMail: sum(of('dead', 'mail'), 'recent'),
    expiredMail: sum(of('expired', 'mail'), 'recent'),
    isProxyUncounted: proxies.isUncounted,
  };
}

function present(row: OutboxRow): OutboxMessage {
  const { id, channel, state, attempts, last_error: lastError, due_at: dueAt, created_at: createdAt } = row;
  return {
    id,
    channel,
    mailKind: row.mail_kind,
    state,
    isUrgent: row.is_urgent === 1,
    recipient: recipientOf(row),
    attempts,
    lastError,
    dueAt,
    expiresAt: row.expires_at,
    createdAt,
  };
}

export function outboxAdminRoutes(services: Services): Answer[] {
  const { db, now, outbox } = services;

  async function sendAgain(id?: string): Promise<{ data: { replayed: number } }> {
    const replayed = await replay(db, now(), id);
    if (id && !replayed) throw new Refusal('notFound');
    outbox.wake();
    return { data: { replayed } };
  }

  return [
    answer(outboxCalls.list, async ({ query: { state, channel, to, ...page } }) => {
      let messages = db.selectFrom('outbox').selectAll().orderBy('created_at', 'desc').orderBy('id', 'desc');
      if (state) messages = messages.where('state', '=', state);
      if (channel) messages = messages.where('channel', '=', channel);
      const channels = { mail: Object.values(MAIL_CHANNELS), ads: AD_CHANNELS };
      if (to === 'crm') messages = messages.where('channel', 'not in', Object.values(channels).flat());
      else if (to) messages = messages.where('channel', 'in', channels[to]);
      return pageOf(messages, page, present);
    }),

    answer(outboxCalls.warnings, async () => ({ data: await outboxWarnings(services) })),

    answer(outboxCalls.replayAll, () => sendAgain()),
    answer(outboxCalls.replay, ({ params }) => sendAgain(params.id)),
  ];
}
