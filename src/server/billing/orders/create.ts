import { hash, randomUUID } from 'node:crypto';
import { totalsOf, type BasketLine } from '#src/domain/basket.ts';
import { splitAmount } from '#src/domain/money.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Snapshot } from '#src/content/snapshot.ts';
import type { Database } from '../../db/tables.ts';
import { Refusal } from '../../http/refusal.ts';
import { readableId } from '../readable-id.ts';
import type { OrderRow } from '../tables.ts';
import { LockedOrder, searchTextOf } from './locked-order.ts';

/** A request to create an order, as a repeat of it is recognised. */
export type Attempt = Pick<OrderRow, 'country' | 'idempotency_key' | 'fingerprint'>;

export interface NewOrder {
  attempt: Attempt;
  lines: BasketLine[];
  partCount: number;
  columns: Pick<OrderRow, 'kind' | 'status' | 'name' | 'email' | 'phone' | 'currency'> & Partial<OrderRow>;
}

export function attemptOf(country: CountrySettings, key: string | undefined, asked: unknown): Attempt {
  const fingerprint = hash('sha256', JSON.stringify(asked), 'base64url');
  return { country: country.code, idempotency_key: key ?? randomUUID(), fingerprint };
}

/** The order that the same request already made. */
export async function earlierOrder(
  db: Database,
  { fingerprint, ...key }: Attempt,
): Promise<OrderRow | undefined> {
  const order = await db
    .selectFrom('orders')
    .selectAll()
    .where((row) => row.and(key))
    .executeTakeFirst();
  if (order && order.fingerprint !== fingerprint) throw new Refusal('keyReused');
  return order;
}

/** A CMS names a bundle's courses and gives no ids. */
export function enrolledIds(
  lines: Pick<BasketLine, 'id' | 'includes'>[],
  { courses }: Pick<Snapshot, 'courses'>,
): number[] {
  const bundled = new Set(lines.flatMap(({ includes }) => includes));
  return [...new Set([...lines, ...courses.filter(({ name }) => bundled.has(name))].map(({ id }) => id))];
}

/** Call it in a transaction. Undefined when a duplicate request got there first. */
export async function insertOrder(
  transaction: Database,
  { attempt, lines, partCount, columns }: NewOrder,
  snapshot: Snapshot,
  now: Date,
): Promise<LockedOrder | undefined> {
  const { total } = totalsOf(lines);
  const row = await transaction
    .insertInto('orders')
    .values({
      id: randomUUID(),
      number: readableId(8),
      total,
      lines: JSON.stringify(lines),
      course_ids: JSON.stringify(enrolledIds(lines, snapshot)),
      chain: randomUUID(),
      tracking: '{}',
      holds_code: 0,
      early_access: 0,
      has_access: 0,
      created_at: now.toISOString(),
      search: searchTextOf(columns),
      ...attempt,
      ...columns,
    })
    .onConflict((conflict) => conflict.columns(['country', 'idempotency_key']).doNothing())
    .returningAll()
    .executeTakeFirst();
  if (!row) return undefined;

  // With nothing to pay there is no part, and no provider ever hears of the order.
  if (total) {
    const parts = splitAmount(total, partCount).map((amount, index) => ({
      order_id: row.id,
      number: index + 1,
      amount,
    }));
    await transaction.insertInto('order_parts').values(parts).execute();
  }
  const order = new LockedOrder(transaction, row, now);
  await order.record('created', { amount: total });
  return order;
}
