import type { Kysely } from 'kysely';
import { runStatements } from './statements.ts';

const CHANGES = `
create table preview_links (
  id text primary key, token text not null unique, collection text not null, key text not null,
  country text not null, moment text not null, has_other_drafts integer not null, owner text not null,
  expires_at text not null, unique (collection, key, country, moment, has_other_drafts, owner));`;

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, CHANGES);
}
