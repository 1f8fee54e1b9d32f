import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();

/** Every new column may be empty, and then means what held before: a firm place, and a secret with no end. */
export async function up({ schema }: Kysely<unknown>): Promise<void> {
  for (const column of ['mailbox', 'network', 'held_until', 'hold_mail_id', 'calendar', 'consent_record'])
    await schema.alterTable('attendees').addColumn(column, 'text').execute();
  for (const column of ['mailbox', 'network']) {
    await schema
      .createIndex(`attendees_by_${column}`)
      .on('attendees')
      .columns([column, 'country', 'event_id'])
      .execute();
  }

  await schema.alterTable('attendee_secrets').addColumn('is_mailed', 'integer').execute();
  await schema
    .alterTable('attendee_secrets')
    .addColumn('session_id', 'text', (column) => column.references('sessions.id').onDelete('cascade'))
    .execute();
  await schema.createIndex('secrets_by_session').on('attendee_secrets').column('session_id').execute();

  await schema
    .createTable('announced_events')
    .addColumn('country', 'text', required)
    .addColumn('event_id', 'integer', required)
    .addColumn('event', 'text', required)
    .addColumn('is_called_off', 'integer', required)
    .addColumn('changed_at', 'text')
    .addPrimaryKeyConstraint('one_announcement_per_event', ['country', 'event_id'])
    .execute();

  await schema.alterTable('chat_entries').addColumn('network', 'text').execute();
  await schema
    .createIndex('chat_entries_by_network')
    .on('chat_entries')
    .columns(['room', 'network', 'id'])
    .execute();
}
