import type { Kysely } from 'kysely';
import { runStatements } from './statements.ts';

const CHANGES = `
alter table staff add column countries text;
alter table staff add column receives_leads integer not null default 1;
alter table staff add column discount_limit integer not null default 0;
alter table staff add column removed_at text;
create table lead_turns (country text primary key, staff_id text not null);
create table people_at_checkout (
  person_id text primary key references people (id) on delete cascade, deal_at text not null);
create index people_by_consultant on people (consultant_id, next_step_at) where consultant_id is not null;
create index people_waiting on people (consultant_id, waiting_since)
  where consultant_id is not null and waiting_since is not null;
create index people_talking on people (consultant_id, active_at) where consultant_id is not null
  and stage in ('new', 'contacted', 'offered') and next_step_at is null and waiting_since is null;
create index people_unassigned on people (country, active_at)
  where consultant_id is null and (waiting_since is not null or stage in ('new', 'contacted', 'offered'));
create index desk_offers on orders (status, expires_at) where consultant_id is not null`;

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, CHANGES);
}
