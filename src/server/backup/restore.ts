import { existsSync } from 'node:fs';
import { mkdir, rm } from 'node:fs/promises';
import { join } from 'node:path';
import { Problem } from '#src/content/problems.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { migrate, MIGRATION_NAMES } from '../db/open.ts';
import { catalogueOf, engineOf, openAsItIs, type AnyDatabase, type Engine } from './catalogue.ts';
import { dataFolder, restorePiece } from './files.ts';
import { count, FORMAT, readEntries, readHeader, type Header, type Totals } from './format.ts';

/** Reads the whole file, so that a bad one is refused before anything is touched. */
async function verify(file: string): Promise<Header & Totals> {
  if (!existsSync(file)) throw new Problem(`${file}: there is no such file`);
  const header = await readHeader(file);
  const unknown = header.migrations.filter((name) => !MIGRATION_NAMES.includes(name));
  if (header.vereda > FORMAT) unknown.unshift(`format ${header.vereda}`);
  if (unknown.length)
    throw new Problem(`${file}: was made by a newer Vereda (${unknown.join(', ')}); upgrade this one first`);

  const totals = { rows: 0, files: 0 };
  for await (const entry of readEntries(file)) count(totals, entry);
  return { ...header, ...totals };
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

/** Fills an empty database of either kind, all or nothing, and puts the files into DATA_DIR. */
export async function restoreBackup(workspace: Workspace, file: string): Promise<Header & Totals> {
  const { paths } = workspace;
  const backup = await verify(file);

  await using db = openAsItIs(workspace);
  await refuseUsed(db, engineOf(workspace), backup);
  // The rows go into the tables that they came from, and later migrations then carry them forward.
  await migrate(db, backup.migrations.at(-1));

  const scratch = join(dataFolder(paths), 'restoring');
  await mkdir(dataFolder(paths), { recursive: true, mode: 0o700 });
  await rm(scratch, { force: true });
  await db.transaction().execute(async (transaction) => {
    for await (const entry of readEntries(file)) {
      if ('rows' in entry) await transaction.insertInto(entry.table).values(entry.rows).execute();
      if ('file' in entry) await restorePiece(paths, scratch, entry);
    }
  });
  await migrate(db);
  return backup;
}
