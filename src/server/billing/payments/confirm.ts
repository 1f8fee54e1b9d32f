/** The one path by which money reaches the books: from a webhook, a returning buyer, a refund or the schedule. */
import { randomUUID } from 'node:crypto';
import { advanced } from '#src/domain/payments.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { letterheadOf } from '../../mail/compose.ts';
import type { Services } from '../../services.ts';
import { LockedOrder } from '../orders/locked-order.ts';
import { ledgerOf, paysFor } from '../orders/read.ts';
import { readReference, type Provider, type ProviderPayment } from '../providers/provider.ts';
import type { PaymentRow } from '../tables.ts';
import { lockChain } from './late.ts';
import { settle } from './settle.ts';

/** Writes what is news in the provider's word. Undefined when nothing is. */
async function book(
  order: LockedOrder,
  provider: Provider,
  heard: ProviderPayment,
): Promise<PaymentRow | undefined> {
  const { db, row, now } = order;
  const key = { order_id: row.id, provider: provider.name, provider_id: heard.id };
  const known = await db
    .selectFrom('payments')
    .selectAll()
    .where((payment) => payment.and(key))
    .executeTakeFirst();

  const isReturned = heard.status === 'refunded' || heard.status === 'charged_back';
  const { status, refunded } = advanced(known ?? { status: 'pending', refunded: 0 }, {
    status: heard.status,
    refunded: isReturned ? heard.amount : heard.refunded,
  });
  if (known?.status === status && known.refunded === refunded) return undefined;

  const approved_at = known?.approved_at ?? (status === 'approved' || isReturned ? now.toISOString() : null);
  const { amount, currency } = heard;
  const { part } = readReference(heard.reference);
  const payment = await db
    .insertInto('payments')
    .values({
      ...key,
      id: randomUUID(),
      part,
      amount,
      currency,
      status,
      refunded,
      approved_at,
      created_at: now.toISOString(),
    })
    .onConflict((conflict) =>
      conflict
        .columns(['order_id', 'provider', 'provider_id'])
        .doUpdateSet({ status, refunded, approved_at }),
    )
    .returningAll()
    .executeTakeFirstOrThrow();

  const isPartRefund = known?.status === status;
  await order.record(isPartRefund ? 'payment.refunded' : `payment.${status}`, {
    part,
    amount: refunded - (known?.refunded ?? 0) || amount,
    note: heard.id,
  });
  return payment;
}

async function flagOddities(order: LockedOrder, payment: PaymentRow): Promise<void> {
  const cause = payment.provider_id;
  if (payment.status === 'charged_back') return order.flag('chargedBack', cause);
  if (payment.status !== 'approved' || payment.refunded) return;

  const { parts, payments } = await ledgerOf(order.db, order.row);
  const part = parts.find((each) => paysFor(payment, each, order.row));
  if (!part) return order.flag('wrongAmount', cause);
  const approved = payments.filter((each) => each.status === 'approved' && paysFor(each, part, order.row));
  if (approved.length > 1) return order.flag('paidTwice', cause);
  if (order.row.status === 'cancelled') await order.flag('paidAfterClosing', cause);
}

export async function recordPayment(
  { db, now, content, outbox, log }: Services,
  provider: Provider,
  country: CountrySettings,
  heard: ProviderPayment,
): Promise<void> {
  const { orderId, part } = readReference(heard.reference);
  const letterhead = await letterheadOf({ content }, country);

  await db.transaction().execute(async (transaction) => {
    await lockChain(transaction, orderId, now());
    const order = await LockedOrder.find(transaction, { id: orderId, country: country.code }, now());
    // The school's account may also take payments that are not this site's.
    if (!order || !Number.isInteger(part)) return log.info({ payment: heard.id }, 'payment of no order');

    if (heard.isDisputed) await order.flag('disputed', heard.id);
    const payment = await book(order, provider, heard);
    if (!payment) return;
    await settle(order, country, letterhead);
    await flagOddities(order, payment);
  });
  outbox.wake();
}

export async function confirmPayment(
  services: Services,
  provider: Provider,
  country: CountrySettings,
  id: string,
): Promise<void> {
  const heard = await provider.payment(id);
  if (heard) await recordPayment(services, provider, country, heard);
}
