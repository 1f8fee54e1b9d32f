import { CURRENCIES, type Currency } from '#src/domain/money.ts';
import type { PaymentState, RefundRefusal, SlipMethod } from '#src/domain/payments.ts';
import { billingErrorMessages } from '#src/i18n/messages/billing-errors.ts';
import type { ProviderName } from '#src/settings/country-schema.ts';
import { Refusal } from '../../http/refusal.ts';

export interface Checkout {
  /** Names an order's part, and comes back on each of its payments. */
  reference: string;
  title: string;
  amount: number;
  currency: Currency;
  buyer: { name: string; email: string };
  returnTo: { success: string; failure: string };
  expiresAt: string | undefined;
}

/** What the provider itself says of a payment. Amounts are in minor units. */
export interface ProviderPayment extends PaymentState {
  id: string;
  reference: string;
  amount: number;
  currency: string;
  isDisputed?: boolean;
  /** What the provider keeps of it, if it says. */
  fee?: number | null;
  /** `url` is the page with a slip's bar code, or a Pix's. */
  slip?: { method: SlipMethod; url: string; expiresAt: string | null } | undefined;
}

/** A refund that the provider has taken is done only once its payment says so. */
type RefundAnswer = { id: string } | { refusal: RefundRefusal };

export interface Provider {
  name: ProviderName;
  /** The address of a page where the buyer pays. Card numbers never come here. */
  checkout: (checkout: Checkout) => Promise<string>;
  payment: (id: string) => Promise<ProviderPayment | undefined>;
  paymentsOf: (reference: string, now: Date) => Promise<ProviderPayment[]>;
  /** Repeating a key gives nothing more back. It throws when the outcome is not known. */
  refund: (
    payment: Pick<ProviderPayment, 'id' | 'amount' | 'currency'>,
    amount: number,
    key: string,
  ) => Promise<RefundAnswer>;
  /** Whether a refund that it had taken has since fallen through. */
  hasRefundFailed: (paymentId: string, refundId: string) => Promise<boolean>;
}

/** A call that failed. Its message is safe to log: it has no token and nothing of the buyer. */
export class ProviderError extends Refusal {
  /** The provider's HTTP status. Undefined when no answer came. */
  readonly answered: number | undefined;
  /** The provider's own codes and words for what it objects to. */
  readonly codes: string[];

  constructor(reason: string, answered?: number, codes: string[] = []) {
    super('unavailable', { message: (locale) => billingErrorMessages(locale).providerDown });
    this.message = reason;
    this.answered = answered;
    this.codes = codes;
  }
}

/** What a payment's amounts are counted in. A foreign currency pays for nothing, and is kept in cents for staff to see. */
export function bookedCurrency(code: string): Currency {
  return CURRENCIES.find((known) => known === code) ?? 'BRL';
}

export function referenceOf(orderId: string, part: number): string {
  return `${orderId}_${part}`;
}

export function readReference(reference: string): { orderId: string; part: number } {
  const [orderId = '', part] = reference.split('_');
  return { orderId, part: Number(part) };
}
