import { mkdirSync } from 'node:fs';
import { dirname } from 'node:path';
import Sqlite from 'better-sqlite3';
import { SqliteDialect, type Dialect } from 'kysely';
import { LRUCache } from 'lru-cache';

export function sqlite(file: string): Dialect {
  mkdirSync(dirname(file), { recursive: true, mode: 0o700 });
  const database = new Sqlite(file);
  database.pragma('journal_mode = WAL');
  // In WAL mode anything less can lose an acknowledged commit when the power fails.
  database.pragma('synchronous = FULL');
  // Every 16 MB and not 4, so that a burst copies the same index pages back less often.
  database.pragma('wal_autocheckpoint = 4000');
  database.pragma('foreign_keys = ON');
  // Or pruned chat and sent mail would stay readable in the file's free pages.
  database.pragma('secure_delete = ON');
  // Kysely prepares a query anew each time, which costs as much as running a small one.
  const statements = new LRUCache<string, Sqlite.Statement>({
    max: 500,
    memoMethod: (query) => database.prepare(query),
  });

  function adjusted(query: string): string {
    // A transaction that reads first would fail, and not wait, when a command writes beside the server.
    if (query === 'begin') return 'begin immediate';
    // A full disk rolls back by itself, and the failure of a second rollback would hide that cause.
    return query === 'rollback' && !database.inTransaction ? 'select 1' : query;
  }

  return new SqliteDialect({
    database: { prepare: (query) => statements.memo(adjusted(query)), close: () => database.close() },
  });
}
