import type { Figures } from '#src/contracts/back-office.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Database } from '../db/tables.ts';
import { campaignOf } from '../leads/lookup.ts';

export type Tally = Figures & { campaign: string };

type Period = Record<'start' | 'end', string>;

async function leadsIn(db: Database, country: CountryCode, { start, end }: Period): Promise<Tally[]> {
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

/** Money counts on the day that it was paid, less its refunds. An order counts once, at its first payment. */
async function salesIn(db: Database, country: CountryCode, { start, end }: Period): Promise<Tally[]> {
  const payments = await db
    .selectFrom('payments')
    .innerJoin('orders', 'orders.id', 'payments.order_id')
    .select(['payments.id', 'amount', 'refunded', 'country', 'tracking'])
    .select((row) =>
      row
        .selectFrom('payments as paid')
        .select('paid.id')
        .whereRef('paid.order_id', '=', 'orders.id')
        .where('paid.approved_at', 'is not', null)
        .orderBy('paid.approved_at')
        .orderBy('paid.id')
        .limit(1)
        .as('firstId'),
    )
    .where('approved_at', '>=', start)
    .where('approved_at', '<', end)
    .whereRef('payments.currency', '=', 'orders.currency')
    .execute();
  // Told the country, SQLite would start from all of its orders and not from the day's payments.
  return payments
    .filter((payment) => payment.country === country)
    .map(({ id, firstId, amount, refunded, tracking }) => ({
      campaign: campaignOf(JSON.parse(tracking) as Record<string, string>),
      leads: 0,
      orders: id === firstId ? 1 : 0,
      revenue: amount - refunded,
    }));
}

/** What came in between two instants. A campaign may have several tallies, which add up. */
export async function tallies(db: Database, country: CountryCode, period: Period): Promise<Tally[]> {
  return [...(await leadsIn(db, country, period)), ...(await salesIn(db, country, period))];
}
