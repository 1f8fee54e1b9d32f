export const ORDER_KINDS = ['basket', 'offer', 'link', 'loan'] as const;
export type OrderKind = (typeof ORDER_KINDS)[number];

/** A loan is `requested` until its form is sent, and `review` until staff decide. Only `open` takes payments. */
export const ORDER_STATUSES = [
  'requested',
  'review',
  'rejected',
  'open',
  'paid',
  'expired',
  'cancelled',
  'refunded',
] as const;
export type OrderStatus = (typeof ORDER_STATUSES)[number];

export type PartStatus =
  'expected' | 'pending' | 'declined' | 'paid' | 'refunded' | 'charged_back' | 'cancelled';

export const MAX_PARTS = 12;

/** In the order of a payment's life. A chargeback is followed apart, because the school can win it. */
const STAGES = { pending: 0, rejected: 1, cancelled: 1, approved: 2, charged_back: 2, refunded: 3 };
/** How a pending payment is to be made. `other` is any other shop's or bank's code. */
export type SlipMethod = 'pix' | 'boleto' | 'oxxo' | 'other';

export type PaymentStatus = keyof typeof STAGES;

const CHARGEBACK_STAGES = ['open', 'lost', 'won'] as const;
export type Chargeback = (typeof CHARGEBACK_STAGES)[number];

export interface PaymentState {
  status: PaymentStatus;
  /** By refunds alone. */
  refunded: number;
  chargeback: Chargeback | null;
}

/** A payment only moves forward, so news that comes twice or out of order changes nothing. */
export function advanced(known: PaymentState, heard: PaymentState): PaymentState {
  const furthest = STAGES[heard.status] > STAGES[known.status] ? heard.status : known.status;
  const chargeback =
    CHARGEBACK_STAGES.findLast((stage) => stage === known.chargeback || stage === heard.chargeback) ?? null;
  const refunded = Math.max(known.refunded, heard.refunded);
  if (!chargeback || furthest === 'refunded') return { status: furthest, refunded, chargeback };
  return { status: chargeback === 'won' ? 'approved' : 'charged_back', refunded, chargeback };
}

/** The money came in, whether or not it has gone back since. */
export function wasReceived(status: PaymentStatus): boolean {
  return STAGES[status] >= STAGES.approved;
}

/** `asked` until the provider answers, then `processing` until the payment shows the money gone. */
export type RefundStatus = 'asked' | 'processing' | 'done' | 'refused';
export type RefundRefusal = 'tooOld' | 'wholeOnly' | 'declined';

/** What staff meant by a refund: the amount is no longer owed, its part is to be paid again, or the order ends. */
export type RefundEffect = 'forgiven' | 'dueAgain' | 'endsOrder';

export function isUnderWay({ status }: { status: RefundStatus }): boolean {
  return status === 'asked' || status === 'processing';
}
