import { subDays } from 'date-fns/subDays';
import { isMailChannel } from '#src/contracts/mail.ts';
import { WARNING_DAYS, type OutboxWarnings } from '#src/contracts/outbox.ts';
import type { Services } from '../services.ts';

export async function outboxWarnings({ db, now, proxies }: Services): Promise<OutboxWarnings> {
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

  type Receiver = OutboxWarnings['stuck'][number]['to'];
  const of = (state: string, to: Receiver): typeof groups =>
    groups.filter((group) => group.state === state && isMailChannel(group.channel) === (to === 'mail'));
  const sum = (some: typeof groups, figure: 'count' | 'recent'): number =>
    some.reduce((total, group) => total + group[figure], 0);

  return {
    stuck: (['mail', 'crm'] as const).flatMap((to) => {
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
