/**
 * A code's uses. A paid order spends one. An unpaid order only holds one, until its own hour is up,
 * and all the unpaid orders of one mailbox hold the same one.
 */
import type { CountryCode } from '#src/domain/countries.ts';
import { mailboxOf } from '#src/domain/email.ts';
import type { Database } from '../../db/tables.ts';
import type { LockedOrder } from '../orders/locked-order.ts';
import { countUse, lockCode } from './store.ts';

export interface Hold {
  orderId: string;
  mailbox: string;
}

export async function holdsOn(db: Database, country: CountryCode, code: string, now: Date): Promise<Hold[]> {
  const orders = await db
    .selectFrom('orders')
    .select(['id', 'email'])
    .where((order) => order.and({ country, promo_code: code, status: 'open', holds_code: 0 }))
    .where('expires_at', '>', now.toISOString())
    .execute();
  return orders.map(({ id, email }) => ({ orderId: id, mailbox: mailboxOf(email) }));
}

export function usesHeld(holds: Hold[], exceptMailbox?: string): number {
  return new Set(holds.map(({ mailbox }) => mailbox).filter((mailbox) => mailbox !== exceptMailbox)).size;
}

async function hasHadUse({ db, row }: LockedOrder): Promise<boolean> {
  const paid = await db
    .selectFrom('orders')
    .select(['email', 'chain'])
    .where((other) => other.and({ country: row.country, promo_code: row.promo_code, holds_code: 1 }))
    .execute();
  return paid.some(({ email, chain }) => chain === row.chain || mailboxOf(email) === mailboxOf(row.email));
}

/**
 * Counts a paid order's use, once. Past the limit, a slow slip keeps the price that it was issued at and is
 * flagged. The answer is false only when one person would get two orders out of one use, which staff can allow.
 */
export async function spendUse(order: LockedOrder, { isAllowed = false } = {}): Promise<boolean> {
  const { db, row } = order;
  const code = row.promo_code && !row.holds_code && (await lockCode(db, row.country, row.promo_code));
  if (!code) return true;
  if (code.used >= (code.usage_limit ?? Infinity)) {
    await order.flag('codeOverLimit');
    if (!isAllowed && (await hasHadUse(order))) return false;
  }
  await countUse(db, row.country, code.code, 1);
  await order.set({ holds_code: 1 });
  return true;
}
