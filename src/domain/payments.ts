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

const STAGES = { pending: 0, rejected: 1, cancelled: 1, approved: 2, refunded: 3, charged_back: 3 };
export type PaymentStatus = keyof typeof STAGES;

export type PartStatus = 'expected' | 'pending' | 'declined' | 'paid';

export const MAX_PARTS = 12;

export interface PaymentState {
  status: PaymentStatus;
  refunded: number;
}

/** A payment only moves forward, so news that comes twice or out of order changes nothing. */
export function advanced(known: PaymentState, heard: PaymentState): PaymentState {
  return {
    status: STAGES[heard.status] > STAGES[known.status] ? heard.status : known.status,
    refunded: Math.max(known.refunded, heard.refunded),
  };
}

/** From the statuses of a part's payments. One that was given back leaves the part to be paid again. */
export function partStatusOf(payments: PaymentStatus[]): PartStatus {
  if (payments.includes('approved')) return 'paid';
  if (payments.includes('pending')) return 'pending';
  return payments.includes('rejected') || payments.includes('cancelled') ? 'declined' : 'expected';
}

/** Money that comes late revives an expired order. It never reopens one that staff closed. */
export function orderStatusAfter(status: OrderStatus, paidParts: number, parts: number): OrderStatus {
  if (paidParts < parts && status === 'paid') return 'refunded';
  if (paidParts < parts) return status === 'expired' && paidParts ? 'open' : status;
  return status === 'open' || status === 'expired' || status === 'refunded' ? 'paid' : status;
}
