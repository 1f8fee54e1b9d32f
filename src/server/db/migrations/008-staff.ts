import type { ColumnDefinitionBuilder, Kysely } from 'kysely';
import { lookupColumns } from '../../leads/lookup.ts';
import type { LeadRow } from '../../leads/tables.ts';

type Schema = Kysely<{ leads: LeadRow }>;

const required = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.notNull();
const key = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder => column.primaryKey();
const member = (column: ColumnDefinitionBuilder): ColumnDefinitionBuilder =>
  column.references('staff.id').onDelete('cascade');

async function createStaff({ schema }: Schema): Promise<void> {
  await schema
    .createTable('staff')
    .addColumn('id', 'text', key)
    .addColumn('email', 'text', (column) => column.notNull().unique())
    .addColumn('name', 'text', required)
    .addColumn('role', 'text', required)
    .addColumn('password_hash', 'text')
    .addColumn('created_at', 'text', required)
    .execute();

  for (const table of ['staff_sessions', 'staff_links']) {
    await schema
      .createTable(table)
      .addColumn('token_hash', 'text', key)
      .addColumn('staff_id', 'text', member)
      .addColumn('expires_at', 'text', required)
      .execute();
  }

  await schema
    .createTable('audit_log')
    .addColumn('id', 'text', key)
    .addColumn('actor', 'text', required)
    .addColumn('route', 'text', required)
    .addColumn('target', 'text', required)
    .addColumn('country', 'text')
    .addColumn('status', 'integer')
    .addColumn('created_at', 'text', required)
    .execute();
  await schema.createIndex('audit_by_time').on('audit_log').columns(['created_at', 'id']).execute();
}

async function fillLookupColumns(db: Schema): Promise<void> {
  const leads = db.selectFrom('leads').selectAll().orderBy('id').limit(1000);
  for (let after: string | undefined = ''; after !== undefined;) {
    const batch: LeadRow[] = await leads.where('id', '>', after).execute();
    for (const lead of batch) {
      const columns = lookupColumns(lead, JSON.parse(lead.tracking) as Record<string, string>);
      await db.updateTable('leads').set(columns).where('id', '=', lead.id).execute();
    }
    after = batch.at(-1)?.id;
  }
}

async function indexLists(db: Schema): Promise<void> {
  for (const name of ['campaign', 'search']) {
    await db.schema
      .alterTable('leads')
      .addColumn(name, 'text', (column) => column.notNull().defaultTo(''))
      .execute();
  }
  await fillLookupColumns(db);

  // It holds all that staff filter by, so no filter reads the rows, which are eight times as large.
  await db.schema
    .createIndex('leads_for_staff')
    .on('leads')
    .columns(['country', 'created_at', 'id', 'form', 'campaign', 'search'])
    .execute();
  await db.schema
    .createIndex('outbox_by_time')
    .on('outbox')
    .columns(['created_at', 'id', 'channel'])
    .execute();
}

export async function up(db: Schema): Promise<void> {
  await createStaff(db);
  await indexLists(db);
}
