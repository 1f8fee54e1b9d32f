import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  for (const column of ['proven_at', 'enrolled_name', 'enrolled_phone', 'sign_up_key', 'consent'])
    await db.schema.alterTable('users').addColumn(column, 'text').execute();

  // Nothing says which of the existing accounts were proven, so each keeps what it has.
  for (const table of ['enrolments', 'user_tags']) {
    await db.schema
      .alterTable(table)
      .addColumn('needs_proof', 'integer', (column) => column.notNull().defaultTo(0))
      .execute();
  }

  await db.schema
    .alterTable('throttles')
    .addColumn('next_at', 'text', (column) => column.notNull().defaultTo(''))
    .execute();
}
