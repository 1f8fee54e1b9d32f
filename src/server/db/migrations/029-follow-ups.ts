import type { Kysely } from 'kysely';
import { runStatements } from './statements.ts';

const CHANGES = `
create table mail_choices (
  email text primary key, mailbox text not null, wants_marketing integer not null,
  wants_reminders integer not null, chosen_at text not null);
create index choices_by_mailbox on mail_choices (mailbox);`;

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, CHANGES);
}
