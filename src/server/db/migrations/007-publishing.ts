import type { Kysely } from 'kysely';

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('publishes')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('country', 'text', (column) => column.notNull())
    .addColumn('turn', 'integer', (column) => column.notNull())
    .addColumn('kind', 'text', (column) => column.notNull())
    .addColumn('status', 'text', (column) => column.notNull())
    .addColumn('stage', 'text')
    .addColumn('allow_shrink', 'integer', (column) => column.notNull())
    .addColumn('keep_snapshot', 'integer', (column) => column.notNull())
    .addColumn('attempts', 'integer', (column) => column.notNull())
    .addColumn('release_id', 'text')
    .addColumn('findings', 'text', (column) => column.notNull())
    .addColumn('requested_by', 'text', (column) => column.notNull())
    .addColumn('requested_at', 'text', (column) => column.notNull())
    .addColumn('started_at', 'text')
    .addColumn('finished_at', 'text')
    .execute();
  await db.schema.createIndex('publishes_by_turn').on('publishes').columns(['country', 'turn']).execute();
  await db.schema.createIndex('publishes_by_status').on('publishes').column('status').execute();

  await db.schema
    .createTable('publish_lanes')
    .addColumn('country', 'text', (column) => column.primaryKey())
    .addColumn('turn', 'integer', (column) => column.notNull())
    .addColumn('holder', 'text')
    .addColumn('held_until', 'text', (column) => column.notNull())
    .execute();

  await db.schema
    .createTable('publish_keys')
    .addColumn('key', 'text', (column) => column.primaryKey())
    .addColumn('request', 'text', (column) => column.notNull())
    .addColumn('publish_id', 'text', (column) => column.notNull().references('publishes.id'))
    .execute();
}
