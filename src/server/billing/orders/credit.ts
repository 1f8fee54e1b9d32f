/** An order is given its campaigns and its consultant when its first money comes, and keeps them. */
import {
  creditOf,
  hasCampaign,
  NO_TOUCH,
  windowBefore,
  type Credit,
  type SaleCredit,
  type Tracking,
} from '#src/contracts/attribution.ts';
import type { Database } from '../../db/tables.ts';
import { trackedFormsOf } from '../../people/tracked-forms.ts';
import type { OrderRow } from '../tables.ts';
import type { LockedOrder } from './locked-order.ts';

/** An order that nobody has paid has none yet. */
export function storedCredit({ credit }: Pick<OrderRow, 'credit'>): SaleCredit {
  return credit
    ? (JSON.parse(credit) as SaleCredit)
    : { first: NO_TOUCH, last: NO_TOUCH, consultantId: null };
}

async function campaignsOf(db: Database, order: OrderRow, soldAt: string): Promise<Credit> {
  const since = windowBefore(order.created_at);
  const forms = order.email
    ? await trackedFormsOf(db, order.email, since)
    : [{ tracking: JSON.parse(order.tracking) as Tracking, createdAt: order.created_at }];
  const before = forms.filter(({ createdAt }) => createdAt <= soldAt || createdAt <= order.created_at);
  return creditOf(before, since);
}

async function consultantOf(db: Database, { consultant_id, email }: OrderRow): Promise<string | null> {
  if (consultant_id) return consultant_id;
  const person = await db
    .selectFrom('person_addresses')
    .innerJoin('people', 'people.id', 'person_id')
    .select('people.consultant_id')
    .where('person_addresses.email', '=', email)
    .executeTakeFirst();
  return person?.consultant_id ?? null;
}

export async function creditSale(order: LockedOrder): Promise<void> {
  const { db, row, now } = order;
  const credit: SaleCredit = {
    ...(await campaignsOf(db, row, now.toISOString())),
    consultantId: await consultantOf(db, row),
  };
  await order.set({ credit: JSON.stringify(credit) });
}

/**
 * A merge gives a sale that had no campaign one from the other record, and undoing the merge takes it back.
 * A sale that had a campaign keeps it.
 */
export async function reviewCredit(db: Database, addresses: { email: string }[]): Promise<void> {
  const sales = await db
    .selectFrom('orders')
    .selectAll()
    .select((order) =>
      order
        .selectFrom('payments')
        .select(({ fn }) => fn.min('approved_at').as('first'))
        .whereRef('order_id', '=', 'orders.id')
        .as('sold_at'),
    )
    .where(
      'email',
      'in',
      addresses.map(({ email }) => email),
    )
    .where('credit', 'is not', null)
    .execute();
  for (const sale of sales) {
    const stored = storedCredit(sale);
    if (hasCampaign(stored) && !stored.isFromMerge) continue;
    const found = await campaignsOf(db, sale, sale.sold_at ?? sale.paid_at ?? sale.created_at);
    const credit = JSON.stringify({ ...stored, ...found, isFromMerge: true } satisfies SaleCredit);
    await db.updateTable('orders').set({ credit }).where('id', '=', sale.id).execute();
  }
}
