import type { Kysely } from 'kysely';
import { runStatements } from './statements.ts';

const CHANGES = `
alter table attendees add column came_at text;
alter table attendees add column seconds_present integer default 0 not null;
alter table attendees add column saw_offer_at text;`;

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, CHANGES);
}
