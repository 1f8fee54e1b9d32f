import type { Kysely } from 'kysely';

/**
 * Each feature adds its own, in its tables.ts. Columns use only what SQLite and PostgreSQL share: times
 * are ISO 8601 text in UTC, flags are 0 or 1, JSON is text, and ids are made by the server.
 */
export interface Tables {
  kysely_migration: { name: string; timestamp: string };
}

/** Marks a row that is not yet on its person's record. `earlier` is for those stored before records existed. */
export type ToGather = 'new' | 'earlier' | null;

export type Database = Kysely<Tables>;
