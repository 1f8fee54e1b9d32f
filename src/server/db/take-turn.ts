import { PostgresAdapter, sql } from 'kysely';
import type { Database } from './tables.ts';

/** Transactions that name the same thing go one after another, where no row exists to lock. SQLite's always do. */
export async function takeTurn(transaction: Database, name: string): Promise<void> {
  if (transaction.getExecutor().adapter instanceof PostgresAdapter)
    await sql`select pg_advisory_xact_lock(hashtext(${name}))`.execute(transaction);
}
