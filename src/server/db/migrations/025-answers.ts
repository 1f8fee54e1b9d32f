import type { Kysely } from 'kysely';
import { runStatements } from './statements.ts';

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, 'alter table leads add column answers text;');
}
