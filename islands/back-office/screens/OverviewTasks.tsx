import type { ReactNode } from 'react';
import type { Paged } from '#src/contracts/back-office.ts';
import { overviewMessages } from '#src/i18n/messages/office-overview.ts';
import type { Query } from '../api.ts';
import { texts } from '../state.ts';
import { useResource } from '../use-resource.ts';

const CHECK_EVERY_MS = 60_000;

function useOrderCount(query: Query): number {
  const orders = useResource<Paged<unknown>>('/orders', { ...query, limit: 1 }, { everyMs: CHECK_EVERY_MS });
  return orders.reply?.meta.total ?? 0;
}

/** The orders that wait for staff. Each count is that of the list which it leads to. */
export function OverviewTasks(): ReactNode {
  const t = texts(overviewMessages);
  const tasks = [
    { count: useOrderCount({ flagged: 'true' }), words: t.flaggedOrders, href: '#orders?flagged=true' },
    { count: useOrderCount({ kind: 'loan', status: 'review' }), words: t.loansToReview, href: '#loans' },
  ];
  return tasks
    .filter(({ count }) => count > 0)
    .map(({ count, words, href }) => (
      <p key={href} className="task">
        <b>{words(count)}</b>
        <a className="button-quiet" href={href}>
          {t.seeList}
        </a>
      </p>
    ));
}
