import { sql, type Kysely } from 'kysely';
import { creditOf, windowBefore, type TrackedForm, type Tracking } from '#src/contracts/attribution.ts';
import { runStatements } from './statements.ts';

type Form = Record<'id' | 'email' | 'tracking' | 'created_at', string>;

interface Stored {
  leads: Form;
  attendees: Form;
  orders: Form & Record<'paid_at' | 'credit', string | null>;
  payments: { order_id: string; approved_at: string | null };
}

interface Sale extends Omit<Form, 'tracking'> {
  soldAt: string;
}

const BATCH_SIZE = 500;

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

async function salesIn(db: Kysely<Stored>): Promise<Sale[]> {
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
  return orders.flatMap(({ first, paid_at, ...order }) => {
    const soldAt = first ?? paid_at;
    return soldAt ? { ...order, soldAt } : [];
  });
}

/** By address. An erased buyer's order has none and kept its own campaign, so it goes by its id. */
async function formsOf(db: Kysely<Stored>, sales: Sale[]): Promise<Map<string, Form[]>> {
  const emails = sales.flatMap(({ email }) => email || []);
  const erased = sales.flatMap(({ id, email }) => (email ? [] : id));
  const sources = [
    ['leads', 'email', emails],
    ['attendees', 'email', emails],
    ['orders', 'email', emails],
    ['orders', 'id', erased],
  ] as const;
  const forms: Form[][] = [];
  for (const [table, column, sought] of sources) {
    const stored = db.selectFrom(table).select(['id', 'email', 'tracking', 'created_at']);
    if (sought.length) forms.push(await stored.where(column, 'in', sought).execute());
  }
  return Map.groupBy(forms.flat(), ({ id, email }) => email || id);
}

/** Each sale gets the campaigns that its buyer had come by when its first money came. */
async function creditSales(db: Kysely<Stored>, sales: Sale[]): Promise<void> {
  const forms = await formsOf(db, sales);
  const credits = sales.map(({ id, email, created_at, soldAt }) => {
    const before = (forms.get(email || id) ?? [])
      .filter((form) => form.created_at <= soldAt || form.created_at <= created_at)
      .map((form): TrackedForm => ({
        tracking: JSON.parse(form.tracking) as Tracking,
        createdAt: form.created_at,
      }));
    const credit = { ...creditOf(before, windowBefore(created_at)), consultantId: null };
    return sql`(${id}, ${JSON.stringify(credit)})`;
  });
  await sql`
    with found (id, credit) as (values ${sql.join(credits)})
    update orders set credit = found.credit from found where orders.id = found.id`.execute(db);
}

export async function up(db: Kysely<Stored>): Promise<void> {
  await runStatements(db, CHANGES);
  const sales = await salesIn(db);
  while (sales.length) await creditSales(db, sales.splice(0, BATCH_SIZE));
}
