import type { Kysely } from 'kysely';
import { runStatements } from './statements.ts';

const CHANGES = `
create table experiments (
  id text primary key, country text not null, page text not null, goal text not null, versions text not null,
  chosen text, started_at text not null, ended_at text);
create table experiment_visitors (
  experiment_id text not null, letter text not null, counter text not null, visitors integer not null,
  primary key (experiment_id, letter, counter));
create table experiment_leads (
  experiment_id text not null, letter text not null, attempt text not null, primary key (experiment_id, attempt));
create table experiment_orders (
  experiment_id text not null, letter text not null, order_id text not null, buyer text,
  primary key (experiment_id, order_id));`;

export function up(db: Kysely<unknown>): Promise<void> {
  return runStatements(db, CHANGES);
}
