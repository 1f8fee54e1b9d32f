import type { Kysely } from 'kysely';
import { creditOf, windowBefore, type Tracking } from '#src/contracts/attribution.ts';
import { runStatements } from './statements.ts';

type Form = Record<'id' | 'email' | 'tracking' | 'created_at', string>;

interface Stored {
  leads: Form;
  attendees: Form;
  orders: Form & Record<'paid_at' | 'credit', string | null>;
  payments: { order_id: string; approved_at: string | null };
}

const CHANGES = `
alter table orders add column credit text;
create index attendees_by_time on attendees (country, created_at, id);
create table lead_counts (
  country text not null, kind text not null, starts_at text not null, total integer not null,
  newest_at text not null, by_first text not null, by_last text not null, primary key (country, kind, starts_at));
create table campaign_spend (
  id text primary key, country text not null, campaign text not null, first_day text not null,
  last_day text not null, amount bigint not null, fingerprint text not null, created_at text not null);
create index spend_by_day on campaign_spend (country, last_day);`;

/** Each sale gets the campaigns that its buyer had come by when its first money came. */
async function creditSales(db: Kysely<Stored>): Promise<void> {
  const orders = await db
    .selectFrom('orders')
    .leftJoin('payments', 'payments.order_id', 'orders.id')
    .select(({ fn }) => [
      'orders.id',
      'email',
      'orders.created_at',
      'paid_at',
      fn.min('approved_at').as('first'),
    ])
    .groupBy(['orders.id', 'email', 'orders.created_at', 'paid_at'])
    .execute();

  for (const { id, email, created_at, paid_at, first } of orders) {
    const soldAt = first ?? paid_at;
    if (!soldAt) continue;
    const forms = [];
    for (const table of ['leads', 'attendees', 'orders'] as const) {
      const rows = await db
        .selectFrom(table)
        .select(['tracking', 'created_at'])
        // An erased buyer's order has no address, and kept its own campaign.
        .where(email ? 'email' : 'id', '=', email || id)
        .where('created_at', '<=', soldAt > created_at ? soldAt : created_at)
        .execute();
      for (const row of rows)
        forms.push({ tracking: JSON.parse(row.tracking) as Tracking, createdAt: row.created_at });
    }
    const credit = JSON.stringify({ ...creditOf(forms, windowBefore(created_at)), consultantId: null });
    await db.updateTable('orders').set({ credit }).where('id', '=', id).execute();
  }
}

export async function up(db: Kysely<Stored>): Promise<void> {
  await runStatements(db, CHANGES);
  await creditSales(db);
}
