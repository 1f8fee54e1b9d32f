import { once } from 'node:events';
import { createRequire } from 'node:module';
import { Worker } from 'node:worker_threads';
import type { Workspace } from '#src/settings/workspace.ts';
import type { Database } from './tables.ts';

const REWRITE = `
  const { driver, file } = require('node:worker_threads').workerData;
  const database = new (require(driver))(file);
  try {
    database.exec('vacuum');
    if (database.pragma('wal_checkpoint(truncate)', { simple: true }))
      throw new Error('Another program is reading the database, so its log could not be emptied');
  } finally {
    database.close();
  }`;

/**
 * Leaves no deleted row in SQLite's file or its log. `secure_delete` is not enough: it misses the copies
 * that a row leaves when pages are rearranged, and all that was deleted before it was turned on.
 * PostgreSQL's files are left to its own vacuum.
 */
export async function scrubDeleted(db: Database, { environment, paths }: Workspace): Promise<void> {
  if (environment.DATABASE_URL) return;
  const workerData = {
    driver: createRequire(import.meta.url).resolve('better-sqlite3'),
    file: paths.database,
  };
  // With the one connection held, queries wait their turn. In a thread, the rewrite holds up no page.
  await db
    .connection()
    .execute(() => once(new Worker(REWRITE, { eval: true, execArgv: [], workerData }), 'exit'));
}
