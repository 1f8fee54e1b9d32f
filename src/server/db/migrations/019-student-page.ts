import type { Kysely } from 'kysely';
import { runStatements } from './statements.ts';

const CHANGES = `
alter table sessions add column started_at text;`;

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, CHANGES);
}
