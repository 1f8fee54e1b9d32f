/** Billing for staff. Amounts are in minor units. */
import * as v from 'valibot';
import { MAX_BASKET_ITEMS } from '#src/domain/basket.ts';
import type { CourseType } from '#src/domain/catalogue-filter.ts';
import type { Currency } from '#src/domain/money.ts';
import {
  MAX_PARTS,
  ORDER_KINDS,
  ORDER_STATUSES,
  type Chargeback,
  type OrderKind,
  type OrderStatus,
  type PaymentStatus,
  type RefundEffect,
  type RefundRefusal,
  type RefundStatus,
} from '#src/domain/payments.ts';
import type { Credit } from './attribution.ts';
import { ADMIN_BASE, type Paged } from './back-office.ts';
import { call, data, json, type Checked } from './call.ts';
import { courseIds, emailField, line, nullable, paragraph } from './fields.ts';
import type { LoanDetails } from './loans.ts';
import type { OrderPart, OrderView } from './orders.ts';
import { dayField, MAX_INTEGER, paging, theirEmail, theirName, typedDate, whole, yesOrNo } from './query.ts';
import { MAX_REASON_LENGTH, REQUEST_STATUSES, type RefundRequest } from './refund-requests.ts';

/** With neither `total` nor `percent` (off the list price), the courses cost what the catalogue asks. */
export const staffOrderSchema = v.object(
  {
    name: theirName,
    email: theirEmail(emailField),
    phone: nullable(line(40)),
    courseIds: v.pipe(courseIds(MAX_BASKET_ITEMS), v.nonEmpty('required')),
    total: whole(1, MAX_INTEGER),
    percent: whole(1, 99),
    /** An offer's parts or a loan's monthly instalments. A payment link has one. */
    parts: whole(1, MAX_PARTS),
    /** Opens the courses at the first part, and not at the last. */
    earlyAccess: v.optional(v.boolean(), false),
    expiresAt: typedDate,
  },
  'required',
);

export const reviewSchema = v.object(
  { decision: v.picklist(['approve', 'reject']), note: nullable(paragraph(1000)) },
  'required',
);

export const refundSchema = v.object({
  /** Without it, all that is left of the payment goes back. */
  amount: whole(1, MAX_INTEGER),
  /** Ends the order although the school keeps some of its money. */
  withdrawAccess: v.optional(v.boolean(), false),
});

export const settlementSchema = v.object(
  {
    reason: v.pipe(paragraph(1000), v.nonEmpty('required')),
    /** Without it, every part that is not paid. */
    part: whole(1, MAX_PARTS),
    /** No money came: the buyer is let off the rest. */
    waive: v.optional(v.boolean(), false),
  },
  'required',
);

export interface CourseChoice {
  id: number;
  slug: string;
  name: string;
  type: CourseType;
  listPrice: number;
  price: number;
}

export interface CreatedOrder {
  id: string;
  total: number;
  /** What the same courses cost on the site now, to warn of an offer that is dearer. */
  sitePrice: number;
  /** The page to send to the buyer. */
  url: string;
}

/** Why an order needs a person to look at it. Of several, the order shows the first. */
export const ORDER_FLAGS = [
  'chargedBack',
  'refundFailed',
  'paidAfterClosing',
  'paidTwice',
  'wrongAmount',
  'codeOverLimit',
  'courseRemoved',
  'alreadyOwned',
  'refundedOutside',
  'disputed',
] as const;
export type OrderFlag = (typeof ORDER_FLAGS)[number];

export interface OrderSummary {
  id: string;
  number: string;
  kind: OrderKind;
  status: OrderStatus;
  name: string;
  email: string;
  phone: string | null;
  courses: string[];
  total: number;
  currency: Currency;
  promoCode: string | null;
  flag: OrderFlag | null;
  url: string;
  paidAt: string | null;
  createdAt: string;
}

export interface Refund {
  id: string;
  amount: number;
  status: RefundStatus;
  effect: RefundEffect | null;
  refusal: RefundRefusal | null;
  /** Null when it was made at the provider. */
  actor: string | null;
  createdAt: string;
}

export interface Payment {
  id: string;
  provider: 'sandbox' | 'mercadoPago' | 'manual';
  providerId: string;
  part: number;
  status: PaymentStatus;
  amount: number;
  refunded: number;
  currency: string;
  chargeback: Chargeback | null;
  refunds: Refund[];
  createdAt: string;
}

