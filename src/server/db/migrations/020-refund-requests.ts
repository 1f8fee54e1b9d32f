import type { Kysely } from 'kysely';
import { runStatements } from './statements.ts';

const CHANGES = `
create table refund_requests (
  id text primary key, order_id text not null references orders (id), turn integer not null,
  status text not null, reason text not null, answer text not null, refusal text, actor text,
  idempotency_key text, decided_at text, created_at text not null, unique (order_id, turn));
create index refund_requests_by_status on refund_requests (status, created_at);
alter table payments add column fee bigint;
alter table payments add column fee_check_at text;
update payments set fee_check_at = approved_at where provider = 'mercadoPago';
create index payments_to_price on payments (fee_check_at) where fee_check_at is not null;
create index enrolments_by_product on enrolments (product);
create index users_by_time on users (created_at, id);`;

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, CHANGES);
}
