/** Mercado Pago's Checkout Pro. Its SDK cannot be pointed at a test server, so this speaks the API itself. */
import { addDays } from 'date-fns/addDays';
import ky, { isHTTPError, type Options } from 'ky';
import { z } from 'zod';
import { decimalAmount, minorUnits } from '#src/domain/money.ts';
import type { Chargeback, PaymentStatus, RefundRefusal, SlipMethod } from '#src/domain/payments.ts';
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
/** A search covers three months unless it is given dates, which may be up to a year apart. */
const SEARCHED_DAYS = 360;
/** Without it, a Pix refund that is merely delayed is answered with 400. */
const SHOW_DELAYED_REFUNDS = { 'X-Render-In-Process-Refunds': 'true' };

/** Any other status is a payment still on its way. Money in mediation is still the school's. */
const STATUSES = new Map<string, PaymentStatus>([
  ['approved', 'approved'],
  ['in_mediation', 'approved'],
  ['rejected', 'rejected'],
  ['cancelled', 'cancelled'],
  ['refunded', 'refunded'],
  ['charged_back', 'charged_back'],
]);

const CHARGEBACKS = new Map<unknown, Chargeback>([
  ['settled', 'lost'],
  ['reimbursed', 'won'],
]);

const REFUSALS: [RefundRefusal, RegExp][] = [
  ['tooOld', /^(2024|15016)$|too.old/i],
  ['wholeOnly', /^3024$|partial.refund.unsupported/i],
];

const errorReply = z.object({
  error: z.string().regex(/^\w+$/).optional().catch(undefined),
  message: z.string().catch(''),
  cause: z.array(z.object({ code: z.coerce.string() })).catch([]),
});

const refundReply = z.object({ id: z.coerce.string(), status: z.string().nullish() });

function isFailed({ status }: z.infer<typeof refundReply>): boolean {
  return status === 'rejected' || status === 'cancelled';
}

/** Any other failure leaves it unknown whether the money went back. */
function refusalOf(error: unknown): RefundRefusal | undefined {
  if (!(error instanceof ProviderError) || ![400, 401, 403, 404, 422].includes(error.answered ?? 0))
    return undefined;
  return REFUSALS.find(([, pattern]) => error.codes.some((code) => pattern.test(code)))?.[0] ?? 'declined';
}

function providerTime(instant: string): string {
  return instant.replace('Z', '+00:00');
}

/** Only for the accounts, so a shape that is not expected must not stop a payment. */
const feeFields = {
  fee_details: z
    .array(z.object({ amount: z.number(), fee_payer: z.string() }))
    .nullable()
    .catch(null),
  charges_details: z
    .array(
      z.object({
        type: z.string(),
        accounts: z.object({ from: z.string() }),
        amounts: z.object({ refunded: z.number() }),
      }),
    )
    .catch([]),
};

/** The school's own fees, less what came back with a refund. Interest that the buyer pays is not among them. */
function feeOf({ fee_details, charges_details }: z.infer<z.ZodObject<typeof feeFields>>): number | null {
  if (!fee_details) return null;
  const charged = fee_details.map(({ fee_payer, amount }) => (fee_payer === 'collector' ? amount : 0));
  const returned = charges_details.map(({ type, accounts, amounts }) =>
    type === 'fee' && accounts.from === 'collector' ? -amounts.refunded : 0,
  );
  return Math.max(
    0,
    [...charged, ...returned].reduce((sum, amount) => sum + amount, 0),
  );
}

const slipPage = z.url({ protocol: /^https$/ });

const SLIP_METHODS = new Map<unknown, SlipMethod>([
  ['pix', 'pix'],
  ['bolbradesco', 'boleto'],
  ['oxxo', 'oxxo'],
]);

/** A card's payment has no page. */
const slipFields = {
  payment_method_id: z.string().catch(''),
  date_of_expiration: z.iso.datetime({ offset: true }).nullable().catch(null),
  transaction_details: z.object({ external_resource_url: slipPage }).nullable().catch(null),
  point_of_interaction: z
    .object({ transaction_data: z.object({ ticket_url: slipPage }) })
    .nullable()
    .catch(null),
};