export const CHARGEBACK_EVENTS = {
  open: 'payment.charged_back',
  lost: 'chargebackLost',
  won: 'chargebackWon',
} as const;

export type HistoryEvent =
  | 'created'
  | OrderStatus
  | `payment.${PaymentStatus}`
  | (typeof CHARGEBACK_EVENTS)[Chargeback]
  | 'refund'
  | 'settledByHand'
  | 'waived'
  | 'accessGranted'
  | 'accessWithdrawn'
  | 'addressCorrected'
  | OrderFlag
  | 'resolved';

export interface HistoryEntry {
  event: HistoryEvent;
  part: number | null;
  amount: number | null;
  note: string;
  actor: string | null;
  at: string;
}

export interface OrderDetail extends OrderSummary, OrderView {
  parts: (OrderPart & { due: number; waived: number })[];
  earlyAccess: boolean;
  hasAccess: boolean;
  sale: string | null;
  referralCampaignId: string | null;
  tracking: Record<string, string>;
  /** Empty until its first payment. */
  credit: Credit;
  loan: LoanDetails | null;
  payments: Payment[];
  refundRequests: RefundRequest[];
  history: HistoryEntry[];
}

const orderFilters = {
  /** Words of a name or an address, a whole address, or an order's number. */
  q: line(254),
  kind: v.optional(v.picklist(ORDER_KINDS)),
  status: v.optional(v.picklist(ORDER_STATUSES)),
  flagged: v.optional(yesOrNo),
  paidFrom: dayField,
  paidTo: dayField,
};
export type OrderFilters = Checked<typeof orderFilters>;

const newOrder = { body: staffOrderSchema, reply: data<CreatedOrder>(201) };
const reply = data<OrderDetail>();

export const orderCalls = {
  courses: call(ADMIN_BASE, 'GET /courses', 'manager', { reply: data<CourseChoice[]>() }),
  list: call(ADMIN_BASE, 'GET /orders', 'manager', {
    query: { ...paging, ...orderFilters },
    reply: json<Paged<OrderSummary>>(),
  }),
  get: call(ADMIN_BASE, 'GET /orders/:id', 'manager', { reply }),
  createOffer: call(ADMIN_BASE, 'POST /offers', 'manager', newOrder),
  createLink: call(ADMIN_BASE, 'POST /payment-links', 'manager', newOrder),
  createLoan: call(ADMIN_BASE, 'POST /loan-requests', 'manager', newOrder),
  cancel: call(ADMIN_BASE, 'POST /orders/:id/cancel', 'manager', { reply }),
  resolve: call(ADMIN_BASE, 'POST /orders/:id/resolve', 'manager', { reply }),
  settle: call(ADMIN_BASE, 'POST /orders/:id/settle', 'manager', { body: settlementSchema, reply }),
  review: call(ADMIN_BASE, 'POST /loan-requests/:id/review', 'manager', { body: reviewSchema, reply }),
  /** Answers 202 while the refund is under way. */
  refund: call(ADMIN_BASE, 'POST /payments/:id/refunds', 'manager', {
    body: refundSchema,
    reply: data<OrderDetail>(201),
  }),
};

export interface ListedRequest extends RefundRequest {
  id: string;
  order: OrderSummary;
  /** What approving gives back, and how much of that staff took themselves. */
  held: number;
  heldByHand: number;
  hasAccess: boolean;
  /** Why the provider refused the last approval. */
  refusal: RefundRefusal | null;
  actor: string | null;
}

export const refundRequestCalls = {
  list: call(ADMIN_BASE, 'GET /refund-requests', 'manager', {
    query: { ...paging, status: v.optional(v.picklist(REQUEST_STATUSES)) },
    reply: json<Paged<ListedRequest>>(),
  }),
  /** Answers 202 while the money is on its way. */
  approve: call(ADMIN_BASE, 'POST /refund-requests/:id/approve', 'manager', { reply: data<ListedRequest>() }),
  decline: call(ADMIN_BASE, 'POST /refund-requests/:id/decline', 'manager', {
    body: v.object({ reason: v.pipe(paragraph(MAX_REASON_LENGTH), v.nonEmpty('required')) }),
    reply: data<ListedRequest>(),
  }),
};
