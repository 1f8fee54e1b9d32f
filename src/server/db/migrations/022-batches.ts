import type { Kysely } from 'kysely';
import { runStatements } from './statements.ts';

const CHANGES = `
create table batches (
  id text primary key, status text not null, number integer unique, chosen text not null, affected text not null,
  allow_shrink integer not null, due_at text, clock text, findings text not null, is_dismissed integer not null,
  requested_by text not null, requested_at text not null, written_at text);
create index batches_status on batches (status);

create table batch_entries (
  batch_id text not null references batches (id), collection text not null, key text not null,
  position integer not null, old_versions text not null, new_versions text not null, revision text not null, saved_by text not null,
  primary key (batch_id, collection, key));
create index batch_entries_entry on batch_entries (collection, key);

create table file_locks (folder text primary key, holder text not null, held_until text not null);

alter table publishes add column batch_number integer not null default 0;`;

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, CHANGES);
}
