import type { LockedOrder } from '../orders/locked-order.ts';
import type { ProviderPayment } from '../providers/provider.ts';
import type { PaymentRow } from '../tables.ts';

/** Keeps a booked payment's Pix or slip, so that its buyer can be reminded before it expires. */
export async function keepSlip(
  { db, row, now }: LockedOrder,
  provider: PaymentRow['provider'],
  { id, status, slip }: ProviderPayment,
): Promise<void> {
  if (status !== 'pending' || !slip?.expiresAt || !row.email) return;
  const payment_id = db
    .selectFrom('payments')
    .select('id')
    .where((payment) => payment.and({ order_id: row.id, provider, provider_id: id }));
  const facts = { method: slip.method, url: slip.url, expires_at: slip.expiresAt };
  await db
    .insertInto('slips')
    .values({ ...facts, payment_id, country: row.country, created_at: now.toISOString() })
    .onConflict((conflict) => conflict.column('payment_id').doUpdateSet(facts))
    .execute();
}
