import type { Kysely } from 'kysely';
import { runStatements } from './statements.ts';

const CHANGES = `
create table mail_choices (
  email text primary key, mailbox text not null, wants_marketing integer not null,
  wants_reminders integer not null, chosen_at text not null);
create index choices_by_mailbox on mail_choices (mailbox);

create table slips (
  payment_id text primary key references payments (id), country text not null, method text not null,
  url text not null, expires_at text not null, created_at text not null);
create index slips_by_expiry on slips (country, expires_at);
alter table sandbox_payments add column expires_at text;
create index order_parts_by_due on order_parts (due_at) where due_at is not null;

create table follow_ups (
  id text primary key, kind text not null, about text not null, country text not null, state text not null,
  email text, mailbox text, course_ids text, part text, token text, created_at text not null, sent_at text,
  constraint follow_ups_once unique (kind, about));
create index follow_ups_by_state on follow_ups (state, created_at);
create index follow_ups_by_email on follow_ups (email, sent_at);
create index follow_ups_by_mailbox on follow_ups (mailbox, created_at);
create index follow_ups_by_token on follow_ups (token);
create index follow_ups_by_time on follow_ups (country, sent_at, kind);
create table follow_up_texts (
  kind text not null, locale text not null, subject text not null, "text" text not null,
  constraint one_text_a_language primary key (kind, locale));
create table follow_up_switches (kind text primary key, on_since text);
-- A school that is already selling starts with all of them off.
insert into follow_up_switches (kind)
  select kind from (select 'slip' as kind union all select 'due' union all select 'late') as reminders
  where exists (select 1 from staff) or exists (select 1 from leads) or exists (select 1 from orders);`;

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, CHANGES);
}
