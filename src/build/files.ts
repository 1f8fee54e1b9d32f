/** What a build keeps on disk. */
import { linkSync, mkdirSync, readFileSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Paths } from '#src/settings/paths.ts';

export interface BuildFiles {
  dist: string;
  /** The build under way. It lies beside `dist`, so that it can link to the files there. */
  nextDist: string;
  /** The snapshot that `dist` was built from, which a release keeps. */
  snapshot: string;
  /** The keys and contents of what `dist` holds. */
  record: string;
  astroCache: string;
  /** The bundle: the compiled templates, and beside `dist` the scripts. */
  renderer: string;
  assets: string;
}

export function buildFiles(paths: Paths, code: CountryCode): BuildFiles {
  const cached = (name: string): string => join(paths.buildCache(code), name);
  return {
    dist: paths.dist(code),
    nextDist: join(dirname(paths.dist(code)), `.next-${code}`),
    snapshot: cached('snapshot.json'),
    record: cached('record.json'),
    astroCache: cached('cache'),
    renderer: cached('renderer'),
    assets: join(dirname(paths.dist(code)), `.assets-${code}`),
  };
}

export function readJsonFile<Data>(file: string): Data {
  return JSON.parse(readFileSync(file, 'utf8')) as Data;
}

export function writeNewFile(file: string, content: Uint8Array | string): void {
  mkdirSync(dirname(file), { recursive: true });
  // Never into a file that is there, which would be a link to the last build's.
  writeFileSync(file, content, { flag: 'wx' });
}

/** Gives files a second name in another folder. A build never writes into a file that it has linked. */
export function linkFiles(from: string, to: string, names: string[]): void {
  for (const folder of new Set(names.map(dirname))) mkdirSync(join(to, folder), { recursive: true });
  for (const name of names) linkSync(join(from, name), join(to, name));
}
