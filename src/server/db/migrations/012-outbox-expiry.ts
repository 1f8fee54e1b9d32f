import type { Kysely } from 'kysely';
import { runStatements } from './statements.ts';

const CHANGES = `
alter table outbox add column is_urgent integer default 0 not null;
alter table outbox add column expires_at text;
alter table outbox add column mailbox_key text;
alter table outbox add column address_key text;
update outbox set is_urgent = 1 where mail_kind in ('access', 'passwordReset');
drop index outbox_by_due;
create index outbox_by_queue on outbox (state, channel, is_urgent, due_at);
create index outbox_by_mailbox on outbox (mailbox_key) where mailbox_key is not null;
create table delivered_leads (lead_id text primary key references leads (id) on delete cascade);`;

export const up = (db: Kysely<unknown>): Promise<void> => runStatements(db, CHANGES);
