import { randomUUID } from 'node:crypto';
import { createWriteStream, existsSync } from 'node:fs';
import { mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join, resolve, sep } from 'node:path';
import { pipeline } from 'node:stream/promises';
import { createGzip } from 'node:zlib';
import { sql } from 'kysely';
import { fingerprintFiles } from '#src/content/files/fingerprint.ts';
import { Problem, shownPath } from '#src/content/problems.ts';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { pointerFile } from '../site/release.ts';
import { catalogueOf, engineOf, openAsItIs, type AnyDatabase } from './catalogue.ts';
import { dataFolder, fileEntries, schoolFiles } from './files.ts';
import { count, FORMAT, type Entry, type Header, type Row, type Totals } from './format.ts';

/** Few enough for one insert, whose values SQLite limits to 32,766. */
const BATCH_SIZE = 250;

/** Everything read after this is of one moment, and no writer waits for it. */
const BEGIN_SNAPSHOT = {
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

const ATTEMPTS = 3;

async function* contents(workspace: Workspace, db: AnyDatabase): AsyncGenerator<Header | Entry> {
  const engine = engineOf(workspace);
  await BEGIN_SNAPSHOT[engine].execute(db);
  const { tables, migrations } = await catalogueOf(db, engine);
  if (!migrations.length) throw new Problem('There is no school in this database.');

  yield { vereda: FORMAT, takenAt: new Date().toISOString(), migrations };
  const batchesOf = engine === 'sqlite' ? sqliteBatches : postgresBatches;
  for (const table of tables) {
    for await (const rows of batchesOf(db, table)) yield { table, rows };
  }
  await sql`commit`.execute(db);
  yield* fileEntries(workspace.paths);
  yield { end: true };
}

async function write(workspace: Workspace, file: string): Promise<Totals> {
  const totals = { rows: 0, files: 0 };
  async function* lines(db: AnyDatabase): AsyncGenerator<string> {
    for await (const entry of contents(workspace, db)) {
      if (!('vereda' in entry)) count(totals, entry);
      yield `${JSON.stringify(entry)}\n`;
    }
  }
  await using db = openAsItIs(workspace);
  const toFile = (one: AnyDatabase): Promise<void> =>
    pipeline(lines(one), createGzip(), createWriteStream(file, { mode: 0o600, flush: true }));
  await db.connection().execute(toFile);
  return totals;
}

/** Copies a school, running or not. The file appears only once it is whole. */
export async function takeBackup(workspace: Workspace, file: string): Promise<Totals> {
  const { paths } = workspace;
  if (existsSync(file)) throw new Problem(`${file}: already exists; choose another name`);
  if (resolve(file).startsWith(dataFolder(paths) + sep))
    throw new Problem(`${file}: is inside DATA_DIR, and would be lost with it`);
  if (resolve(file).startsWith(paths.countries + sep))
    throw new Problem(`${file}: is inside countries/, which must hold nobody's data`);
  if (engineOf(workspace) === 'sqlite' && !existsSync(paths.database))
    throw new Problem(`There is no school in ${shownPath(dataFolder(paths))}; set DATA_DIR or DATABASE_URL.`);

  await mkdir(dirname(file), { recursive: true });
  const partial = `${file}.${randomUUID()}.partial`;
  const published = (): string =>
    fingerprintFiles([
      ...COUNTRY_CODES.map((code) => pointerFile(paths.releases(code))),
      ...schoolFiles(paths).map((name) => join(paths.countries, name)),
    ]);
  try {
    for (let attempt = 0; attempt < ATTEMPTS; attempt++) {
      const before = published();
      const totals = await write(workspace, partial);
      // The copy could name a release whose files it had passed, or have content that is ahead of its history.
      if (published() !== before) continue;
      await rename(partial, file);
      return totals;
    }
    throw new Problem(
      'Releases or content kept changing during the backup. Try again when publishing has ended.',
    );
  } finally {
    await rm(partial, { force: true });
  }
}
