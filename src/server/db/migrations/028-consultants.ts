import type { Kysely } from 'kysely';
import { runStatements } from './statements.ts';

const CHANGES = `
alter table staff add column countries text;
alter table staff add column receives_leads integer not null default 1;
alter table staff add column discount_limit integer not null default 0;
alter table staff add column removed_at text;
create table lead_turns (country text primary key, staff_id text not null)`;

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, CHANGES);
}
