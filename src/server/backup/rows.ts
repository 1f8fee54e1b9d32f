import { sql } from 'kysely';
import type { AnyDatabase, Engine } from './catalogue.ts';
import type { Entry, Row } from './format.ts';

/** Few enough for one insert, whose values SQLite limits to 32,766. */
const BATCH_SIZE = 250;

/** Everything read after this is of one moment, and no writer waits for it. */
export const BEGIN_SNAPSHOT = {
  sqlite: sql`begin deferred`,
  postgres: sql`begin isolation level repeatable read read only`,
};

async function* sqliteBatches(db: AnyDatabase, table: string): AsyncGenerator<Row[]> {
  let rows: Row[] = [];
  for await (const row of db.selectFrom(table).selectAll().stream()) {
    if (rows.push(row) < BATCH_SIZE) continue;
    yield rows;
    rows = [];
  }
  if (rows.length) yield rows;
}

async function* postgresBatches(db: AnyDatabase, table: string): AsyncGenerator<Row[]> {
  await sql`declare backup no scroll cursor for select * from ${sql.id(table)}`.execute(db);
  for (;;) {
    const { rows } = await sql<Row>`fetch ${sql.lit(BATCH_SIZE)} from backup`.execute(db);
    if (!rows.length) break;
    yield rows;
  }
  await sql`close backup`.execute(db);
}

export async function* rowEntries(db: AnyDatabase, engine: Engine, tables: string[]): AsyncGenerator<Entry> {
  const batchesOf = engine === 'sqlite' ? sqliteBatches : postgresBatches;
  for (const table of tables) {
    for await (const rows of batchesOf(db, table)) yield { table, rows };
  }
}
