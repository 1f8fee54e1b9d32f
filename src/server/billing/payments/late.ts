/** A checkout outlives its order, so money can come for one that has expired or been replaced. */
import type { Database } from '../../db/tables.ts';
import { haveSameCourses } from '../orders/follow-on.ts';
import { LockedOrder } from '../orders/locked-order.ts';
import { courseIdsOf } from '../orders/read.ts';
import { findCode } from '../promo/store.ts';
import { spendUse } from '../promo/uses.ts';

/** Locks a basket's orders, the oldest first, so that two payments for it each see the other. */
export async function lockChain(transaction: Database, orderId: string, now: Date): Promise<void> {
  const chain = await transaction
    .selectFrom('orders')
    .select(['id', 'country'])
    .where('chain', '=', transaction.selectFrom('orders').select('chain').where('id', '=', orderId))
    .orderBy('created_at')
    .orderBy('id')
    .execute();
  for (const key of chain) await LockedOrder.find(transaction, key, now);
}

/** Completes an expired order's hold on its code and its basket. False when it must not be fulfilled. */
export async function admitLate(order: LockedOrder): Promise<boolean> {
  const { db, now, row } = order;
  const { country, promo_code } = row;
  const chain = await db
    .selectFrom('orders')
    .selectAll()
    .where('chain', '=', row.chain)
    .where('id', '!=', row.id)
    .execute();
  const paid = chain.filter(({ status }) => status === 'paid');
  if (paid.some((other) => courseIdsOf(other).some((id) => courseIdsOf(row).includes(id))))
    await order.flag('paidTwice');
  if (!(await spendUse(order))) return false;

  // A later order is not needed if it repeats this one, and cannot be honoured if it counted on the same last use.
  const code = promo_code ? await findCode(db, country, promo_code) : undefined;
  const spentCode = code && code.used >= (code.usage_limit ?? Infinity) ? code.code : undefined;
  for (const other of chain.filter((each) => haveSameCourses(each, row) || each.promo_code === spentCode)) {
    const successor = await LockedOrder.find(db, { id: other.id, country }, now);
    if (successor?.row.status === 'open') await successor.close('expired', row.number);
  }
  return true;
}
