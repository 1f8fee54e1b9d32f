import { PostgresIntrospector, type Kysely } from 'kysely';

const AMOUNTS = {
  orders: ['total'],
  order_parts: ['amount'],
  order_history: ['amount'],
  payments: ['amount', 'refunded'],
  sandbox_payments: ['amount', 'refunded'],
};

/** PostgreSQL's integer ends at 21 million Argentine pesos, in centavos. SQLite's already has 64 bits. */
export async function up(db: Kysely<unknown>): Promise<void> {
  if (!(db.introspection instanceof PostgresIntrospector)) return;
  for (const [table, columns] of Object.entries(AMOUNTS)) {
    for (const column of columns) {
      await db.schema
        .alterTable(table)
        .alterColumn(column, (change) => change.setDataType('bigint'))
        .execute();
    }
  }
}
