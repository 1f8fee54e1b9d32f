import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const ofAttendee = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('attendees.id').onDelete('cascade');

export async function up({ schema }: Kysely<unknown>): Promise<void> {
  await schema
    .createTable('event_queues')
    .addColumn('country', 'text', required)
    .addColumn('event_id', 'integer', required)
    .addColumn('last_turn', 'integer', required)
    .addPrimaryKeyConstraint('one_queue_per_event', ['country', 'event_id'])
    .execute();

  await schema
    .createTable('attendees')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('country', 'text', required)
    .addColumn('event_id', 'integer', required)
    .addColumn('email', 'text', required)
    .addColumn('name', 'text', required)
    .addColumn('phone', 'text', required)
    .addColumn('consent', 'integer', required)
    .addColumn('status', 'text', required)
    .addColumn('turn', 'integer', required)
    .addColumn('user_id', 'text')
    .addColumn('tracking', 'text', required)
    .addColumn('request_key', 'text', required)
    .addColumn('fingerprint', 'text', required)
    .addColumn('invited_to', 'text', required)
    .addColumn('invite_sequence', 'integer', required)
    .addColumn('mailed_at', 'text', required)
    .addColumn('created_at', 'text', required)
    .addUniqueConstraint('attendees_once_per_event', ['email', 'country', 'event_id'])
    .execute();
  await schema
    .createIndex('attendees_in_turn')
    .on('attendees')
    .columns(['country', 'event_id', 'status', 'turn'])
    .execute();
  await schema.createIndex('attendees_by_request').on('attendees').column('request_key').execute();

  await schema
    .createTable('attendee_secrets')
    .addColumn('secret_hash', 'text', (column) => column.primaryKey())
    .addColumn('attendee_id', 'text', ofAttendee)
    .execute();
  await schema.createIndex('secrets_by_attendee').on('attendee_secrets').column('attendee_id').execute();

  await schema
    .createTable('event_reminders')
    .addColumn('attendee_id', 'text', ofAttendee)
    .addColumn('topic_id', 'integer', required)
    .addColumn('start', 'text', required)
    .addPrimaryKeyConstraint('one_reminder_per_start', ['attendee_id', 'topic_id', 'start'])
    .execute();

  await schema
    .createTable('event_feedback')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('country', 'text', required)
    .addColumn('event_id', 'integer', required)
    .addColumn('email', 'text', required)
    .addColumn('comment', 'text', required)
    .addColumn('created_at', 'text', required)
    .execute();
  await schema
    .createIndex('feedback_by_event')
    .on('event_feedback')
    .columns(['country', 'event_id', 'created_at'])
    .execute();
}
