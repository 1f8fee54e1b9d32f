import type { CountedSale, Figures } from '#src/contracts/back-office.ts';
import { campaignOf } from '#src/contracts/complete-tracking.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { OrderRow, PaymentRow } from '../billing/tables.ts';
import type { Database } from '../db/tables.ts';

export type Tally = Figures & { campaign: string };

export type Period = Record<'start' | 'end', string>;

export async function leadsIn(db: Database, country: CountryCode, { start, end }: Period): Promise<Tally[]> {
  const leads = await db
    .selectFrom('leads')
    .select(({ fn }) => ['campaign', fn.countAll().as('count')])
    .where('country', '=', country)
    .where('created_at', '>=', start)
    .where('created_at', '<', end)
    .groupBy('campaign')
    .execute();
  return leads.map(({ campaign, count }) => ({ campaign, leads: Number(count), orders: 0, revenue: 0 }));
}

function campaignIn(tracking: string): string {
  return campaignOf(JSON.parse(tracking) as Record<string, string>);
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
  return orders.map(({ id, number, name, total, paid_at, tracking }) => ({
    ...{ id, orderId: id, number, name, amount: total, refunded: 0, paidAt: paid_at },
    ...{ campaign: campaignIn(tracking), leads: 0, orders: 1, revenue: 0 },
  }));
}

export type ReceivedPayment = Pick<
  OrderRow,
  'number' | 'name' | 'email' | 'lines' | 'currency' | 'tracking'
> &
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
    .select(['number', 'name', 'email', 'lines', 'orders.currency', 'country', 'tracking'])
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
  return payments.map(({ id, order_id, number, name, amount, refunded, approved_at, tracking }) => ({
    ...{ id, orderId: order_id, number, name, amount, refunded, paidAt: approved_at },
    ...{ campaign: campaignIn(tracking), leads: 0, orders: 0, revenue: amount - refunded },
  }));
}
