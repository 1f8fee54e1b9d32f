import type { OrderPart, OrderView } from '#src/contracts/orders.ts';
import type { BasketLine } from '#src/domain/basket.ts';
import { totalsOf } from '#src/domain/basket.ts';
import { stateOf, type Books, type OrderState, type PartState } from '#src/domain/books.ts';
import { formatDate } from '#src/domain/dates.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Snapshot } from '#src/content/snapshot.ts';
import type { Database } from '../../db/tables.ts';
import { Refusal } from '../../http/refusal.ts';
import { payUrl } from '../addresses.ts';
import type { OrderRow, PartRow, PaymentRow, RefundRow } from '../tables.ts';

export type Part = PartRow & PartState;

interface Rows {
  order: OrderRow;
  parts: PartRow[];
  payments: PaymentRow[];
  refunds: RefundRow[];
}

export interface Ledger extends Rows {
  parts: Part[];
  state: OrderState;
}

export function linesOf(order: Pick<OrderRow, 'lines'>): BasketLine[] {
  return JSON.parse(order.lines) as BasketLine[];
}

export function courseIdsOf({ course_ids }: Pick<OrderRow, 'course_ids'>): number[] {
  return JSON.parse(course_ids) as number[];
}

export function courseNamesOf(order: Pick<OrderRow, 'lines'>): string[] {
  return linesOf(order).flatMap(({ name, includes }) => [name, ...includes]);
}

/** The courses that a person's orders give access to now. */
export async function coursesOpenedFor(db: Database, email: string): Promise<Set<number>> {
  const orders = await db
    .selectFrom('orders')
    .select('course_ids')
    .where('email', '=', email)
    .where('has_access', '=', 1)
    .execute();
  return new Set(orders.flatMap(courseIdsOf));
}

/** The rows, as the rules of the books read them. */
export function booksOf({ order, parts, payments, refunds }: Rows): Books {
  return {
    ...{ status: order.status, currency: order.currency, earlyAccess: order.early_access === 1, parts },
    payments: payments.map((payment) => ({
      ...payment,
      providerId: payment.provider_id,
      refunds: refunds.filter(({ payment_id }) => payment_id === payment.id),
    })),
  };
}

type RowsOfOrders = Omit<Rows, 'order'>;

async function rowsOf(db: Database, ids: string[]): Promise<RowsOfOrders> {
  const parts = await db
    .selectFrom('order_parts')
    .selectAll()
    .where('order_id', 'in', ids)
    .orderBy('number')
    .execute();
  const payments = await db
    .selectFrom('payments')
    .selectAll()
    .where('order_id', 'in', ids)
    .orderBy('created_at')
    .orderBy('part')
    .orderBy('provider_id')
    .execute();
  const refunds = payments.length
    ? await db.selectFrom('refunds').selectAll().where('order_id', 'in', ids).orderBy('created_at').execute()
    : [];
  return { parts, payments, refunds };
}

function ledgerAmong(rows: RowsOfOrders, order: OrderRow): Ledger {
  const isOwn = ({ order_id }: { order_id: string }): boolean => order_id === order.id;
  const [parts, payments, refunds] = [
    rows.parts.filter(isOwn),
    rows.payments.filter(isOwn),
    rows.refunds.filter(isOwn),
  ];
  const state = stateOf(booksOf({ order, parts, payments, refunds }));
  const withState = (part: PartRow, index: number): Part[] =>
    state.parts[index] ? [{ ...part, ...state.parts[index] }] : [];
  return { order, parts: parts.flatMap(withState), payments, refunds, state };
}

export async function ledgerOf(db: Database, order: OrderRow): Promise<Ledger> {
  return ledgerAmong(await rowsOf(db, [order.id]), order);
}

/** Of one order or more, in as many queries as one ledger takes. */
export async function ledgersOf(db: Database, orders: OrderRow[]): Promise<Ledger[]> {
  const ids = orders.map(({ id }) => id);
  const rows = await rowsOf(db, ids);
  return orders.map((order) => ledgerAmong(rows, order));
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
  return order.status === 'open' && part.due > 0;
}

export function hasRemovedCourse(order: OrderRow, { courses }: Snapshot): boolean {
  return linesOf(order).some((line) => !courses.some(({ id }) => id === line.id));
}

/** A buyer who has begun to pay may finish, whatever has left the catalogue since. */
export function isOffSale({ order, state }: Ledger, snapshot: Snapshot): boolean {
  return ['requested', 'open'].includes(order.status) && !state.held && hasRemovedCourse(order, snapshot);
}

export function partViewOf(
  country: CountrySettings,
  order: OrderRow,
  part: Part,
): OrderPart & { due: number } {
  const { number, amount, status, due } = part;
  return {
    ...{ number, amount, status, due },
    dueDate: part.due_at ? formatDate(part.due_at, country.timeZone) : undefined,
    payUrl: isPayable(order, part) ? payUrl(country, order.id, number) : undefined,
  };
}

export function viewOf(country: CountrySettings, { order, parts, state }: Ledger): OrderView {
  const { id, number, kind, status, currency } = order;
  const lines = linesOf(order);
  return {
    ...{ id, number, kind, status, currency, lines },
    ...totalsOf(lines),
    refunded: state.refunded,
    parts: parts.map((part) => partViewOf(country, order, part)),
  };
}
