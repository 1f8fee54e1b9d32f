/** What a new order does to the ones before it. Only a browser that knows an order's id can end that order. */
import { mailboxOf } from '#src/domain/email.ts';
import { promoMessages } from '#src/i18n/messages/promo.ts';
import { Refusal } from '../../http/refusal.ts';
import { lockCode } from '../promo/store.ts';
import { holdsOn, usesHeld } from '../promo/uses.ts';
import type { OrderRow } from '../tables.ts';
import { LockedOrder } from './locked-order.ts';
import { courseIdsOf, ledgerOf } from './read.ts';

interface Previous {
  order: LockedOrder;
  /** A slip that may be paid at any moment. */
  isAwaited: boolean;
}

async function unpaidOrder({ db, row, now }: LockedOrder, id: string): Promise<Previous | undefined> {
  const order = id ? await LockedOrder.find(db, { id, country: row.country }, now) : undefined;
  if (order?.row.kind !== 'basket' || !['open', 'expired'].includes(order.row.status)) return undefined;
  const { parts } = await ledgerOf(db, order.row);
  return { order, isAwaited: parts.some(({ status }) => status === 'pending') };
}

export function haveSameCourses(one: OrderRow, other: OrderRow): boolean {
  return !new Set(courseIdsOf(one)).symmetricDifference(new Set(courseIdsOf(other))).size;
}

/** The same courses for the same person. Another address is a correction, unless a slip was issued for the first. */
function isRepeat(row: OrderRow, { order, isAwaited }: Previous): boolean {
  return (
    haveSameCourses(row, order.row) && (!isAwaited || mailboxOf(row.email) === mailboxOf(order.row.email))
  );
}

async function replace(order: LockedOrder, previous: LockedOrder): Promise<void> {
  await order.set({ chain: previous.row.chain });
  if (previous.row.status === 'open') await previous.close('expired', order.row.number);
}

/** The code's row stays locked until the commit, so two buyers cannot both hold the last use. */
async function holdUse(order: LockedOrder, code: string, previous: Previous | undefined): Promise<void> {
  const { db, row, now } = order;
  const stored = await lockCode(db, row.country, code);
  if (!stored?.usage_limit) return;
  const left = stored.usage_limit - stored.used;
  if (left < 1) throw new Refusal('soldOut', { message: (locale) => promoMessages(locale).exhausted });

  let holds = (await holdsOn(db, row.country, code, now)).filter(({ orderId }) => orderId !== row.id);
  const others = holds.filter(({ orderId }) => orderId !== previous?.order.row.id);
  // The last use moves on from this browser's previous order, which could then not be paid as well.
  if (previous && !previous.isAwaited && others.length < holds.length && usesHeld(holds) >= left) {
    await replace(order, previous.order);
    holds = others;
  }
  if (usesHeld(holds, mailboxOf(row.email)) >= left)
    throw new Refusal('soldOut', { message: (locale) => promoMessages(locale).heldByOthers });
}

export async function followOn(order: LockedOrder, previousId: string): Promise<void> {
  const previous = await unpaidOrder(order, previousId);
  if (previous && isRepeat(order.row, previous)) await replace(order, previous.order);
  if (order.row.promo_code) await holdUse(order, order.row.promo_code, previous);
}
