import type { ColumnDefinitionBuilder, Kysely } from 'kysely';

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const owner = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.notNull().references('users.id').onDelete('cascade');

export async function up(db: Kysely<unknown>): Promise<void> {
  await db.schema
    .createTable('users')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('email', 'text', (column) => column.notNull().unique())
    .addColumn('name', 'text', required)
    .addColumn('phone', 'text')
    .addColumn('password_hash', 'text')
    .addColumn('country', 'text', required)
    .addColumn('created_at', 'text', required)
    .execute();

  await db.schema
    .createTable('sessions')
    .addColumn('id', 'text', (column) => column.primaryKey())
    .addColumn('user_id', 'text', owner)
    .addColumn('refresh_hash', 'text', required)
    .addColumn('previous_hash', 'text')
    .addColumn('rotated_at', 'text', required)
    .addColumn('expires_at', 'text', required)
    .execute();
  await db.schema.createIndex('sessions_by_user').on('sessions').column('user_id').execute();

  await db.schema
    .createTable('password_resets')
    .addColumn('token_hash', 'text', (column) => column.primaryKey())
    .addColumn('user_id', 'text', owner)
    .addColumn('expires_at', 'text', required)
    .execute();

  await db.schema
    .createTable('user_tags')
    .addColumn('user_id', 'text', owner)
    .addColumn('tag', 'text', required)
    .addPrimaryKeyConstraint('user_tags_once', ['user_id', 'tag'])
    .execute();

  await db.schema
    .createTable('enrolments')
    .addColumn('user_id', 'text', owner)
    .addColumn('product', 'text', required)
    .addColumn('created_at', 'text', required)
    .addPrimaryKeyConstraint('enrolments_once', ['user_id', 'product'])
    .execute();

  await db.schema
    .createTable('throttles')
    .addColumn('key', 'text', (column) => column.primaryKey())
    .addColumn('count', 'integer', required)
    .addColumn('expires_at', 'text', required)
    .execute();
  await db.schema.createIndex('throttles_by_expiry').on('throttles').column('expires_at').execute();
}
