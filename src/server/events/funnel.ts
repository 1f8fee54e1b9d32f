/** From an event's registrations to its sales. Addresses that staff have merged count as one person. */
import { sql } from 'kysely';
import type { Funnel } from '#src/contracts/events-admin.ts';
import { salesWindowOf } from '#src/domain/event-status.ts';
import type { Database } from '../db/tables.ts';
import { keyOf, type Listing } from './listing.ts';

type Window = Funnel['window'];

async function stepsOf(
  db: Database,
  listing: Listing,
): Promise<Pick<Funnel, 'registered' | 'came' | 'sawOffer'>> {
  const person = sql`coalesce(person_id, attendees.email)`;
  return db
    .selectFrom('attendees')
    .leftJoin('person_addresses', 'person_addresses.email', 'attendees.email')
    .select([
      sql<number>`count(distinct ${person})`.as('registered'),
      sql<number>`count(distinct case when came_at is not null then ${person} end)`.as('came'),
      sql<number>`count(distinct case when saw_offer_at is not null then ${person} end)`.as('sawOffer'),
    ])
    .where((row) => row.and(keyOf(listing)))
    .where((row) => row('status', '=', 'registered').or('came_at', 'is not', null))
    .executeTakeFirstOrThrow();
}

interface Sale {
  orderId: string;
  person: string;
  amount: number;
  came_at: string | null;
  saw_offer_at: string | null;
}

/** The orders whose first payment fell in the window, once for each registration of their buyer. */
function salesOf(db: Database, listing: Listing, { from, until }: Window): Promise<Sale[]> {
  const { country, event_id } = keyOf(listing);
  const paidThen = db
    .selectFrom('payments')
    .select('order_id')
    .where('approved_at', '>=', from)
    .where('approved_at', '<', until);
  const orders = db
    .selectFrom('payments')
    .innerJoin('orders', 'orders.id', 'order_id')
    .select(['orders.id', 'email', 'country', 'orders.status'])
    .select(sql<number>`cast(sum(amount - refunded) as bigint)`.as('amount'))
    .where('order_id', 'in', paidThen)
    .where('approved_at', 'is not', null)
    .whereRef('payments.currency', '=', 'orders.currency')
    .groupBy('orders.id')
    .having(({ fn }) => fn.min('approved_at'), '>=', from);

  return (
    db
      .selectFrom(orders.as('sale'))
      .leftJoin('person_addresses as own', 'own.email', 'sale.email')
      .leftJoin('person_addresses as other', 'other.person_id', 'own.person_id')
      .innerJoin('attendees', (join) =>
        join
          .on('attendees.email', '=', sql<string>`coalesce(other.email, sale.email)`)
          .on('attendees.country', '=', country)
          .on('attendees.event_id', '=', event_id),
      )
      .select(['sale.id as orderId', 'amount', 'came_at', 'saw_offer_at'])
      .select(sql<string>`coalesce(own.person_id, sale.email)`.as('person'))
      .where('sale.country', '=', country)
      // An order in instalments is open until its last one.
      .where('sale.status', 'in', ['paid', 'open'])
      .where('amount', '>', 0)
      .where((row) => row('attendees.status', '=', 'registered').or('came_at', 'is not', null))
      .execute()
  );
}

export async function funnelOf(db: Database, listing: Listing): Promise<Funnel> {
  const [from, until] = salesWindowOf(listing.event.topics);
  const window = { from: new Date(from).toISOString(), until: new Date(until).toISOString() };
  const steps = await stepsOf(db, listing);
  const sales = await salesOf(db, listing, window);
  const buyers = (some: Sale[]): number => new Set(some.map(({ person }) => person)).size;
  const amounts = new Map(sales.map(({ orderId, amount }) => [orderId, amount]));

  return {
    ...steps,
    paid: buyers(sales),
    cameAndPaid: buyers(sales.filter(({ came_at }) => came_at)),
    sawOfferAndPaid: buyers(sales.filter(({ saw_offer_at }) => saw_offer_at)),
    revenue: amounts.values().reduce((sum, amount) => sum + amount, 0),
    window,
  };
}
