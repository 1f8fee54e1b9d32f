import { Link, type LinkProps } from '@tanstack/react-router';
import type { ReactNode } from 'react';
import { orderCalls, refundRequestCalls } from '#src/contracts/billing-admin.ts';
import { outboxCalls, WARNING_DAYS, type OutboxWarnings, type Receiver } from '#src/contracts/outbox.ts';
import { POLL_MS, useRead, useTotal } from '../../api.ts';
import { moment } from '../../format.ts';
import { outbox as t, overview, requests } from '../../words.ts';
import { failureInWords } from '../delivery.tsx';

interface Warning {
  title: string;
  detail?: string;
  /** The outbox's filters that list what it counts. */
  list?: { state: string; to: Receiver };
}

function warningsOf(counts: OutboxWarnings): Warning[] {
  const { stuck, deadForCrm, deadMail, expiredMail, isProxyUncounted } = counts;
  const all: (Warning | false)[] = [
    ...stuck.map(({ to, count, since, lastError }) => ({
      title: t[`${to}Stuck`](count, moment(since)),
      detail: `${failureInWords(lastError)} ${t.keepsTrying}`,
      list: { state: 'pending', to },
    })),
    deadForCrm > 0 && { title: t.deadForCrm(deadForCrm), list: { state: 'dead', to: 'crm' } },
    deadMail > 0 && { title: t.deadMail(deadMail, WARNING_DAYS), list: { state: 'dead', to: 'mail' } },
    expiredMail > 0 && {
      title: t.expiredMail(expiredMail, WARNING_DAYS),
      list: { state: 'expired', to: 'mail' },
    },
    isProxyUncounted && { title: t.proxyUncounted, detail: t.aboutProxy },
  ];
  return all.filter((warning) => warning !== false);
}

/** It shows nothing while all is well. */
export function DeliveryWarnings(): ReactNode {
  const reply = useRead(outboxCalls.warnings, {}, { everyMs: POLL_MS }).data;
  const warnings = reply ? warningsOf(reply.data) : [];
  if (!warnings.length) return null;
  return (
    <ul className="problem grid gap-3" aria-label={t.warnings}>
      {warnings.map(({ title, detail, list }) => (
        <li key={title}>
          {list ? (
            <Link className="underline" to="/outbox/{-$tab}" search={list}>
              {title}
            </Link>
          ) : (
            title
          )}
          {detail && <p className="font-normal text-ink">{detail}</p>}
        </li>
      ))}
    </ul>
  );
}

/** The orders that wait for staff. Each count is that of the list which it leads to. */
export function WaitingOrders(): ReactNode {
  const refunds = useTotal(refundRequestCalls.list, { status: 'waiting' });
  const flagged = useTotal(orderCalls.list, { flagged: true });
  const loans = useTotal(orderCalls.list, { kind: 'loan', status: 'review' });
  const task = (words: string, list: LinkProps): ReactNode => (
    <p className="task">
      <b>{words}</b>
      <Link className="button-quiet" {...list}>
        {overview.seeList}
      </Link>
    </p>
  );
  return (
    <>
      {refunds > 0 && task(requests.waitingCount(refunds), { to: '/orders' })}
      {flagged > 0 && task(overview.flaggedOrders(flagged), { to: '/orders', search: { flagged: 'true' } })}
      {loans > 0 && task(overview.loansToReview(loans), { to: '/loans/{-$tab}' })}
    </>
  );
}
