import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('chat_rooms')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('last_entry_id', 'integer', (column) => column.notNull())
    .addColumn('settings', 'text', (column) => column.notNull())
    .execute();

  await db.schema
    .createTable('chat_entries')
    .addColumn('room', 'text', (column) => column.notNull().references('chat_rooms.id'))
    .addColumn('id', 'integer', (column) => column.notNull())
    .addColumn('type', 'text', (column) => column.notNull())
    .addColumn('change', 'text', (column) => column.notNull())
    .addColumn('author', 'text')
    .addColumn('idempotency_key', 'text')
    .addColumn('created_at', 'text', (column) => column.notNull())
    .addColumn('deleted_at', 'text')
    .addPrimaryKeyConstraint('chat_entries_in_order', ['room', 'id'])
    .addUniqueConstraint('chat_entries_once', ['room', 'author', 'idempotency_key'])
    .execute();
  await db.schema
    .createIndex('chat_entries_by_author')
    .on('chat_entries')
    .columns(['room', 'author', 'id'])
    .execute();

  await db.schema
    .createTable('chat_mutes')
    .addColumn('room', 'text', (column) => column.notNull().references('chat_rooms.id'))
    .addColumn('author', 'text', (column) => column.notNull())
    .addColumn('name', 'text', (column) => column.notNull())
    .addColumn('created_at', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('chat_mutes_once', ['room', 'author'])
    .execute();

  await db.schema
    .createTable('chat_watchers')
    .addColumn('room', 'text', (column) => column.notNull())
    .addColumn('server', 'text', (column) => column.notNull())
    .addColumn('count', 'integer', (column) => column.notNull())
    .addColumn('expires_at', 'text', (column) => column.notNull())
    .addPrimaryKeyConstraint('chat_watchers_per_server', ['room', 'server'])
    .execute();
}