function slipOf(reply: z.infer<z.ZodObject<typeof slipFields>>): ProviderPayment['slip'] {
  const { payment_method_id, date_of_expiration, point_of_interaction, transaction_details } = reply;
  const url = point_of_interaction?.transaction_data.ticket_url ?? transaction_details?.external_resource_url;
  const expiresAt = date_of_expiration && new Date(date_of_expiration).toISOString();
  return url ? { method: SLIP_METHODS.get(payment_method_id) ?? 'other', url, expiresAt } : undefined;
}

const paymentReply = z
  .object({
    id: z.coerce.string(),
    status: z.string(),
    status_detail: z.string().nullish(),
    transaction_amount: z.number(),
    transaction_amount_refunded: z.number().nullish(),
    currency_id: z.string(),
    external_reference: z.string().nullish(),
    ...feeFields,
    ...slipFields,
  })
  .transform((reply): ProviderPayment => {
    const currency = bookedCurrency(reply.currency_id);
    const amount = minorUnits(reply.transaction_amount, currency);
    const refunded = minorUnits(reply.transaction_amount_refunded ?? 0, currency);
    const isChargedBack = reply.status === 'charged_back';
    const fee = feeOf(reply);
    return {
      id: reply.id,
      reference: reply.external_reference ?? '',
      status: STATUSES.get(reply.status) ?? 'pending',
      isDisputed: reply.status === 'in_mediation',
      chargeback: isChargedBack ? (CHARGEBACKS.get(reply.status_detail) ?? 'open') : null,
      amount,
      // What was wholly refunded cannot be charged back, so there the figure is the chargeback itself.
      refunded: isChargedBack && refunded === amount ? 0 : refunded,
      currency: reply.currency_id,
      fee: fee && minorUnits(fee, currency),
      slip: slipOf(reply),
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
    // Or else the legacy calls come too, which have no signature.
    notification_url: `${billingUrl(country, WEBHOOK_PATH)}&source_news=webhooks`,
    ...(expiresAt && { expires: true, expiration_date_to: providerTime(expiresAt) }),
  };
}

type Call = <Reply>(path: string, schema: z.ZodType<Reply>, options?: Options) => Promise<Reply>;

function callsTo(country: CountrySettings, token: string): Call {
  return async (path, schema, options) => {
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
      const { data: reason } = errorReply.safeParse(error.data);
      const message = `Mercado Pago answered ${path} with ${status} ${reason?.error ?? ''}`;
      throw new ProviderError(
        message.trim(),
        status,
        reason && [reason.message, ...reason.cause.map(({ code }) => code)],
      );
    }
  };
}

/** A test account's token looks like a live one, and its checkout works. */
export async function isTestAccount(country: CountrySettings, token: string): Promise<boolean> {
  const account = z.object({ tags: z.array(z.string()).catch([]) });
  return (await callsTo(country, token)('/users/me', account)).tags.includes('test_user');
}

export function mercadoPago(country: CountrySettings, token: string): Provider {
  const call = callsTo(country, token);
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
    paymentsOf: async (reference, now) => {
      const searchParams = {
        external_reference: reference,
        range: 'date_created',
        begin_date: providerTime(addDays(now, -SEARCHED_DAYS).toISOString()),
        end_date: providerTime(addDays(now, 1).toISOString()),
        sort: 'date_created',
        criteria: 'desc',
        limit: MAX_PAYMENTS_OF_A_PART,
      };
      const found = z.object({ results: z.array(paymentReply) });
      return (await call('/v1/payments/search', found, { searchParams })).results.reverse();
    },
    refund: async (payment, amount, key) => {
      const partial = { amount: Number(decimalAmount(amount, bookedCurrency(payment.currency))) };
      try {
        const reply = await call(`/v1/payments/${payment.id}/refunds`, refundReply, {
          method: 'post',
          // Some methods take only whole refunds, which name no amount.
          json: amount === payment.amount ? {} : partial,
          headers: { 'X-Idempotency-Key': key, ...SHOW_DELAYED_REFUNDS },
        });
        return isFailed(reply) ? { refusal: 'declined' } : { id: reply.id };
      } catch (error) {
        const refusal = refusalOf(error);
        if (!refusal) throw error;
        return { refusal };
      }
    },
    hasRefundFailed: async (paymentId, refundId) => {
      const path = `/v1/payments/${paymentId}/refunds/${encodeURIComponent(refundId)}`;
      return isFailed(await call(path, refundReply, { headers: SHOW_DELAYED_REFUNDS }));
    },
  };
}
