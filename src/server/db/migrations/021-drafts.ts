import type { Kysely } from 'kysely';
import { runStatements } from './statements.ts';

const CHANGES = `
create table drafts (
  collection text not null, key text not null, base text not null, versions text not null,
  clashes text not null, is_removal integer not null, revision text not null,
  saved_by text not null, saved_at text not null, primary key (collection, key));`;

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, CHANGES);
}
