/** What the follow-ups about orders ask of the books. */
import { isOpenForEnrolment } from '#src/content/offers.ts';
import type { BasketLine } from '#src/domain/basket.ts';
import { courseIdsAmong } from '../accounts/enrolments.ts';
import { courseIdsOf, ledgerOf, type Ledger } from '../billing/orders/read.ts';
import { checkOnReturn } from '../billing/payments/reconcile.ts';
import type { OrderRow } from '../billing/tables.ts';
import type { Database } from '../db/tables.ts';
import { addressesOf } from '../people/addresses.ts';
import type { Scene } from './reason.ts';

/** None for an erased buyer, or where an outside billing service has taken over and these books are out of date. */
export async function ledgerIn({ db, country }: Scene, id: string): Promise<Ledger | undefined> {
  if (country.api.billing) return undefined;
  const order = await db.selectFrom('orders').selectAll().where('id', '=', id).executeTakeFirst();
  return order?.email ? ledgerOf(db, order) : undefined;
}

/** A payment whose webhook was lost is otherwise found only hours later. */
export async function askProvider(scene: Scene, orderId: string, part: number): Promise<void> {
  const ledger = await ledgerIn(scene, orderId);
  if (!ledger) return;
  const parts = ledger.parts.filter(({ number }) => number === part);
  await checkOnReturn(scene, scene.country, { ...ledger, parts }, '');
}

export async function linesOnSale(
  { content, country, now }: Scene,
  lines: BasketLine[],
): Promise<BasketLine[]> {
  const { courses } = await content.of(country.code);
  return lines.filter((line) =>
    courses.some((course) => course.id === line.id && isOpenForEnrolment(course, now().getTime())),
  );
}

type Rival = Pick<OrderRow, 'id' | 'has_access' | 'created_at'>;

/** The person's other orders for one of its courses. Its chain has those made after correcting the address. */
async function rivalsOf(db: Database, order: OrderRow): Promise<Rival[]> {
  const addresses = await addressesOf(db, order.email);
  const others = await db
    .selectFrom('orders')
    .select(['id', 'has_access', 'created_at', 'course_ids'])
    .where((other) => other('email', 'in', addresses).or('chain', '=', order.chain))
    .execute();
  const wanted = courseIdsOf(order);
  return others.filter(
    (other) => other.id !== order.id && courseIdsOf(other).some((id) => wanted.includes(id)),
  );
}

/** The person has one of its courses by now, or has made a newer order for one. */
export async function hasMovedOn(db: Database, order: OrderRow): Promise<boolean> {
  const rivals = await rivalsOf(db, order);
  if (rivals.some((other) => other.has_access || other.created_at > order.created_at)) return true;
  const enrolments = await db
    .selectFrom('users')
    .innerJoin('enrolments', 'user_id', 'users.id')
    .select('product')
    .where('email', 'in', await addressesOf(db, order.email))
    .execute();
  return courseIdsAmong(enrolments).some((id) => courseIdsOf(order).includes(id));
}

/** An earlier order for one of its courses has a slip pending, or some of its parts paid. */
export async function isBeingPaidElsewhere(db: Database, order: OrderRow): Promise<boolean> {
  const ids = (await rivalsOf(db, order)).map(({ id }) => id);
  if (!ids.length) return false;
  const payment = await db
    .selectFrom('payments')
    .select('id')
    .where('order_id', 'in', ids)
    .where('status', 'in', ['pending', 'approved'])
    .executeTakeFirst();
  return payment !== undefined;
}
