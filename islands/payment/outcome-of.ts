import type { OrderPart, OrderView } from '#src/contracts/orders.ts';
import type { OutcomeName } from './Outcome.tsx';

/** How the checkout sent the buyer back. */
interface Return {
  query: URLSearchParams;
  /** To the failure address. */
  isDeclined: boolean;
  /** The payment that this attempt made, if it made one. */
  attemptId: string | undefined;
}

/** The page speaks of this attempt alone. An earlier decline, or an earlier slip, says nothing about it. */
export function outcomeOf(
  { status, parts, attempt }: OrderView,
  part: OrderPart | undefined,
  { query, isDeclined, attemptId }: Return,
): OutcomeName {
  if (status === 'requested') return 'missing';
  if (status === 'refunded' && parts.some((each) => each.status === 'charged_back')) return 'chargedBack';
  // A payment that is on its way revives an order that ran out at the checkout.
  const isUnknown = attemptId !== undefined && !attempt;
  if (status !== 'open' && !(status === 'expired' && isUnknown && !isDeclined)) return status;
  if (part?.status === 'paid') return 'partPaid';

  const isRejected = attempt
    ? attempt === 'rejected' || attempt === 'cancelled'
    : isDeclined && query.get('status') === 'rejected';
  if (isRejected) return 'failed';
  if (isUnknown) return 'confirming';
  if (part?.status === 'pending') return 'pending';
  // The buyer split the payment between two cards, and one of them is approved.
  if (attempt === 'approved') return 'partPaid';
  if (!isDeclined) return 'confirming';
  if (query.get('reason') === 'provider') return 'providerDown';
  return part?.status === 'declined' && !query.has('payment_id') ? 'failed' : 'left';
}
