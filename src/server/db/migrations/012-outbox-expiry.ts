import type { Kysely } from 'kysely';

interface Stored {
  outbox: { mail_kind: string | null; is_urgent: number };
}

export async function up(db: Kysely<Stored>): Promise<void> {
  const outbox = db.schema.alterTable('outbox');
  await outbox.addColumn('is_urgent', 'integer', (column) => column.notNull().defaultTo(0)).execute();
  for (const name of ['expires_at', 'mailbox_key', 'address_key'])
    await outbox.addColumn(name, 'text').execute();
  await db
    .updateTable('outbox')
    .set({ is_urgent: 1 })
    .where('mail_kind', 'in', ['access', 'passwordReset'])
    .execute();

  await db.schema.dropIndex('outbox_by_due').execute();
  await db.schema
    .createIndex('outbox_by_queue')
    .on('outbox')
    .columns(['state', 'channel', 'is_urgent', 'due_at'])
    .execute();
  await db.schema
    .createIndex('outbox_by_mailbox')
    .on('outbox')
    .column('mailbox_key')
    .where('mailbox_key', 'is not', null)
    .execute();

  await db.schema
    .createTable('delivered_leads')
    .addColumn('lead_id', 'text', (column) => column.primaryKey().references('leads.id').onDelete('cascade'))
    .execute();
}
