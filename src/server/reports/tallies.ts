import type { CountedSale } from '#src/contracts/back-office.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { storedCredit } from '../billing/orders/credit.ts';
import type { OrderRow, PaymentRow } from '../billing/tables.ts';
import type { Database } from '../db/tables.ts';
import type { Period } from './period.ts';

function campaignIn(sale: Pick<OrderRow, 'credit'>): string {
  return storedCredit(sale).last.campaign;
}

/** The orders that were paid in full in the period, whatever became of them. Free ones are left out. */
export function paidOrders(
  db: Database,
  country: CountryCode,
  { start, end }: Period,
): Promise<(OrderRow & { paid_at: string })[]> {
  return db
    .selectFrom('orders')
    .selectAll()
    .where('country', '=', country)
    .where('paid_at', '>=', start)
    .where('paid_at', '<', end)
    .where('total', '>', 0)
    .orderBy('paid_at')
    .orderBy('id')
    .$narrowType<{ paid_at: string }>()
    .execute();
}

/** An order counts on the day that it was paid in full, and for as long as it stays paid. */
export async function ordersIn(...day: Parameters<typeof paidOrders>): Promise<CountedSale[]> {
  const orders = (await paidOrders(...day)).filter(({ status }) => status === 'paid');
  return orders.map(({ id, number, name, total, paid_at, credit }) => ({
    ...{ id, orderId: id, number, name, amount: total, refunded: 0, paidAt: paid_at },
    ...{ campaign: campaignIn({ credit }), leads: 0, orders: 1, revenue: 0 },
  }));
}

export type ReceivedPayment = Pick<OrderRow, 'number' | 'name' | 'email' | 'lines' | 'currency' | 'credit'> &
  Pick<
    PaymentRow,
    'id' | 'order_id' | 'part' | 'provider' | 'provider_id' | 'status' | 'amount' | 'refunded' | 'fee'
  > & { approved_at: string };

/** One in another currency than its order's pays for nothing, and is left out. */
export async function receivedPayments(
  db: Database,
  country: CountryCode,
  { start, end }: Period,
): Promise<ReceivedPayment[]> {
  const payments = await db
    .selectFrom('payments')
    .innerJoin('orders', 'orders.id', 'payments.order_id')
    .select(['payments.id', 'order_id', 'part', 'provider', 'provider_id', 'payments.status'])
    .select(['amount', 'refunded', 'fee', 'approved_at'])
    .select(['number', 'name', 'email', 'lines', 'orders.currency', 'country', 'credit'])
    .where('approved_at', '>=', start)
    .where('approved_at', '<', end)
    .whereRef('payments.currency', '=', 'orders.currency')
    .orderBy('approved_at')
    .orderBy('payments.id')
    .$narrowType<{ approved_at: string }>()
    .execute();
  // Told the country, SQLite would start from all of its orders and not from the day's payments.
  return payments.filter((payment) => payment.country === country);
}

/** Money counts on the day that it was paid, less what went back. */
export async function paymentsIn(...day: Parameters<typeof receivedPayments>): Promise<CountedSale[]> {
  const payments = await receivedPayments(...day);
  return payments.map(({ id, order_id, number, name, amount, refunded, approved_at, credit }) => ({
    ...{ id, orderId: order_id, number, name, amount, refunded, paidAt: approved_at },
    ...{ campaign: campaignIn({ credit }), leads: 0, orders: 0, revenue: amount - refunded },
  }));
}

/** Consultants are given people and not forms, so theirs are counted by each person's first day and campaign. */
export function newPeople(
  db: Database,
  country: CountryCode,
  { start, end }: Period,
): Promise<{ consultant_id: string | null; campaign: string; leads: number }[]> {
  return db
    .selectFrom('people')
    .select(({ fn }) => ['consultant_id', 'campaign', fn.countAll<number>().as('leads')])
    .where('created_at', '>=', start)
    .where('created_at', '<', end)
    .where('country', '=', country)
    .groupBy(['consultant_id', 'campaign'])
    .execute();
}
