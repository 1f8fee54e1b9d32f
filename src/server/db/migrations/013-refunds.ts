import { randomUUID } from 'node:crypto';
import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { foldText } from '#src/domain/text.ts';

type Text<Names extends string> = Record<Names, string>;
type OptionalText<Names extends string> = Record<Names, string | null>;

type Payment = Text<'id' | 'order_id' | 'provider_id' | 'status' | 'created_at'> &
  OptionalText<'chargeback'> &
  Record<'part' | 'refunded', number>;
type Entry = Text<'order_id' | 'event' | 'note' | 'created_at'> &
  OptionalText<'actor' | 'idempotency_key'> & { position: number; amount: number | null };

interface Stored {
  orders: Text<'id' | 'status' | 'name' | 'email' | 'search'> & OptionalText<'paid_at' | 'flag'>;
  order_parts: Text<'order_id'> & OptionalText<'check_at' | 'checkout_at'>;
  order_history: Entry;
  payments: Payment;
  refunds: Text<'id' | 'order_id' | 'payment_id' | 'status' | 'created_at'> &
    OptionalText<'effect' | 'actor' | 'idempotency_key' | 'check_at'> & { amount: number };
  audit_log: Text<'actor' | 'route' | 'target' | 'created_at'>;
}

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

async function addColumns({ schema }: Kysely<Stored>): Promise<void> {
  await schema
    .alterTable('orders')
    .addColumn('search', 'text', (column) => column.notNull().defaultTo(''))
    .execute();
  await schema.alterTable('orders').addColumn('paid_at', 'text').execute();
  await schema.createIndex('orders_by_payment').on('orders').columns(['country', 'paid_at']).execute();
  await schema
    .alterTable('order_parts')
    .addColumn('waived', 'bigint', (column) => column.notNull().defaultTo(0))
    .execute();
  await schema.createIndex('order_parts_by_checkout').on('order_parts').column('checkout_at').execute();
  await schema.alterTable('order_history').addColumn('actor', 'text').execute();
  await schema.alterTable('payments').addColumn('chargeback', 'text').execute();

  await schema
    .createTable('refunds')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('order_id', 'text', (column) => column.notNull().references('orders.id'))
    .addColumn('payment_id', 'text', (column) => column.notNull().references('payments.id'))
    .addColumn('amount', 'bigint', required)
    .addColumn('status', 'text', required)
    .addColumn('effect', 'text')
    .addColumn('refusal', 'text')
    .addColumn('actor', 'text')
    .addColumn('provider_id', 'text')
    .addColumn('idempotency_key', 'text')
    .addColumn('check_at', 'text')
    .addColumn('created_at', 'text', required)
    .execute();
  await schema.createIndex('refunds_by_order').on('refunds').column('order_id').execute();
  await schema.createIndex('refunds_to_check').on('refunds').column('check_at').execute();
}

async function fillOrders(db: Kysely<Stored>): Promise<void> {
  await db
    .updateTable('orders')
    .set((order) => ({
      paid_at: order
        .selectFrom('order_history')
        .select(({ fn }) => fn.min('order_history.created_at').as('at'))
        .whereRef('order_id', '=', 'orders.id')
        .where('event', '=', 'paid'),
    }))
    .execute();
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
  await addColumns(db);
  await fillOrders(db);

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
  await db
    .updateTable('order_history')
    .set({ event: 'refund' })
    .where('event', '=', 'payment.refunded')
    .execute();

  // A chargeback's outcome was never stored, and two cards were never added up, so the provider is asked again.
  await db.updateTable('payments').set({ chargeback: 'open' }).where('status', '=', 'charged_back').execute();
  await db
    .updateTable('order_parts')
    .set((part) => ({ check_at: part.ref('checkout_at') }))
    .where((part) =>
      part(
        'order_id',
        'in',
        part.selectFrom('payments').select('order_id').where('chargeback', '=', 'open'),
      ).or('order_id', 'in', part.selectFrom('orders').select('id').where('flag', '=', 'wrongAmount')),
    )
    .execute();
}
