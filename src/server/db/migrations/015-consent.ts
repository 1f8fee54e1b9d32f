import type { Kysely } from 'kysely';
import { runStatements } from './statements.ts';

const CHANGES = `
-- Null on the rows that are there: nobody knows whether their form had a box.
alter table leads add column consent_record text;
alter table leads add column revision integer;
alter table leads add column replaces text;`;

export const up = (db: Kysely<unknown>): Promise<void> => runStatements(db, CHANGES);
