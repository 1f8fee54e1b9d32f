import type { Snapshot } from '#src/content/snapshot.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { productsOf } from '../../accounts/enrolments.ts';
import { conversionMessages } from '../../outbox/conversion-messages.ts';
import { enqueue } from '../../outbox/queue.ts';
import { grantAccess, withdrawAccess } from '../orders/access.ts';
import { creditSale } from '../orders/credit.ts';
import type { LockedOrder } from '../orders/locked-order.ts';
import { coursesOpenedFor, ledgerOf, linesOf } from '../orders/read.ts';
import { spendUse } from '../promo/uses.ts';
import { admitLate } from './late.ts';

/** Whether the buyer already has a course that this order charges for: by another order, or from staff. */
async function paysForOwnedCourse({ db, row }: LockedOrder): Promise<boolean> {
  const courseIds = linesOf(row).flatMap(({ id, total }) => (total ? id : []));
  if (!courseIds.length) return false;
  // An outside learning platform keeps its own enrolments, so the orders are asked too.
  const opened = await coursesOpenedFor(db, row.email);
  const enrolled = await db
    .selectFrom('enrolments')
    .innerJoin('users', 'users.id', 'user_id')
    .select('product')
    .where('email', '=', row.email)
    .where('product', 'in', productsOf({ courseIds }))
    .execute();
  return enrolled.length > 0 || courseIds.some((id) => opened.has(id));
}

/** Once in an order's life, whatever number of parts, webhooks and servers it took. */
async function markPaid(order: LockedOrder, country: CountrySettings): Promise<void> {
  const { id, email, total } = order.row;
  await order.set({ paid_at: order.now.toISOString() });
  if (email && total)
    await enqueue(order.db, conversionMessages(country, { kind: 'purchase', id, email }), order.now);
}

/** Stores the status, flag and access that the books give. Doing it twice changes nothing. */
export async function settle(
  order: LockedOrder,
  country: CountrySettings,
  snapshot: Snapshot,
): Promise<void> {
  const { state, payments } = await ledgerOf(order.db, order.row);
  const { status, hasAccess, concerns } = state;
  const isSold = status === 'paid' || payments.some(({ approved_at }) => approved_at);
  if (isSold && !order.row.credit) await creditSale(order);
  await order.follow(concerns);

  const before = order.row.status;
  if (before === 'expired' && (status === 'open' || status === 'paid')) {
    if (!(await admitLate(order))) return;
    await order.set({ expires_at: null });
  }
  // Its payment is kept for staff to accept or refund, as a late one's is.
  if (before === 'open' && status === 'paid' && !(await spendUse(order))) return order.close('expired');
  if (status !== before) await order.moveTo(status);
  if (status === 'paid' && !order.row.paid_at) await markPaid(order, country);

  // The buyer has been erased, and their account with them.
  if (!order.row.email) return;

  if (hasAccess && !order.row.has_access) {
    if (await paysForOwnedCourse(order)) await order.flag('alreadyOwned');
    await grantAccess(order, country, snapshot);
  }
  if (!hasAccess && order.row.has_access) await withdrawAccess(order, country);
}
