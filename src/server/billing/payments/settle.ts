import { orderStatusAfter } from '#src/domain/payments.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Letterhead } from '../../mail/compose.ts';
import { grantAccess, withdrawAccess } from '../orders/access.ts';
import type { LockedOrder } from '../orders/locked-order.ts';
import { ledgerOf } from '../orders/read.ts';
import { admitLate } from './late.ts';

/** Brings an order's status and its access into line with its payments. Doing it twice changes nothing. */
export async function settle(
  order: LockedOrder,
  country: CountrySettings,
  letterhead: Letterhead,
): Promise<void> {
  const { parts } = await ledgerOf(order.db, order.row);
  const paidParts = parts.filter(({ status }) => status === 'paid').length;

  const before = order.row.status;
  const status = orderStatusAfter(before, paidParts, parts.length);
  if (before === 'expired' && status !== before) {
    if (!(await admitLate(order))) return;
    await order.set({ expires_at: null });
  }
  if (status !== before) await order.moveTo(status);

  // The buyer has been erased, and their account with them.
  if (!order.row.email) return;

  const isEarned = status === 'paid' || (status === 'open' && order.row.early_access === 1 && paidParts > 0);
  if (isEarned && !order.row.has_access) await grantAccess(order, country, letterhead);
  if (!isEarned && order.row.has_access) await withdrawAccess(order, country);
}
