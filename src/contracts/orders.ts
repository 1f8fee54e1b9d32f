/** The billing API's public calls. An order's id is its only key, and cannot be guessed. */
import type { BasketLine, Totals } from '#src/domain/basket.ts';
import type { Currency } from '#src/domain/money.ts';
import type { OrderKind, OrderStatus, PartStatus, PaymentStatus } from '#src/domain/payments.ts';
import type { CartRequest } from './basket.ts';
import { call, data, FORM, unchecked } from './call.ts';

export const BILLING_BASE = '/api/billing';

/** Beside these go the contact and tracking fields of a lead. */
export interface OrderRequest extends CartRequest {
  consent: boolean;
  /** The total that the buyer saw. It never sets a price: an order that would cost anything else is refused. */
  expectedTotal?: number;
}

export interface PlacedOrder {
  id: string;
  total: number;
  payUrl: string;
}

export interface OrderPart {
  number: number;
  amount: number;
  status: PartStatus;
  /** What is left to pay of it. Less than `amount` when one of two cards has gone through. */
  due?: number;
  /** DD.MM.YYYY in the country, for a loan's instalment. */
  dueDate: string | undefined;
  /** Set while the part can be paid. */
  payUrl: string | undefined;
}

/** All that someone with an order's link may see. It names no person. An outside service may omit the optional fields. */
export interface OrderView extends Totals {
  id: string;
  /** Short enough to read out to support, and of no use as a key. */
  number: string;
  kind: OrderKind;
  status: OrderStatus;
  currency: Currency;
  lines: BasketLine[];
  parts: OrderPart[];
  /** All that has been given back. */
  refunded?: number;
  /** The order cannot be paid while the catalogue lacks one of its courses. */
  hasRemovedCourse?: boolean;
  /** Of the payment that a check named, once the provider has told it. */
  attempt?: PaymentStatus | undefined;
}

/** A request from a company's catalogue is a lead of this form. Staff grant it with an enrolment. */
export const COURSE_REQUEST_FORM = 'company-catalogue';

/** What a signed-in person has of a company's catalogue, by course id. */
export interface CourseRequests {
  requested: number[];
  owned: number[];
}

const reply = data<OrderView>();

export const createOrder = call(BILLING_BASE, 'POST /orders', 'anyone', {
  body: unchecked<OrderRequest>(),
  reply: data<PlacedOrder>(201),
});
export const getOrder = call(BILLING_BASE, 'GET /orders/:id', 'anyone', { reply });
/** The same, at the address that an outside service has too. */
export const getOffer = call(BILLING_BASE, 'GET /offer/detail-with-links', 'anyone', {
  query: unchecked<{ id: string }>(),
  reply,
});
/** Asks the provider first, since a buyer who is back from the checkout may be ahead of the webhook. */
export const checkPayment = call(BILLING_BASE, 'POST /orders/:id/check', 'anyone', {
  query: unchecked<{ payment: string | undefined }>(),
  reply,
});
export const applyForLoan = call(BILLING_BASE, 'POST /loan-requests/:id', 'anyone', {
  body: unchecked<Record<string, string>>(),
  reply: data<OrderView>(201),
});
export const getPaymentLink = call('/api', 'POST /subscriptions/getPaymentLink', 'anyone', {
  body: unchecked<{ order: string; part?: number }>(),
  reply: data<{ link: string }>(),
});
/** A lead form with a `sale`. */
export const spinWheel = call(BILLING_BASE, 'POST /wheel-spins', 'anyone', {
  body: FORM,
  reply: data<Prize>(201),
});
export const getCourseRequests = call(BILLING_BASE, 'GET /course-requests', 'student', {
  query: unchecked<{ sale: string }>(),
  reply: data<CourseRequests>(),
});
export const requestCourse = call(BILLING_BASE, 'POST /course-requests', 'student', {
  body: unchecked<{ sale: string; courseId: number }>(),
  reply: data<CourseRequests>(201),
});

export interface Prize {
  /** Its place among the wheel's labels. */
  position: number;
  label: string;
  /** Only for a signed-in person who has proven the address. Anyone else gets it by mail. */
  code: string | undefined;
  /** Set when the prize is a free course. */
  course: { id: number; price: number } | undefined;
}
