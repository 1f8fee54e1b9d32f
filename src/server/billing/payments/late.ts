/** A checkout outlives its order, so money can come for one that has expired or been replaced. */
import type { Database } from '../../db/tables.ts';
import { LockedOrder } from '../orders/locked-order.ts';
import { courseIdsOf } from '../orders/read.ts';
import { findCode, lockCodes, takeUse } from '../promo/store.ts';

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
  await lockCodes(
    db,
    country,
    [row, ...chain].flatMap((each) => each.promo_code ?? []),
  );

  // The basket has now been paid for, so the order that replaced this one is not needed.
  for (const { id } of chain.filter(({ status }) => status === 'open')) {
    const successor = await LockedOrder.find(db, { id, country }, now);
    if (successor?.row.status === 'open') await successor.close('expired', row.number);
  }
  if (paid.some((other) => courseIdsOf(other).some((id) => courseIdsOf(row).includes(id))))
    await order.flag('paidTwice');

  if (!promo_code || !(await findCode(db, country, promo_code))) return true;
  if (await takeUse(db, country, promo_code)) {
    await order.set({ holds_code: 1 });
    return true;
  }
  await order.flag('codeOverLimit');
  // A slow slip keeps the price that it was issued at. One basket does not get two orders out of one use.
  return !paid.some((other) => other.promo_code === promo_code);
}
