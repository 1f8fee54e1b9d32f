import type { HistoryEvent, OrderFlag } from '#src/contracts/billing-admin.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Currency } from '#src/domain/money.ts';
import type { OrderKind, OrderStatus, PaymentStatus } from '#src/domain/payments.ts';
import type { ProviderName } from '#src/settings/country-schema.ts';

/** A basket's order, an offer, a payment link or a loan: all are courses, a total and its parts. */
export interface OrderRow {
  id: string;
  number: string;
  country: CountryCode;
  kind: OrderKind;
  status: OrderStatus;
  name: string;
  email: string;
  phone: string | null;
  currency: Currency;
  total: number;
  /** The lines as they were priced. Later edits to the catalogue never reach them. */
  lines: string;
  /** All that it enrols in, bundled courses too. */
  course_ids: string;
  promo_code: string | null;
  /** Whether one of the code's uses is this order's. */
  holds_code: 0 | 1;
  /** Shared by the orders that one basket made, each replacing the last. */
  chain: string;
  sale: string | null;
  referral_campaign_id: string | null;
  tracking: string;
  /** A loan applicant's documents and address. */
  loan: string | null;
  early_access: 0 | 1;
  has_access: 0 | 1;
  flag: OrderFlag | null;
  idempotency_key: string;
  fingerprint: string;
  expires_at: string | null;
  created_at: string;
}

export interface PartRow {
  order_id: string;
  number: number;
  amount: number;
  due_at: string | null;
  provider: ProviderName | null;
  checkout_url: string | null;
  /** When the buyer last left for the checkout. */
  checkout_at: string | null;
  /** When the provider is next asked about it. */
  check_at: string | null;
}

export interface HistoryRow {
  order_id: string;
  position: number;
  event: HistoryEvent;
  part: number | null;
  amount: number | null;
  note: string;
  idempotency_key: string | null;
  created_at: string;
}

export interface PaymentRow {
  id: string;
  order_id: string;
  part: number;
  provider: ProviderName;
  provider_id: string;
  status: PaymentStatus;
  amount: number;
  /** All of `amount` once it is refunded or charged back, so revenue is always the difference. */
  refunded: number;
  currency: string;
  approved_at: string | null;
  created_at: string;
}

/** The sandbox's own books, which stand where a real provider's would. */
interface SandboxPaymentRow extends Pick<PaymentRow, 'id' | 'status' | 'amount' | 'refunded' | 'currency'> {
  reference: string;
  refund_key: string;
}

export interface BillingTables {
  orders: OrderRow;
  order_parts: PartRow;
  order_history: HistoryRow;
  payments: PaymentRow;
  sandbox_payments: SandboxPaymentRow;
}
