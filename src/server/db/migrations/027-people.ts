import type { Kysely } from 'kysely';
import { runStatements } from './statements.ts';

/** The default marks what is already stored without rewriting it. The server gathers it once it is up. */
const TO_GATHER = ['leads', 'attendees', 'users', 'order_history'].map(
  (table) => `
alter table ${table} add column to_gather text default 'earlier';
create index ${table}_to_gather on ${table} (to_gather, created_at) where to_gather is not null;`,
);

const CHANGES = `
create table people (
  id text primary key, country text not null, email text not null, name text not null, phone text not null,
  stage text not null, lost_reason text, consultant_id text references staff (id) on delete set null,
  next_step text, next_step_at text, waiting_since text, confirmed_at text,
  campaign text default '' not null, search text default '' not null,
  created_at text not null, active_at text not null);
-- It holds all that the list is filtered by, so no filter reads the rows.
create index people_for_staff on people (created_at, id, country, stage, consultant_id, campaign, search);
create index people_by_phone on people (phone);
create index people_by_next_step on people (next_step_at) where next_step_at is not null;
create table person_addresses (
  email text primary key, person_id text not null references people (id) on delete cascade,
  before_merge text, typed_since_merge text);
create index addresses_by_person on person_addresses (person_id);
create table person_notes (
  id text primary key, email text not null references person_addresses (email) on delete cascade,
  is_shared integer not null, kind text not null, text text not null, author text not null,
  created_at text not null);
create index notes_by_address on person_notes (email);
create table mail_log (
  id text primary key, email text not null, kind text not null, outcome text not null, created_at text not null);
create index mail_log_by_address on mail_log (email, created_at);
alter table orders add column consultant_id text;
alter table leads add column corrects text;
alter table attendees add column moved_to text;
alter table attendees add column is_retaken integer default 0 not null;
${TO_GATHER.join('')}`;

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, CHANGES);
}
