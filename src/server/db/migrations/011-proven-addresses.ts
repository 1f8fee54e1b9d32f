import type { Kysely } from 'kysely';
import { runStatements } from './statements.ts';

const CHANGES = `
alter table users add column proven_at text;
alter table users add column enrolled_name text;
alter table users add column enrolled_phone text;
alter table users add column sign_up_key text;
alter table users add column consent text;
-- Nothing says which of the existing accounts were proven, so each keeps what it has.
alter table enrolments add column needs_proof integer default 0 not null;
alter table user_tags add column needs_proof integer default 0 not null;
alter table throttles add column next_at text default '' not null;`;

export const up = (db: Kysely<unknown>): Promise<void> => runStatements(db, CHANGES);
