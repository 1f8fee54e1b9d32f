import type { Kysely } from 'kysely';

/** Not in the payload, which is erased once the mail is sent. */
export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema.alterTable('outbox').addColumn('mail_kind', 'text').execute();
}
