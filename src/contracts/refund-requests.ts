/** A student asks for their money back. A public page loads this, so it has no valibot. */
import { LMS_BASE } from './accounts.ts';
import { call, data, unchecked } from './call.ts';

export const MAX_REASON_LENGTH = 1000;

/**
 * `approved` lasts until all the money has gone back, and is then `refunded`, whoever gave it back.
 * `closed` is a request that a chargeback overtook.
 */
export const REQUEST_STATUSES = ['waiting', 'approved', 'refunded', 'declined', 'closed'] as const;
export type RequestStatus = (typeof REQUEST_STATUSES)[number];

export interface RefundRequest {
  status: RequestStatus;
  /** The student's words. */
  reason: string;
  /** Why staff declined it. */
  answer: string;
  askedAt: string;
  decidedAt: string | null;
}

/** Where an order stands, for its owner. */
export interface RefundStanding {
  /** The end of the period, while they may ask. Null when they may not. */
  askUntil: string | null;
  /** The latest. */
  request: RefundRequest | null;
}

/** While a request is open, asking again gives that one. */
export const askForRefund = call(LMS_BASE, 'POST /users/self/orders/:id/refund-request', 'account', {
  body: unchecked<{ reason?: string }>(),
  reply: data<RefundStanding>(201),
});
