/** What a build keeps on disk. Astro's bundle shares no module with its caller, so the two meet here. */
import { readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import type { CountryCode } from '#src/domain/countries.ts';
import type { SiteContent, Page } from '#src/routing/page.ts';
import type { Paths } from '#src/settings/paths.ts';

/** All that a build is made from, besides Vereda's own code. */
export interface SitePlan extends SiteContent {
  pages: Page[];
}

export interface BuildFiles {
  dist: string;
  /** Where Astro writes. It lies beside `dist`, so that one can link to the other's files. */
  nextDist: string;
  /** The plan, and apart from it the snapshot, which a release keeps. */
  plan: string;
  snapshot: string;
  /** What each page of `dist` depends on and holds. */
  ledger: string;
  /** The pieces of its data files, as `v8.serialize` writes them. */
  pieces: string;
  astroCache: string;
  /** What Astro compiled: the templates, and beside `dist` the scripts and fonts. */
  renderer: string;
  assets: string;
}

export function buildFiles(paths: Paths, code: CountryCode): BuildFiles {
  const cached = (name: string): string => join(paths.buildCache(code), name);
  return {
    dist: paths.dist(code),
    nextDist: join(dirname(paths.dist(code)), `.next-${code}`),
    plan: cached('plan.json'),
    snapshot: cached('snapshot.json'),
    ledger: cached('ledger.json'),
    pieces: cached('pieces.bin'),
    astroCache: cached('cache'),
    renderer: cached('renderer'),
    assets: join(dirname(paths.dist(code)), `.assets-${code}`),
  };
}

export function readJsonFile<Data>(file: string): Data {
  return JSON.parse(readFileSync(file, 'utf8')) as Data;
}

export function readPlan(files: BuildFiles): SitePlan {
  return { ...readJsonFile<SitePlan>(files.plan), snapshot: readJsonFile(files.snapshot) };
}
