import { randomUUID } from 'node:crypto';
import type { Kysely } from 'kysely';
import { foldText } from '#src/domain/text.ts';
import { runStatements } from './statements.ts';

type Text<Names extends string> = Record<Names, string>;
type OptionalText<Names extends string> = Record<Names, string | null>;

type Payment = Text<'id' | 'order_id' | 'provider_id' | 'status' | 'created_at'> &
  Record<'part' | 'refunded', number>;
type Entry = Text<'order_id' | 'event' | 'note' | 'created_at'> &
  OptionalText<'actor' | 'idempotency_key'> & { position: number; amount: number | null };

interface Stored {
  orders: Text<'id' | 'status' | 'name' | 'email' | 'search'>;
  order_history: Entry;
  payments: Payment;
  refunds: Text<'id' | 'order_id' | 'payment_id' | 'status' | 'created_at'> &
    OptionalText<'effect' | 'actor' | 'idempotency_key' | 'check_at'> & { amount: number };
  audit_log: Text<'actor' | 'route' | 'target' | 'created_at'>;
}

const CHANGES = `
alter table orders add column search text default '' not null;
alter table orders add column paid_at text;
create index orders_by_payment on orders (country, paid_at);
update orders set paid_at = (
  select min(order_history.created_at) from order_history where order_id = orders.id and event = 'paid');
alter table order_parts add column waived bigint default 0 not null;
create index order_parts_by_checkout on order_parts (checkout_at);
alter table order_history add column actor text;
alter table payments add column chargeback text;
create table refunds (
  id text primary key, order_id text not null references orders (id),
  payment_id text not null references payments (id), amount bigint not null, status text not null, effect text,
  refusal text, actor text, provider_id text, idempotency_key text, check_at text, created_at text not null);
create index refunds_by_order on refunds (order_id);
create index refunds_to_check on refunds (check_at);`;

const AFTERWARDS = `
update order_history set event = 'refund' where event = 'payment.refunded';
-- A chargeback's outcome was never stored, and two cards were never added up, so the provider is asked again.
update payments set chargeback = 'open' where status = 'charged_back';
update order_parts set check_at = checkout_at
  where order_id in (select order_id from payments where chargeback = 'open')
  or order_id in (select id from orders where flag = 'wrongAmount');`;

async function fillSearch(db: Kysely<Stored>): Promise<void> {
  for (const { id, name, email } of await db.selectFrom('orders').select(['id', 'name', 'email']).execute())
    await db
      .updateTable('orders')
      .set({ search: foldText(`${name} ${email}`).trim() })
      .where('id', '=', id)
      .execute();
}

/** A payment that went back wholly used to end a paid order, and to leave its part due in any other. */
async function effectOf(db: Kysely<Stored>, payment: Payment, orderStatus: string): Promise<string> {
  if (payment.status !== 'refunded' || orderStatus === 'paid') return 'forgiven';
  if (orderStatus !== 'refunded') return 'dueAgain';
  const duplicate = await db
    .selectFrom('payments')
    .select('id')
    .where((other) => other.and({ order_id: payment.order_id, part: payment.part }))
    .where('status', 'in', ['approved', 'charged_back'])
    .executeTakeFirst();
  return duplicate ? 'forgiven' : 'endsOrder';
}

async function whoRefunded(db: Kysely<Stored>, payment: Payment, entry: Entry): Promise<string | null> {
  const audit = await db
    .selectFrom('audit_log')
    .select('actor')
    .where((row) => row.and({ route: 'POST /payments/:id/refunds', target: payment.id }))
    .where('created_at', '<=', entry.created_at)
    .orderBy('created_at', 'desc')
    .executeTakeFirst();
  return audit?.actor ?? null;
}

/**
 * The history had `refund` for staff's request, and `payment.refunded` for the provider's word on the same money.
 * Each refund becomes one row and one entry.
 */
async function carryRefunds(db: Kysely<Stored>, payment: Payment, orderStatus: string): Promise<void> {
  const { order_id } = payment;
  const entries = await db
    .selectFrom('order_history')
    .selectAll()
    .where((entry) => entry.and({ order_id, note: payment.provider_id }))
    .orderBy('position')
    .execute();
  const heard = entries.filter(({ event }) => event === 'payment.refunded');
  const key = { order_id, payment_id: payment.id, effect: await effectOf(db, payment, orderStatus) };
  const sumOf = (some: Entry[]): number => some.reduce((sum, { amount }) => sum + (amount ?? 0), 0);

  // A chargeback's figure hides the refunds before it.
  let left = payment.status === 'charged_back' ? sumOf(heard) : payment.refunded;
  for (const entry of entries.filter(({ event }) => event === 'refund')) {
    const { position, idempotency_key, created_at } = entry;
    const [amount, actor] = [sumOf([entry]), await whoRefunded(db, payment, entry)];
    const isDone = amount <= left;
    if (isDone) left -= amount;
    const state = isDone ? { status: 'done' } : { status: 'processing', check_at: created_at };
    await db
      .insertInto('refunds')
      .values({ ...key, ...state, id: randomUUID(), amount, actor, idempotency_key, created_at })
      .execute();

    const duplicate = heard.findIndex((each) => each.amount === amount);
    const dropped = isDone ? (duplicate < 0 ? undefined : heard.splice(duplicate, 1)[0]) : entry;
    await db
      .updateTable('order_history')
      .set({ actor })
      .where((row) => row.and({ order_id, position }))
      .execute();
    if (dropped)
      await db
        .deleteFrom('order_history')
        .where((row) => row.and({ order_id, position: dropped.position }))
        .execute();
  }

  if (!left) return;
  const { created_at } = heard.at(-1) ?? payment;
  await db
    .insertInto('refunds')
    .values({ ...key, id: randomUUID(), amount: left, status: 'done', created_at })
    .execute();
}

export async function up(db: Kysely<Stored>): Promise<void> {
  await runStatements(db, CHANGES);
  await fillSearch(db);

  const touched = await db
    .selectFrom('payments')
    .innerJoin('orders', 'orders.id', 'payments.order_id')
    .selectAll('payments')
    .select('orders.status as orderStatus')
    .where((row) =>
      row('refunded', '>', 0).or(
        'order_id',
        'in',
        row.selectFrom('order_history').select('order_id').where('event', '=', 'refund'),
      ),
    )
    .execute();
  for (const { orderStatus, ...payment } of touched) await carryRefunds(db, payment, orderStatus);
  await runStatements(db, AFTERWARDS);
}
