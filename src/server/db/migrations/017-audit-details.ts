import { sql, type Kysely } from 'kysely';

interface Stored {
  audit_log: { id: string; route: string; target: string; details: string };
  orders: { id: string; number: string };
  payments: { id: string; order_id: string };
  leads: { search: string };
}

/** Entries on an order or its payment gain the order's number, by which staff know it. */
async function detailAudit(db: Kysely<Stored>): Promise<void> {
  await db.schema
    .alterTable('audit_log')
    .addColumn('details', 'text', (column) => column.notNull().defaultTo('{}'))
    .execute();

  const entries = await db
    .selectFrom('audit_log')
    .leftJoin('payments', 'payments.id', 'audit_log.target')
    .innerJoin('orders', (join) =>
      join.on('orders.id', '=', ({ fn }) => fn.coalesce('payments.order_id', 'audit_log.target')),
    )
    .select(['audit_log.id', 'orders.number'])
    .execute();
  for (const { id, number } of entries) {
    const details = JSON.stringify({ order: number });
    await db.updateTable('audit_log').set({ details }).where('id', '=', id).execute();
  }
}

/** Search ignores apostrophes, so its stored copy of each lead must lack them. */
async function dropApostrophes(db: Kysely<Stored>): Promise<void> {
  for (const mark of "'`´‘’ʼ") {
    await db
      .updateTable('leads')
      .set({ search: sql`replace(search, ${mark}, '')` })
      .where('search', 'like', `%${mark}%`)
      .execute();
  }
}

export async function up(db: Kysely<Stored>): Promise<void> {
  await db.schema
    .alterTable('staff_sessions')
    .addColumn('needs_proof', 'integer', (column) => column.notNull().defaultTo(0))
    .execute();
  await db.schema.alterTable('staff_links').addColumn('made_by', 'text').execute();
  await detailAudit(db);
  await dropApostrophes(db);
}
