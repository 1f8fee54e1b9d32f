import type { Kysely } from 'kysely';
import { runStatements } from './statements.ts';

const CHANGES = `
alter table attendees add column came_at text;
alter table attendees add column seconds_present integer default 0 not null;
alter table attendees add column saw_offer_at text;
alter table attendees add column presence text;
create table event_offers (
  id text primary key, country text not null, event_id integer not null, course_id integer not null,
  promo_code text not null, text text not null, shown_at text not null, ended_at text, ending text);
create index offers_by_event on event_offers (country, event_id, shown_at);
create table event_mailings (
  id text primary key, country text not null, event_id integer not null, audience text not null,
  subject text not null, text text not null, actor text not null, idempotency_key text,
  recipients integer not null, queued integer not null, created_at text not null);
create index mailings_by_event on event_mailings (country, event_id, created_at);
create table event_mailing_queue (
  mailing_id text not null references event_mailings (id),
  attendee_id text not null references attendees (id) on delete cascade,
  constraint one_mail_per_attendee primary key (mailing_id, attendee_id));`;

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, CHANGES);
}
