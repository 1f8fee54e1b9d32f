/** Makes room for a blank school where the sample has been tried. What cannot be made again is moved, never deleted. */
import { cpSync, existsSync, mkdirSync, readdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { readJsonFile } from '#src/build/files.ts';
import { Problem, shownPath } from '#src/content/problems.ts';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import type { Countries } from '#src/settings/countries.ts';
import type { Environment } from '#src/settings/environment.ts';
import type { Paths } from '#src/settings/paths.ts';

export const hasFiles = (folder: string): boolean => existsSync(folder) && readdirSync(folder).length > 0;

function isInUse(file: string): boolean {
  if (!existsSync(file)) return false;
  const database = new Sqlite(file, { timeout: 0 });
  try {
    database.exec('pragma locking_mode = exclusive; begin exclusive; commit');
    return false;
  } catch (error) {
    if (error instanceof Sqlite.SqliteError && error.code === 'SQLITE_BUSY') return true;
    throw error;
  } finally {
    database.close();
  }
}

function refuseRealData(paths: Paths, { DATABASE_URL }: Environment): void {
  const data = shownPath(dirname(paths.database));
  const served = existsSync(paths.lastGoodSettings) ? readJsonFile<Countries>(paths.lastGoodSettings) : {};
  const domain = Object.values(served).find((country) => country.domain)?.domain;
  if (domain)
    throw new Problem(`${data} is the data of ${domain}, and was left as it is. Start in another folder.`);
  if (DATABASE_URL) {
    throw new Problem(
      `A school has run here, and its records are in DATABASE_URL. Name an empty database there, and move ${data} away.`,
    );
  }
  if (isInUse(paths.database))
    throw new Problem('Vereda is running here. Stop it with Ctrl+C, then try again.');
}

/** The folder itself stays, since it may be a mounted volume. */
function empty(folder: string): void {
  for (const name of readdirSync(folder)) rmSync(join(folder, name), { recursive: true });
}

/** Gives the folder that now has the sample's files and records, if there were any. */
export function setSampleAside(
  countries: string,
  paths: Paths,
  environment: Environment,
): string | undefined {
  const hasRun = [paths.firstStart, paths.lastGoodSettings, dirname(paths.releases('br'))].some(existsSync);
  if (hasRun) refuseRealData(paths, environment);
  const folders = Object.entries({ countries, ...(hasRun && { '.data': dirname(paths.database) }) });
  const moved = folders.filter(([, folder]) => hasFiles(folder));
  if (!moved.length) return undefined;

  const root = join(paths.workingFolder, '.set-aside');
  const aside = join(root, new Date().toISOString().replace(/\W/g, '-').slice(0, -1));
  // It has a database, with people's data.
  mkdirSync(aside, { recursive: true, mode: 0o700 });
  writeFileSync(join(root, '.gitignore'), '*\n');
  for (const [name, folder] of moved)
    cpSync(folder, join(aside, name), { recursive: true, dereference: true });
  for (const [, folder] of moved) empty(folder);

  for (const code of COUNTRY_CODES) {
    for (const made of [paths.snapshot, paths.dist, paths.buildCache])
      rmSync(made(code), { recursive: true, force: true });
  }
  return aside;
}
