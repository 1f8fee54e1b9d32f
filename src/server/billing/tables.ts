import type { Generated, Selectable } from 'kysely';
import type { HistoryEvent, OrderFlag } from '#src/contracts/billing-admin.ts';
import type { RequestStatus } from '#src/contracts/refund-requests.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Currency } from '#src/domain/money.ts';
import type {
  Chargeback,
  OrderKind,
  OrderStatus,
  PaymentStatus,
  RefundEffect,
  RefundRefusal,
  RefundStatus,
  SlipMethod,
} from '#src/domain/payments.ts';
import type { ProviderName } from '#src/settings/country-schema.ts';
import type { ToGather } from '../db/tables.ts';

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
  /** Its campaigns and consultant, from its first payment on; read it with `storedCredit`. */
  credit: string | null;
  /** The staff member who made it as an offer from the sales desk. */
  consultant_id: string | null;
  /** A loan applicant's documents and address. */
  loan: string | null;
  early_access: 0 | 1;
  has_access: 0 | 1;
  flag: OrderFlag | null;
  idempotency_key: string;
  fingerprint: string;
  /** The buyer's name and address, folded for search. */
  search?: string;
  expires_at: string | null;
  /** When its last part was first covered. */
  paid_at: string | null;
  created_at: string;
}

interface PartTable {
  order_id: string;
  number: number;
  amount: number;
  /** What staff let the buyer off. */
  waived: Generated<number>;
  due_at: string | null;
  provider: ProviderName | null;
  checkout_url: string | null;
  /** When the buyer last left for the checkout. */
  checkout_at: string | null;
  /** When the provider is next asked about it. */
  check_at: string | null;
}

export type PartRow = Selectable<PartTable>;

export interface HistoryRow {
  order_id: string;
  position: number;
  event: HistoryEvent;
  part: number | null;
  amount: number | null;
  note: string;
  /** The staff member who did it, as the audit log names them. */
  actor: string | null;
  idempotency_key: string | null;
  to_gather: ToGather;
  created_at: string;
}

export interface PaymentRow {
  id: string;
  order_id: string;
  part: number;
  /** `manual` is money that staff took themselves. */
  provider: ProviderName | 'manual';
  provider_id: string;
  status: PaymentStatus;
  chargeback: Chargeback | null;
  amount: number;
  /** All of `amount` once it is refunded or charged back, so revenue is always the difference. */
  refunded: number;
  currency: string;
  /** What the provider keeps of it. Null while the provider has not said. */
  fee: number | null;
  /** For a payment from before fees were stored: when the provider is next asked for it. */
  fee_check_at: string | null;
  approved_at: string | null;
  created_at: string;
}

/** What a pending payment is paid with. Its page names the buyer, so an erasure deletes it. */
interface SlipRow {
  payment_id: string;
  country: CountryCode;
  method: SlipMethod;
  url: string;
  expires_at: string;
  /** When it was first heard of. */
  created_at: string;
}

/** Staff's refund is stored before the provider is called. One made at the provider is stored when it is heard of. */
export interface RefundRow {
  /** Also its idempotency key at the provider. */
  id: string;
  order_id: string;
  payment_id: string;
  amount: number;
  status: RefundStatus;
  effect: RefundEffect | null;
  refusal: RefundRefusal | null;
  actor: string | null;
  provider_id: string | null;
  /** Tells a repeat of the request that made it. */
  idempotency_key: string | null;
  /** When the provider is next asked about it. Null once it is done or refused. */
  check_at: string | null;
  created_at: string;
}

/** A student's wish to have an order refunded. */
export interface RefundRequestRow {
  id: string;
  order_id: string;
  /** Its place among the order's requests. */
  turn: number;
  status: RequestStatus;
  reason: string;
  answer: string;
  /** Why the provider refused an approval, which left the request waiting again. */
  refusal: RefundRefusal | null;
  actor: string | null;
  idempotency_key: string | null;
  decided_at: string | null;
  created_at: string;
}

/** The sandbox's own books, which stand where a real provider's would. */
interface SandboxPaymentRow extends Pick<PaymentRow, 'id' | 'status' | 'amount' | 'refunded' | 'currency'> {
  reference: string;
  refund_key: string;
  /** Of its slip, if it was left pending. */
  expires_at: string | null;
}

declare module '../db/tables.ts' {
  interface Tables {
    orders: OrderRow;
    order_parts: PartTable;
    order_history: HistoryRow;
    payments: PaymentRow;
    slips: SlipRow;
    refunds: RefundRow;
    refund_requests: RefundRequestRow;
    sandbox_payments: SandboxPaymentRow;
  }
}
