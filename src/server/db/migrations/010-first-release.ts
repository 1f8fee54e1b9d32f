/** The tables as the first release left them. Amounts are bigint: PostgreSQL's integer ends at 21 million pesos. */
import type { Kysely } from 'kysely';
import { runStatements } from './statements.ts';

const SCHEMA = `
create table leads (
  id text primary key, country text not null, name text not null, email text not null, phone text not null,
  consent integer not null, form text not null, source_id integer, course_id integer, company text not null,
  comment text not null, tracking text not null, idempotency_key text not null, fingerprint text not null,
  created_at text not null, campaign text default '' not null, search text default '' not null,
  constraint leads_once_per_key unique (country, idempotency_key));
create index leads_by_email on leads (email, created_at);
create index leads_by_time on leads (created_at, id);
-- It holds all that staff filter by, so no filter reads the rows, which are eight times as large.
create index leads_for_staff on leads (country, created_at, id, form, campaign, search);

create table outbox (
  id text primary key, channel text not null, payload text not null, state text not null,
  attempts integer not null, last_error text, due_at text not null, created_at text not null, mail_kind text);
create index outbox_by_due on outbox (state, due_at);
create index outbox_by_time on outbox (created_at, id, channel);

create table users (
  id text primary key, email text not null unique, name text not null, phone text, password_hash text,
  country text not null, created_at text not null);
create table sessions (
  id text primary key, user_id text not null references users (id) on delete cascade,
  refresh_hash text not null, previous_hash text, rotated_at text not null, expires_at text not null);
create index sessions_by_user on sessions (user_id);
create table password_resets (
  token_hash text primary key, user_id text not null references users (id) on delete cascade,
  expires_at text not null);
create table user_tags (
  user_id text not null references users (id) on delete cascade, tag text not null,
  constraint user_tags_once primary key (user_id, tag));
create table enrolments (
  user_id text not null references users (id) on delete cascade, product text not null,
  created_at text not null, constraint enrolments_once primary key (user_id, product));
create table throttles ("key" text primary key, count integer not null, expires_at text not null);
create index throttles_by_expiry on throttles (expires_at);

create table orders (
  id text primary key, number text not null, country text not null, kind text not null, status text not null,
  name text not null, email text not null, phone text, currency text not null, total bigint not null,
  lines text not null, course_ids text not null, promo_code text, holds_code integer not null,
  chain text not null, sale text, referral_campaign_id text, tracking text not null, loan text,
  early_access integer not null, has_access integer not null, flag text, idempotency_key text not null,
  fingerprint text not null, expires_at text, created_at text not null,
  constraint orders_once unique (country, idempotency_key));
create index orders_by_time on orders (country, created_at);
create index orders_by_email on orders (email, created_at);
create index orders_by_chain on orders (chain);
create index orders_by_number on orders (number);
create index orders_by_status on orders (status, expires_at);
create table order_parts (
  order_id text not null references orders (id), number integer not null, amount bigint not null,
  due_at text, provider text, checkout_url text, checkout_at text, check_at text,
  constraint order_parts_once primary key (order_id, number));
create index order_parts_to_check on order_parts (check_at);
create table order_history (
  order_id text not null references orders (id), "position" integer not null, event text not null,
  part integer, amount bigint, note text not null, idempotency_key text, created_at text not null,
  constraint order_history_in_order primary key (order_id, "position"));
create table payments (
  id text primary key, order_id text not null references orders (id), part integer not null,
  provider text not null, provider_id text not null, status text not null, amount bigint not null,
  refunded bigint not null, currency text not null, approved_at text, created_at text not null,
  constraint payments_once unique (order_id, provider, provider_id));
create index payments_by_approval on payments (approved_at);
create table sandbox_payments (
  id text primary key, reference text not null, status text not null, amount bigint not null,
  refunded bigint not null, refund_key text not null, currency text not null);
create index sandbox_by_reference on sandbox_payments (reference);
create table promo_codes (
  country text not null, code text not null, terms text not null, usage_limit integer, used integer not null,
  active integer not null, email text, wheel_sale_id integer, prize_label text, idempotency_key text,
  created_at text not null, constraint promo_codes_once primary key (country, code),
  constraint one_spin_each unique (email, country, wheel_sale_id));

create table event_queues (
  country text not null, event_id integer not null, last_turn integer not null,
  constraint one_queue_per_event primary key (country, event_id));
create table attendees (
  id text primary key, country text not null, event_id integer not null, email text not null,
  name text not null, phone text not null, consent integer not null, status text not null,
  turn integer not null, user_id text, tracking text not null, request_key text not null,
  fingerprint text not null, invited_to text not null, invite_sequence integer not null,
  mailed_at text not null, created_at text not null,
  constraint attendees_once_per_event unique (email, country, event_id));
create index attendees_in_turn on attendees (country, event_id, status, turn);
create index attendees_by_request on attendees (request_key);
create table attendee_secrets (
  secret_hash text primary key, attendee_id text not null references attendees (id) on delete cascade);
create index secrets_by_attendee on attendee_secrets (attendee_id);
create table event_reminders (
  attendee_id text not null references attendees (id) on delete cascade, topic_id integer not null,
  start text not null, constraint one_reminder_per_start primary key (attendee_id, topic_id, start));
create table event_feedback (
  id text primary key, country text not null, event_id integer not null, email text not null,
  comment text not null, created_at text not null);
create index feedback_by_event on event_feedback (country, event_id, created_at);

create table chat_rooms (id text primary key, last_entry_id integer not null, settings text not null);
create table chat_entries (
  room text not null references chat_rooms (id), id integer not null, type text not null,
  change text not null, author text, idempotency_key text, created_at text not null, deleted_at text,
  constraint chat_entries_in_order primary key (room, id),
  constraint chat_entries_once unique (room, author, idempotency_key));
create index chat_entries_by_author on chat_entries (room, author, id);
create table chat_mutes (
  room text not null references chat_rooms (id), author text not null, name text not null,
  created_at text not null, constraint chat_mutes_once primary key (room, author));
create table chat_watchers (
  room text not null, server text not null, count integer not null, expires_at text not null,
  constraint chat_watchers_per_server primary key (room, server));

create table publishes (
  id text primary key, country text not null, turn integer not null, kind text not null, status text not null,
  stage text, allow_shrink integer not null, keep_snapshot integer not null, attempts integer not null,
  release_id text, findings text not null, requested_by text not null, requested_at text not null,
  started_at text, finished_at text);
create index publishes_by_turn on publishes (country, turn);
create index publishes_by_status on publishes (status);
create table publish_lanes (
  country text primary key, turn integer not null, holder text, held_until text not null);
create table publish_keys (
  "key" text primary key, request text not null, publish_id text not null references publishes (id));

create table staff (
  id text primary key, email text not null unique, name text not null, role text not null,
  password_hash text, created_at text not null);
create table staff_sessions (
  token_hash text primary key, staff_id text references staff (id) on delete cascade, expires_at text not null);
create table staff_links (
  token_hash text primary key, staff_id text references staff (id) on delete cascade, expires_at text not null);
create table audit_log (
  id text primary key, actor text not null, route text not null, target text not null, country text,
  status integer, created_at text not null);
create index audit_by_time on audit_log (created_at, id)`;

export async function up(db: Kysely<unknown>): Promise<void> {
  await runStatements(db, SCHEMA);
}
