import { randomUUID } from 'node:crypto';
import { settleable } from '#src/domain/books.ts';
import type { LockedOrder } from '../orders/locked-order.ts';
import { booksOf, ledgerOf } from '../orders/read.ts';
import { spendUse } from '../promo/uses.ts';
import { billingRefusal } from '../refusals.ts';
import { admitLate } from './late.ts';

interface Settlement {
  reason: string;
  part: number | undefined;
  waive: boolean;
  actor: string;
  idempotencyKey: string | undefined;
}

/** Covers what is due with money that staff took themselves, or lets the buyer off it. Gives the amount. */
export async function settleByHand(order: LockedOrder, settlement: Settlement): Promise<number> {
  const { db, now, row } = order;
  const { reason, waive, actor, idempotencyKey } = settlement;
  const repeated = (await order.history()).filter(
    ({ idempotency_key }) => idempotency_key === idempotencyKey,
  );
  if (repeated.length) return repeated.reduce((sum, { amount }) => sum + (amount ?? 0), 0);

  const open = settleable(booksOf(await ledgerOf(db, row)));
  const owing = open?.filter(({ number }) => (settlement.part ?? number) === number);
  if (!owing || (settlement.part && !owing.length))
    throw billingRefusal('conflict', (t) => t.nothingToSettle);

  // Staff have the last word, also on a code that has run out.
  await spendUse(order, { isAllowed: true });
  if (row.status !== 'open') {
    await admitLate(order);
    await order.set({ expires_at: null });
    await order.moveTo('open', owing.length ? '' : reason, actor);
  }
  for (const { number, due } of owing) {
    if (waive) {
      await db
        .updateTable('order_parts')
        .set((part) => ({ waived: part('waived', '+', due) }))
        .where((part) => part.and({ order_id: row.id, number }))
        .execute();
    } else {
      const [id, at] = [randomUUID(), now.toISOString()];
      await db
        .insertInto('payments')
        .values({
          ...{ id, order_id: row.id, part: number, provider: 'manual', provider_id: id, status: 'approved' },
          ...{ amount: due, refunded: 0, currency: row.currency, approved_at: at, created_at: at },
        })
        .execute();
    }
    const entry = { part: number, amount: due, note: reason, actor, idempotency_key: idempotencyKey };
    await order.record(waive ? 'waived' : 'settledByHand', entry);
  }
  return owing.reduce((sum, { due }) => sum + due, 0);
}
