import { addDays } from 'date-fns/addDays';
import type { Services } from '../../services.ts';
import { LockedOrder } from './locked-order.ts';
import { ledgerOf } from './read.ts';

const PENDING_GRACE_DAYS = 7;
const BATCH_SIZE = 500;

/** Closes what was not paid in time. A pending slip or a second card is waited for, and a part paid keeps an offer. */
export async function expireOrders({ db, now }: Services): Promise<void> {
  const graceStart = addDays(now(), -PENDING_GRACE_DAYS).toISOString();
  const overdue = await db
    .selectFrom('orders')
    .select(['id', 'country'])
    .where('status', 'in', ['open', 'requested'])
    .where('expires_at', '<=', now().toISOString())
    // Left out here, or a week's slips would fill every batch and no older order would ever close.
    .where((order) =>
      order('expires_at', '<=', graceStart).or(
        order.not(
          order.exists(
            order
              .selectFrom('payments')
              .select('payments.id')
              .whereRef('order_id', '=', 'orders.id')
              .where('payments.status', 'in', ['pending', 'approved']),
          ),
        ),
      ),
    )
    .orderBy('expires_at')
    .limit(BATCH_SIZE)
    .execute();

  for (const key of overdue) {
    await db.transaction().execute(async (transaction) => {
      const order = await LockedOrder.find(transaction, key, now());
      if (!order?.row.expires_at || !['open', 'requested'].includes(order.row.status)) return;

      const { parts, held } = (await ledgerOf(transaction, order.row)).state;
      const statuses = parts.map(({ status }) => status);
      if (statuses.includes('paid')) return order.set({ expires_at: null });
      const isAwaited = (statuses.includes('pending') || held > 0) && order.row.expires_at > graceStart;
      if (!isAwaited) await order.close('expired');
    });
  }
}
