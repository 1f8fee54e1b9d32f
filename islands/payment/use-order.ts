import { isHTTPError } from 'ky';
import { useEffect, useState } from 'react';
import { trackItems } from '#src/browser/analytics/items.ts';
import { readStored, store } from '#src/browser/storage.ts';
import type { OrderView } from '#src/contracts/orders.ts';
import { forgetPaid } from '#src/browser/basket/store.ts';
import { attemptIdOf, checkOrder, fetchOrder } from './order-calls.ts';

export interface Visit {
  order: OrderView | 'loading' | 'missing' | 'unnamed' | 'unreachable';
  query: URLSearchParams;
  /** How many times the server has been asked. */
  polls: number;
}

const FIRST_WAIT_MS = 1500;
const LONGEST_WAIT_MS = 30_000;
const ID_IN_PATH = /\/(?:offers|offers-updated|loan-request)\/(?!(?:success|result|fail)$)([\w-]+)/;

function notePurchase(order: OrderView): void {
  forgetPaid(order);
  if (readStored<{ id: string }>('localStorage', 'purchase').id === order.id) return;
  store('localStorage', 'purchase', { id: order.id });
  trackItems('purchase', order.lines, order.number);
}

/** The order that the address names, followed for as long as it can still change. */
export function useOrder(): Visit & { setOrder: (order: OrderView) => void } {
  const [visit, setVisit] = useState<Visit>({ order: 'loading', query: new URLSearchParams(), polls: 0 });

  useEffect(() => {
    const query = new URLSearchParams(location.search);
    const id = encodeURIComponent(query.get('order') ?? ID_IN_PATH.exec(location.pathname)?.[1] ?? '');
    let [polls, timer] = [0, 0];

    async function read(): Promise<Visit['order']> {
      if (!id) return 'unnamed';
      const order = await (query.has('part') ? checkOrder(id, attemptIdOf(query)) : fetchOrder(id));
      if (order.status === 'paid') notePurchase(order);
      return order;
    }

    async function poll(): Promise<void> {
      const order = await read().catch((error: unknown) =>
        isHTTPError(error) && error.response.status === 404 ? 'missing' : 'unreachable',
      );
      polls++;
      // A lost connection must not take away what is on screen, least of all a form.
      setVisit((last) => ({
        query,
        polls,
        order: order === 'unreachable' && typeof last.order === 'object' ? last.order : order,
      }));

      clearTimeout(timer);
      const isSettled = typeof order === 'object' ? order.status === 'paid' : order !== 'unreachable';
      if (!isSettled) timer = window.setTimeout(pollIfSeen, Math.min(FIRST_WAIT_MS * polls, LONGEST_WAIT_MS));
    }

    // Coming back, from another tab or from the checkout, also makes a page visible.
    const pollIfSeen = (): void => void (document.hidden || poll());
    void poll();
    document.addEventListener('visibilitychange', pollIfSeen);
    return () => {
      clearTimeout(timer);
      document.removeEventListener('visibilitychange', pollIfSeen);
    };
  }, []);

  return { ...visit, setOrder: (order) => setVisit({ ...visit, order }) };
}
