import { sql, type Kysely } from 'kysely';
import { runStatements } from './statements.ts';

const CHANGES = `
alter table staff_sessions add column needs_proof integer default 0 not null;
alter table staff_links add column made_by text;
alter table audit_log add column details text default '{}' not null;
-- Entries on an order or its payment gain the order's number, by which staff know it.
update audit_log set details = coalesce((
  select '{"order":"' || number || '"}' from orders
  where orders.id = coalesce((select order_id from payments where payments.id = target), target)), '{}');`;

export async function up(db: Kysely<unknown>): Promise<void> {
  await runStatements(db, CHANGES);
  // Search ignores apostrophes, so its stored copy of each lead must lack them.
  for (const mark of "'`´‘’ʼ")
    await sql`update leads set search = replace(search, ${mark}, '') where search like ${`%${mark}%`}`.execute(
      db,
    );
}
