import { createHash, hash, type Hash } from 'node:crypto';
import { existsSync, readFileSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { join } from 'node:path';
import { refuseUnwritable } from '#src/content/files/writable.ts';
import { Problem, shownPath } from '#src/content/problems.ts';
import { isBundledSample, type Paths } from '#src/settings/paths.ts';
import type { Premises } from '#src/settings/workspace.ts';
import { migrate, MIGRATION_NAMES } from '../db/open.ts';
import { restartFollowUps } from '../follow-ups/switches.ts';
import { catalogueOf, engineOf, openAsItIs, type AnyDatabase, type Engine } from './catalogue.ts';
import { dataFolder, pieceWriter, schoolFiles, SCRATCH } from './files.ts';
import { count, FORMAT, readEntries, readHeader, type Header, type Totals } from './format.ts';

/** The digest of each file of countries/. */
type Digests = Map<string, string>;

const NAMED_FILES = 5;

/** Reads the whole file, so that a bad one is refused before anything is touched. */
async function verify(file: string): Promise<Header & Totals & { digests: Digests }> {
  if (!existsSync(file)) throw new Problem(`${file}: there is no such file`);
  const header = await readHeader(file);
  const unknown = header.migrations.filter((name) => !MIGRATION_NAMES.includes(name));
  if (header.vereda > FORMAT) unknown.unshift(`format ${header.vereda}`);
  if (unknown.length)
    throw new Problem(`${file}: was made by a newer Vereda (${unknown.join(', ')}); upgrade this one first`);

  const totals = { rows: 0, files: 0 };
  const hashes = new Map<string, Hash>();
  for await (const entry of readEntries(file)) {
    count(totals, entry);
    if ('file' in entry && entry.in)
      hashes.set(entry.file, (hashes.get(entry.file) ?? createHash('sha256')).update(entry.base64, 'base64'));
  }
  const digests = new Map([...hashes].map(([name, each]) => [name, each.digest('hex')]));
  return { ...header, ...totals, digests };
}

/** The files of the backup's countries/ that are not here yet. One that is here and differs is refused. */
function missingFiles(paths: Paths, digests: Digests): Set<string> {
  const here = new Set(digests.size ? schoolFiles(paths).filter((name) => name !== SCRATCH) : []);
  const differing = [...here].filter(
    (name) => digests.get(name) !== hash('sha256', readFileSync(join(paths.countries, name))),
  );
  if (differing.length) {
    const names = [...differing.slice(0, NAMED_FILES), ...(differing.length > NAMED_FILES ? ['…'] : [])];
    throw new Problem([
      `${shownPath(paths.countries)} is not as the backup has it (${names.join(', ')}), and nothing was restored.`,
      "Move it away to get the backup's, or add --keep-countries to keep it.",
    ]);
  }
  const missing = [...digests.keys()].filter((name) => !here.has(name));
  if (existsSync(paths.countries))
    for (const name of missing) refuseUnwritable(paths.countries, join(paths.countries, name));
  return new Set(missing);
}

async function refuseUsed(db: AnyDatabase, engine: Engine, backup: Header): Promise<void> {
  const { tables, migrations } = await catalogueOf(db, engine);
  const used = [];
  for (const table of tables) {
    if (await db.selectFrom(table).selectAll().limit(1).executeTakeFirst()) used.push(table);
  }
  if (used.length)
    throw new Problem(`The database already has data (${used.join(', ')}). Restore into an empty one.`);

  const later = migrations.filter((name) => !backup.migrations.includes(name));
  if (later.length)
    throw new Problem(`The database is newer than the backup (${later.join(', ')}). Restore into a new one.`);
}

/** Fills an empty database of either kind, all or nothing, and puts the files into DATA_DIR and countries/. */
export async function restoreBackup(
  premises: Premises,
  file: string,
  { keepCountries = false } = {},
): Promise<Header & Totals> {
  const own = join(premises.paths.workingFolder, 'countries');
  const paths = isBundledSample(premises.paths) ? { ...premises.paths, countries: own } : premises.paths;
  const { digests, ...backup } = await verify(file);
  const missing = keepCountries ? new Set() : missingFiles(paths, digests);

  await using db = openAsItIs(premises);
  await refuseUsed(db, engineOf(premises), backup);
  // The rows go into the tables that they came from, and later migrations then carry them forward.
  await migrate(db, backup.migrations.at(-1));

  const write = pieceWriter(paths);
  await mkdir(dataFolder(paths), { recursive: true, mode: 0o700 });
  await db.transaction().execute(async (transaction) => {
    for await (const entry of readEntries(file)) {
      if ('rows' in entry) await transaction.insertInto(entry.table).values(entry.rows).execute();
      if ('file' in entry && (!entry.in || missing.has(entry.file))) await write(entry);
    }
  });
  await migrate(db);
  await restartFollowUps(db, new Date());
  return backup;
}
