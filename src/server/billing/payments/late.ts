/** A checkout outlives its order, so money can come for one that has expired or been replaced. */
import { LockedOrder } from '../orders/locked-order.ts';
import { courseIdsOf } from '../orders/read.ts';
import { findCode, takeUse } from '../promo/store.ts';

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
