/** Mercado Pago's Checkout Pro. Its SDK cannot be pointed at a test server, so this speaks the API itself. */
import ky, { isHTTPError, type Options } from 'ky';
import { z } from 'zod';
import { decimalAmount, minorUnits } from '#src/domain/money.ts';
import type { PaymentStatus } from '#src/domain/payments.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { billingUrl } from '../addresses.ts';
import {
  bookedCurrency,
  ProviderError,
  type Checkout,
  type Provider,
  type ProviderPayment,
} from './provider.ts';

export const WEBHOOK_PATH = '/webhooks/mercado-pago';

/** Two tries fit in the 22 seconds that a webhook has for its answer. */
const TIMEOUT_MS = 8000;
const MAX_PAYMENTS_OF_A_PART = 100;

/** Any other status is a payment still on its way. Money in mediation is still the school's. */
const STATUSES = new Map<string, PaymentStatus>([
  ['approved', 'approved'],
  ['in_mediation', 'approved'],
  ['rejected', 'rejected'],
  ['cancelled', 'cancelled'],
  ['refunded', 'refunded'],
  ['charged_back', 'charged_back'],
]);

const paymentReply = z
  .object({
    id: z.coerce.string(),
    status: z.string(),
    transaction_amount: z.number(),
    transaction_amount_refunded: z.number().nullish(),
    currency_id: z.string(),
    external_reference: z.string().nullish(),
  })
  .transform((reply): ProviderPayment => {
    const currency = bookedCurrency(reply.currency_id);
    return {
      id: reply.id,
      reference: reply.external_reference ?? '',
      status: STATUSES.get(reply.status) ?? 'pending',
      isDisputed: reply.status === 'in_mediation',
      amount: minorUnits(reply.transaction_amount, currency),
      refunded: minorUnits(reply.transaction_amount_refunded ?? 0, currency),
      currency: reply.currency_id,
    };
  });

function preferenceOf(checkout: Checkout, country: CountrySettings): object {
  const { reference, title, amount, currency, buyer, returnTo, expiresAt } = checkout;
  return {
    items: [
      { title, quantity: 1, unit_price: Number(decimalAmount(amount, currency)), currency_id: currency },
    ],
    payer: buyer,
    external_reference: reference,
    // Nothing is excluded, so Pix, boleto and OXXO show wherever the account has them.
    payment_methods: { installments: country.payments.maxInstalments },
    back_urls: { ...returnTo, pending: returnTo.success },
    auto_return: 'approved',
    notification_url: billingUrl(country, WEBHOOK_PATH),
    ...(expiresAt && { expires: true, expiration_date_to: expiresAt.replace('Z', '+00:00') }),
  };
}

export function mercadoPago(country: CountrySettings, token: string): Provider {
  async function call<Reply>(path: string, schema: z.ZodType<Reply>, options?: Options): Promise<Reply> {
    const client = ky.create({
      timeout: TIMEOUT_MS,
      retry: 1,
      headers: { Authorization: `Bearer ${token}` },
    });
    try {
      return schema.parse(await client(new URL(path, country.payments.apiUrl), options).json());
    } catch (error) {
      if (!isHTTPError(error)) throw new ProviderError(`Mercado Pago gave no valid answer to ${path}`);
      const { status } = error.response;
      const { data: reason } = z.object({ error: z.string().regex(/^\w+$/) }).safeParse(error.data);
      const message = `Mercado Pago answered ${path} with ${status} ${reason?.error ?? ''}`;
      throw new ProviderError(message.trim(), status);
    }
  }

  return {
    name: 'mercadoPago',
    checkout: async (checkout) => {
      const options = { method: 'post', json: preferenceOf(checkout, country) };
      return (await call('/checkout/preferences', z.object({ init_point: z.url() }), options)).init_point;
    },
    payment: async (id) => {
      if (!/^\d{1,20}$/.test(id)) return undefined;
      return call(`/v1/payments/${id}`, paymentReply).catch((error: unknown) => {
        if (error instanceof ProviderError && error.answered === 404) return undefined;
        throw error;
      });
    },
    paymentsOf: async (reference) => {
      const searchParams = {
        external_reference: reference,
        sort: 'date_created',
        criteria: 'desc',
        limit: MAX_PAYMENTS_OF_A_PART,
      };
      const found = z.object({ results: z.array(paymentReply) });
      return (await call('/v1/payments/search', found, { searchParams })).results.reverse();
    },
    refund: async ({ id, amount, currency }, key) => {
      await call(`/v1/payments/${id}/refunds`, z.unknown(), {
        method: 'post',
        json: { amount: Number(decimalAmount(amount, bookedCurrency(currency))) },
        headers: { 'X-Idempotency-Key': key },
      });
    },
  };
}
