import { hash } from 'node:crypto';
import { formatMoney } from '#src/domain/money.ts';
import { billingErrorMessages } from '#src/i18n/messages/billing-errors.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { Refusal } from '../../http/refusal.ts';
import type { Services } from '../../services.ts';
import { LockedOrder } from '../orders/locked-order.ts';
import { providerOf } from '../providers/choose.ts';
import { bookedCurrency, ProviderError } from '../providers/provider.ts';
import { confirmPayment } from './confirm.ts';

interface RefundRequest {
  paymentId: string;
  amount: number | undefined;
  idempotencyKey: string | undefined;
}

/** Asks the provider to give money back, then books what the provider says it did. Gives the order's id. */
export async function refund(
  services: Services,
  country: CountrySettings,
  request: RefundRequest,
): Promise<string> {
  const { db, now } = services;
  const payment = await db
    .selectFrom('payments')
    .innerJoin('orders', 'orders.id', 'payments.order_id')
    .selectAll('payments')
    .where('payments.id', '=', request.paymentId)
    .where('orders.country', '=', country.code)
    .executeTakeFirstOrThrow(() => new Refusal('notFound'));
  const { order_id, provider_id, part, currency } = payment;

  const left = payment.amount - payment.refunded;
  const amount = request.amount ?? left;
  // With no key of the caller's, a double tap is known by the state that it starts from.
  const key = hash('sha256', `${payment.id} ${request.idempotencyKey ?? `${left} ${amount}`}`);
  const done = await db
    .selectFrom('order_history')
    .select('amount')
    .where('order_id', '=', order_id)
    .where('idempotency_key', '=', key)
    .executeTakeFirst();
  if (done && (request.amount ?? done.amount) !== done.amount) throw new Refusal('keyReused');

  const provider = providerOf(services, country, payment.provider);
  if (!done) {
    if (payment.status !== 'approved')
      throw new Refusal('conflict', { message: (locale) => billingErrorMessages(locale).notRefundable });
    if (amount > left) {
      throw new Refusal('invalid', {
        fields: {
          amount: (locale) =>
            billingErrorMessages(locale).aboveRefundable(formatMoney(left, bookedCurrency(currency))),
        },
      });
    }
    await provider.refund({ id: provider_id, amount, currency }, key).catch((error: unknown) => {
      const isRefused = error instanceof ProviderError && error.answered === 400;
      throw isRefused
        ? new Refusal('conflict', {
            message: (locale) => billingErrorMessages(locale).providerRefused,
            cause: error,
          })
        : error;
    });
    await db.transaction().execute(async (transaction) => {
      const order = await LockedOrder.find(transaction, { id: order_id, country: country.code }, now());
      if (!order || (await order.history()).some(({ idempotency_key }) => idempotency_key === key)) return;
      await order.record('refund', { part, amount, note: provider_id, idempotency_key: key });
    });
  }
  await confirmPayment(services, provider, country, provider_id);
  return order_id;
}
