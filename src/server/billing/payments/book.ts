import { randomUUID } from 'node:crypto';
import { CHARGEBACK_EVENTS } from '#src/contracts/billing-admin.ts';
import { advanced, isUnderWay, wasReceived, type PaymentState } from '#src/domain/payments.ts';
import type { LockedOrder } from '../orders/locked-order.ts';
import { ledgerOf } from '../orders/read.ts';
import { readReference, type ProviderPayment } from '../providers/provider.ts';
import type { PaymentRow, RefundRow } from '../tables.ts';

interface News {
  /** The payment's money has just come in. */
  isReceived: boolean;
  /** What has just gone back by refunds. */
  refunded: number;
}

const UNHEARD: PaymentState = { status: 'pending', refunded: 0, chargeback: null };

/** Money that went back completes the refund that staff asked for. Any more was refunded at the provider. */
async function bookRefunds(
  order: LockedOrder,
  payment: PaymentRow,
  refunds: RefundRow[],
  returned: number,
): Promise<void> {
  const { db, now } = order;
  const entry = { part: payment.part, note: payment.provider_id };
  const asked = refunds.find((refund) => isUnderWay(refund) && refund.amount <= returned);
  if (asked) {
    await db
      .updateTable('refunds')
      .set({ status: 'done', check_at: null })
      .where('id', '=', asked.id)
      .execute();
    await order.record('refund', { ...entry, amount: asked.amount, actor: asked.actor });
  }

  const amount = returned - (asked?.amount ?? 0);
  if (!amount) return;
  const keys = { id: randomUUID(), order_id: payment.order_id, payment_id: payment.id };
  await db
    .insertInto('refunds')
    .values({ ...keys, amount, status: 'done', created_at: now.toISOString() })
    .execute();
  await order.record('refund', { ...entry, amount });
}

/** Writes what is news in the provider's word. */
export async function book(
  order: LockedOrder,
  provider: PaymentRow['provider'],
  heard: ProviderPayment,
): Promise<News> {
  const { db, row, now } = order;
  const ledger = await ledgerOf(db, row);
  const stored = ledger.payments.find((each) => each.provider === provider && each.provider_id === heard.id);
  const refunds = ledger.refunds.filter(({ payment_id }) => payment_id === stored?.id);
  const given = refunds.reduce((sum, { status, amount }) => sum + (status === 'done' ? amount : 0), 0);

  const { amount, currency } = heard;
  const known = stored ? { ...stored, refunded: given } : UNHEARD;
  const heardRefunded = heard.status === 'refunded' ? amount : heard.refunded;
  const { status, refunded, chargeback } = advanced(known, { ...heard, refunded: heardRefunded });
  // A refund gives back some of the fee, so a word from before it has the wrong one.
  const fee = (wasReceived(heard.status) && heardRefunded >= given ? heard.fee : null) ?? stored?.fee ?? null;
  if (stored && stored.fee !== fee)
    await db.updateTable('payments').set({ fee }).where('id', '=', stored.id).execute();

  const news = { isReceived: wasReceived(status) && !wasReceived(known.status), refunded: refunded - given };
  if (stored?.status === status && stored.chargeback === chargeback && !news.refunded) return news;

  const { part } = readReference(heard.reference);
  const changes = {
    ...{ status, chargeback, refunded: status === 'charged_back' ? amount : refunded },
    approved_at: news.isReceived ? now.toISOString() : stored?.approved_at,
  };
  const payment = await db
    .insertInto('payments')
    .values({
      ...{ id: randomUUID(), order_id: row.id, provider, provider_id: heard.id, part, amount, currency },
      ...changes,
      fee,
      created_at: now.toISOString(),
    })
    .onConflict((conflict) => conflict.columns(['order_id', 'provider', 'provider_id']).doUpdateSet(changes))
    .returningAll()
    .executeTakeFirstOrThrow();

  const entry = { part, amount, note: heard.id };
  if (news.isReceived) await order.record('payment.approved', entry);
  if (!wasReceived(status)) await order.record(`payment.${status}`, entry);
  if (news.refunded) await bookRefunds(order, payment, refunds, news.refunded);
  if (chargeback && chargeback !== known.chargeback)
    await order.record(CHARGEBACK_EVENTS[chargeback], { ...entry, amount: amount - refunded });
  return news;
}
