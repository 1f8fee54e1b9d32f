import { PostgresAdapter, sql, type RawBuilder } from 'kysely';
import type { Database } from './tables.ts';

const isPostgres = (db: Database): boolean => db.getExecutor().adapter instanceof PostgresAdapter;

/** Transactions that name the same thing go one after another, where no row exists to lock. SQLite's always do. */
export async function takeTurn(transaction: Database, name: string): Promise<void> {
  if (isPostgres(transaction))
    await sql`select pg_advisory_xact_lock(hashtext(${name}))`.execute(transaction);
}

/** Ends a select that takes the rows it can, and leaves those that another transaction is changing. */
export function skipLocked(transaction: Database): RawBuilder<unknown> {
  return isPostgres(transaction) ? sql`for no key update skip locked` : sql``;
}
