import { existsSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '#src/content/files/fingerprint.ts';
import { Problem } from '#src/content/problems.ts';
import type { Gap } from '#src/contracts/guide.ts';
import { codesOf } from '#src/settings/countries.ts';
import { packagePath } from '#src/settings/paths.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { openDatabase } from '../db/open.ts';
import { createLog } from '../log.ts';
import { keptReleaseIds } from '../site/release.ts';
import { hasStaff } from '../staff/members.ts';
import { cloudflareGaps } from './cloudflare.ts';
import { gapsOf } from './gap.ts';
import { paymentAccountGaps, poolerGaps } from './outside.ts';
import { placeholdersIn, sampleLeftovers } from './sample.ts';
import { schoolGaps } from './school.ts';
import { countryGaps, environmentGaps } from './settings.ts';
import { studyGaps } from './study.ts';
import { unknownIdGaps } from './unknown-ids.ts';

type Search = () => Gap[];

const BUILT_IN =
  'countries: the built-in sample has fictional content, no domains and sandbox payments; run "vereda init" and edit the copy, or "vereda init --blank"';

/** Settings and content, without what editors and version control keep beside them. */
const EDITED_FILE = /^(?!(.*[\\/])?(\.|README)).*\.(yaml|md)$/;

/** A broken file or an unreachable database is one more line, and hides none of the others. */
function linesOf(error: unknown): string[] {
  if (!(error instanceof Problem)) throw error;
  return error.message.split('\n');
}

function orProblem(find: Search): Gap[] {
  try {
    return find();
  } catch (error) {
    return gapsOf('broken', linesOf(error));
  }
}

async function databaseGaps(workspace: Workspace): Promise<string[]> {
  const { DATABASE_URL } = workspace.environment;
  const noStaff = ['back office: nobody can sign in; run "vereda staff add EMAIL --role administrator"'];
  // Opening would create the file, and perhaps as another user than the server's.
  if (!DATABASE_URL && !existsSync(workspace.paths.database)) return noStaff;
  await using db = await openDatabase(workspace, createLog('silent'));
  return [
    ...((await hasStaff(db)) ? [] : noStaff),
    ...(DATABASE_URL ? await poolerGaps(DATABASE_URL, db) : []),
  ];
}

function releaseGaps({ paths, countries }: Workspace): Gap[] {
  const unreleased = codesOf({ countries }).filter((code) => !keptReleaseIds(paths.releases(code)).length);
  return gapsOf('release', [
    unreleased.length > 0 && `releases: ${unreleased.join(', ')}: not published; run "vereda publish"`,
  ]);
}

function schoolSearches(workspace: Workspace): Search[] {
  const { countries, content, workingFolder } = workspace.paths;
  // Naming the installed package's own files would invite edits that an upgrade undoes.
  if (countries === packagePath('countries') && workingFolder !== packagePath())
    return [() => gapsOf('sample', [BUILT_IN])];

  const files = filesUnder(countries).filter((path) => EDITED_FILE.test(path));
  return [
    () => Object.values(workspace.countries).flatMap((country) => countryGaps(workspace, country)),
    () => schoolGaps(workspace),
    () => gapsOf('sample', sampleLeftovers(content)),
    () => gapsOf('study', studyGaps(workspace)),
    () => gapsOf('unknownId', [...new Set(unknownIdGaps(workspace))]),
    () => gapsOf('server', cloudflareGaps(workspace)),
    ...files.map((path) => () => gapsOf('sample', placeholdersIn(join(countries, path)))),
  ];
}

/** All that can be told without the database. */
export function gapsInFiles(workspace: Workspace): Gap[] {
  const ofServer = [environmentGaps, releaseGaps].map((find) => () => find(workspace));
  return [...ofServer, ...schoolSearches(workspace)].flatMap(orProblem);
}

/** What stands between a school and production. Each line names a place, then what to do there. */
export async function productionGaps(workspace: Workspace): Promise<string[]> {
  const lines = gapsInFiles(workspace).map(({ line }) => line);
  const [ofDatabase, ...ofPayments] = await Promise.all([
    databaseGaps(workspace).catch(linesOf),
    ...Object.values(workspace.countries).map((country) =>
      paymentAccountGaps(workspace.environment, country),
    ),
  ]);
  return [...new Set([...ofDatabase, ...lines, ...ofPayments.flat()])];
}
