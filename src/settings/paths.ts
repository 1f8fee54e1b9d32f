import { existsSync } from 'node:fs';
import { join, resolve } from 'node:path';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Environment } from './environment.ts';

/** Vereda's own files. Nothing is written here, since it may be inside node_modules. */
export function packagePath(...steps: string[]): string {
  return resolve(import.meta.dirname, '../..', ...steps);
}

/** A school's files, all under its working folder unless the environment says otherwise. */
export interface Paths {
  workingFolder: string;
  countries: string;
  content: string;
  database: string;
  firstStart: string;
  lastGoodSettings: string;
  tokenKey: string;
  mail: string;
  uploads: string;
  downloads: string;
  pagesBeforeBlocks: string;
  mediaCache: string;
  snapshot: (country: CountryCode) => string;
  buildCache: (country: CountryCode) => string;
  previewCache: (country: CountryCode) => string;
  dist: (country: CountryCode) => string;
  releases: (country: CountryCode) => string;
}

/** True when a school with no countries/ of its own shows the sample, which is then only read. */
export function isBundledSample({ countries, workingFolder }: Paths): boolean {
  return countries === packagePath('countries') && resolve(workingFolder) !== packagePath();
}

export function resolvePaths(environment: Environment, workingFolder: string): Paths {
  const local = (...steps: string[]): string => resolve(workingFolder, ...steps);
  const ownOrSample = existsSync(local('countries')) ? local('countries') : packagePath('countries');
  const countries = local(environment.COUNTRIES_DIR ?? ownOrSample);
  const data = local(environment.DATA_DIR ?? '.data');

  return {
    workingFolder,
    countries,
    content: join(countries, 'content'),
    database: join(data, 'vereda.sqlite'),
    firstStart: join(data, 'first-start.txt'),
    lastGoodSettings: join(data, 'last-good-settings.json'),
    tokenKey: join(data, 'keys', 'access-tokens.key'),
    mail: join(data, 'mail'),
    uploads: join(data, 'uploads'),
    downloads: join(data, 'downloads'),
    pagesBeforeBlocks: join(data, 'pages-before-blocks'),
    mediaCache: local('.cache', 'media'),
    snapshot: (country) => local('content-cache', country),
    buildCache: (country) => local('.cache', 'astro', country),
    previewCache: (country) => local('.cache', 'preview', country),
    dist: (country) => local('dist', country),
    releases: (country) => join(data, 'releases', country),
  };
}
