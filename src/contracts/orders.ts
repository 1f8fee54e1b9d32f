/** The billing API's public calls, relative to its base. An order's id is its only key, and cannot be guessed. */
import type { BasketLine, Totals } from '#src/domain/basket.ts';
import type { Currency } from '#src/domain/money.ts';
import type { OrderKind, OrderStatus, PartStatus, PaymentStatus } from '#src/domain/payments.ts';
import type { CartRequest } from './basket.ts';

export const BILLING_BASE = '/api/billing';

export const BILLING_PATHS = {
  orders: '/orders',
  offer: '/offer/detail-with-links',
  loanRequests: '/loan-requests',
  wheelSpins: '/wheel-spins',
  courseRequests: '/course-requests',
} as const;

export const PAYMENT_LINK_PATH = '/api/subscriptions/getPaymentLink';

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

/** All that the holder of an order's link may see. It names no person. An outside service may omit the optional fields. */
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
