import type { OrderView } from '#src/contracts/orders.ts';
import type { BasketLine } from '#src/domain/basket.ts';
import { totalsOf } from '#src/domain/basket.ts';
import { formatDate } from '#src/domain/dates.ts';
import { partStatusOf, type PartStatus } from '#src/domain/payments.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Database } from '../../db/tables.ts';
import { Refusal } from '../../http/refusal.ts';
import { payUrl } from '../addresses.ts';
import type { OrderRow, PartRow, PaymentRow } from '../tables.ts';

export interface Part extends PartRow {
  status: PartStatus;
}

export interface Ledger {
  order: OrderRow;
  parts: Part[];
  payments: PaymentRow[];
}

export function linesOf(order: OrderRow): BasketLine[] {
  return JSON.parse(order.lines) as BasketLine[];
}

export function courseIdsOf({ course_ids }: Pick<OrderRow, 'course_ids'>): number[] {
  return JSON.parse(course_ids) as number[];
}

export function courseNamesOf(order: OrderRow): string[] {
  return linesOf(order).flatMap(({ name, includes }) => [name, ...includes]);
}

/** A payment of any other amount or currency is kept on the books, and pays for nothing. */
export function paysFor(payment: PaymentRow, part: PartRow, order: OrderRow): boolean {
  return (
    payment.part === part.number && payment.amount === part.amount && payment.currency === order.currency
  );
}

export async function ledgerOf(db: Database, order: OrderRow): Promise<Ledger> {
  const parts = await db
    .selectFrom('order_parts')
    .selectAll()
    .where('order_id', '=', order.id)
    .orderBy('number')
    .execute();
  const payments = await db
    .selectFrom('payments')
    .selectAll()
    .where('order_id', '=', order.id)
    .orderBy('created_at')
    .execute();
  const statusOf = (part: PartRow): PartStatus =>
    partStatusOf(payments.filter((payment) => paysFor(payment, part, order)).map(({ status }) => status));
  return { order, payments, parts: parts.map((part) => ({ ...part, status: statusOf(part) })) };
}

export async function findOrder(db: Database, country: CountrySettings, id: string): Promise<Ledger> {
  const order = await db
    .selectFrom('orders')
    .selectAll()
    .where('id', '=', id.toLowerCase())
    .where('country', '=', country.code)
    .executeTakeFirstOrThrow(() => new Refusal('notFound'));
  return ledgerOf(db, order);
}

export function isPayable(order: OrderRow, part: Part): boolean {
  return order.status === 'open' && part.status !== 'paid';
}

export function viewOf(country: CountrySettings, { order, parts }: Ledger): OrderView {
  const { id, number, kind, status, currency } = order;
  const lines = linesOf(order);
  return {
    ...{ id, number, kind, status, currency, lines },
    ...totalsOf(lines),
    parts: parts.map((part) => ({
      number: part.number,
      amount: part.amount,
      status: part.status,
      dueDate: part.due_at ? formatDate(part.due_at, country.timeZone) : undefined,
      payUrl: isPayable(order, part) ? payUrl(country, id, part.number) : undefined,
    })),
  };
}
