import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  const leads = db.schema.alterTable('leads');
  // Null on the rows that are there: nobody knows whether their form had a box.
  await leads.addColumn('consent_record', 'text').execute();
  await leads.addColumn('revision', 'integer').execute();
  await leads.addColumn('replaces', 'text').execute();
}
