import type { Kysely } from 'kysely';
import { runStatements } from './statements.ts';

const CHANGES = `
create table people (
  id text primary key, country text not null, email text not null, name text not null, phone text not null,
  stage text not null, lost_reason text, consultant_id text references staff (id) on delete set null,
  next_step text, next_step_at text, created_at text not null, active_at text not null);
create table person_addresses (
  email text primary key, person_id text not null references people (id) on delete cascade);
create index addresses_by_person on person_addresses (person_id);
alter table orders add column consultant_id text;`;

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, CHANGES);
}
