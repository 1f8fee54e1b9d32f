import type { CountedSale, Figures } from '#src/contracts/back-office.ts';
import { campaignOf } from '#src/contracts/complete-tracking.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Database } from '../db/tables.ts';

export type Tally = Figures & { campaign: string };

type Period = Record<'start' | 'end', string>;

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

/** An order counts on the day that it was paid in full, and for as long as it stays paid. */
export async function ordersIn(
  db: Database,
  country: CountryCode,
  { start, end }: Period,
): Promise<CountedSale[]> {
  const orders = await db
    .selectFrom('orders')
    .select(['id', 'number', 'name', 'total', 'paid_at', 'tracking'])
    .where('country', '=', country)
    .where('paid_at', '>=', start)
    .where('paid_at', '<', end)
    .where('status', '=', 'paid')
    .where('total', '>', 0)
    .orderBy('paid_at')
    .orderBy('id')
    .$narrowType<{ paid_at: string }>()
    .execute();
  return orders.map(({ id, number, name, total, paid_at, tracking }) => ({
    ...{ id, orderId: id, number, name, amount: total, refunded: 0, paidAt: paid_at },
    ...{ campaign: campaignIn(tracking), leads: 0, orders: 1, revenue: 0 },
  }));
}

/** Money counts on the day that it was paid, less what went back. */
export async function paymentsIn(
  db: Database,
  country: CountryCode,
  { start, end }: Period,
): Promise<CountedSale[]> {
  const payments = await db
    .selectFrom('payments')
    .innerJoin('orders', 'orders.id', 'payments.order_id')
    .select(['payments.id', 'order_id', 'amount', 'refunded', 'approved_at'])
    .select(['number', 'name', 'country', 'tracking'])
    .where('approved_at', '>=', start)
    .where('approved_at', '<', end)
    .whereRef('payments.currency', '=', 'orders.currency')
    .orderBy('approved_at')
    .orderBy('payments.id')
    .$narrowType<{ approved_at: string }>()
    .execute();
  // Told the country, SQLite would start from all of its orders and not from the day's payments.
  return payments
    .filter((payment) => payment.country === country)
    .map(({ id, order_id, number, name, amount, refunded, approved_at, tracking }) => ({
      ...{ id, orderId: order_id, number, name, amount, refunded, paidAt: approved_at },
      ...{ campaign: campaignIn(tracking), leads: 0, orders: 0, revenue: amount - refunded },
    }));
}
