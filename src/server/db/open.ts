import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { Kysely, PostgresDialect, SqliteDialect, type Dialect } from 'kysely';
import { Migrator } from 'kysely/migration';
import { LRUCache } from 'lru-cache';
import { messageOf, Problem } from '#src/content-files/problems.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import type { Log } from '../log.ts';
import * as leads from './migrations/001-leads.ts';
import * as outbox from './migrations/002-outbox.ts';
import * as accounts from './migrations/003-accounts.ts';
import * as billing from './migrations/004-billing.ts';
import * as events from './migrations/005-events.ts';
import * as chat from './migrations/006-chat.ts';
import * as publishing from './migrations/007-publishing.ts';
import * as staff from './migrations/008-staff.ts';
import type { Database, Tables } from './tables.ts';

/** A released migration is never edited; a change is a new one. */
const MIGRATIONS = {
  '001-leads': leads,
  '002-outbox': outbox,
  '003-accounts': accounts,
  '004-billing': billing,
  '005-events': events,
  '006-chat': chat,
  '007-publishing': publishing,
  '008-staff': staff,
};

function sqlite(file: string): Dialect {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const database = new Sqlite(file);
  database.pragma('journal_mode = WAL');
  // In WAL mode anything less can lose an acknowledged commit when the power fails.
  database.pragma('synchronous = FULL');
  database.pragma('foreign_keys = ON');
  // Kysely prepares a query anew each time, which costs as much as running a small one.
  const statements = new LRUCache<string, Sqlite.Statement>({
    max: 500,
    memoMethod: (query) => database.prepare(query),
  });
  return new SqliteDialect({
    database: { prepare: (query) => statements.memo(query), close: () => database.close() },
  });
}

function postgres(connectionString: string, log: Log): Dialect {
  return new PostgresDialect({
    pool: async () => {
      const { Pool } = await import('pg');
      // Without a listener, an idle connection that drops would end the process.
      return new Pool({ connectionString, connectionTimeoutMillis: 5000 }).on('error', (err) => {
        log.warn({ err }, 'database connection lost');
      });
    },
  });
}

export async function openDatabase({ environment, paths }: Workspace, log: Log): Promise<Database> {
  const { DATABASE_URL } = environment;
  const db = new Kysely<Tables>({
    dialect: DATABASE_URL ? postgres(DATABASE_URL, log) : sqlite(paths.database),
  });

  const provider = { getMigrations: () => Promise.resolve(MIGRATIONS) };
  const { error } = await new Migrator({ db, provider }).migrateToLatest();
  if (!error) return db;

  await db.destroy();
  throw new Problem(`The database could not be opened: ${messageOf(error)}`, { cause: error });
}
