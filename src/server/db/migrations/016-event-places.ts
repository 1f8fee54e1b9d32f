import type { Kysely } from 'kysely';
import { runStatements } from './statements.ts';

const CHANGES = `
-- Every new column may be empty, and then means what held before: a firm place, and a secret with no end.
alter table attendees add column mailbox text;
alter table attendees add column network text;
alter table attendees add column held_until text;
alter table attendees add column hold_mail_id text;
alter table attendees add column calendar text;
alter table attendees add column consent_record text;
create index attendees_by_mailbox on attendees (mailbox, country, event_id);
create index attendees_by_network on attendees (network, country, event_id);
alter table attendee_secrets add column is_mailed integer;
alter table attendee_secrets add column session_id text references sessions (id) on delete cascade;
create index secrets_by_session on attendee_secrets (session_id);
create table announced_events (
  country text not null, event_id integer not null, event text not null, is_called_off integer not null,
  changed_at text, constraint one_announcement_per_event primary key (country, event_id));
alter table chat_entries add column network text;
create index chat_entries_by_network on chat_entries (room, network, id);`;

export const up = (db: Kysely<unknown>): Promise<void> => runStatements(db, CHANGES);
