import type { Kysely } from 'kysely';
import { runStatements } from './statements.ts';

const CHANGES = 'create table cookie_refusals (consent_id text primary key, created_at text not null);';

export const up = (db: Kysely<unknown>): Promise<void> => runStatements(db, CHANGES);
