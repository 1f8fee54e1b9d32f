import { fork } from 'node:child_process';
import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import pMap from 'p-map';
import { filesUnder } from '#src/content-files/fingerprint.ts';
import { allOrProblems, Problem } from '#src/content-files/problems.ts';
import { COUNTRY_CODES, type CountryCode } from '#src/domain/countries.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { snapshotFile } from '#src/snapshot/store.ts';
import { astroEnvironment } from './astro-process.ts';
import { step } from './progress.ts';
import { hasSnapshot } from './snapshot.ts';
import { Stamp } from './stamp.ts';

async function runAstro(workspace: Workspace, code: CountryCode): Promise<void> {
  const child = fork(join(import.meta.dirname, 'astro-build.ts'), {
    cwd: workspace.paths.workingFolder,
    env: astroEnvironment(workspace, code),
    execArgv: [],
    stdio: ['ignore', 2, 2, 'ipc'],
  });
  const [status] = (await once(child, 'exit')) as [number | null];
  if (status !== 0) throw new Problem(`Build ${code} failed; the cause is above.`);
}

export async function buildCountry(
  workspace: Workspace,
  code: CountryCode,
  { skipCurrent = false } = {},
): Promise<void> {
  const { paths, countries } = workspace;
  if (!hasSnapshot(workspace, code))
    throw new Problem(`There is no snapshot of ${code}; run "vereda snapshot" first.`);

  // Every country counts, since pages link to their twins in the others.
  const stamp = new Stamp({
    file: join(paths.buildCache(code), 'build.stamp'),
    settings: countries,
    inputs: COUNTRY_CODES.map((other) => snapshotFile(paths.snapshot(other))),
    outputs: [paths.dist(code)],
  });
  if (skipCurrent && stamp.isCurrent()) return;

  await step(`Build ${code}`, async () => {
    await stamp.around(() => runAstro(workspace, code));
    return `${filesUnder(paths.dist(code)).filter((file) => file.endsWith('.html')).length} pages`;
  });
}

/** Runs a task for each country, a core each. One country's failure stops no other. */
export async function forEachCountry(
  codes: readonly CountryCode[],
  task: (code: CountryCode) => Promise<void>,
): Promise<void> {
  const outcomes: Promise<void>[] = [];
  const run = (code: CountryCode): Promise<unknown> => {
    const outcome = task(code);
    outcomes.push(outcome);
    return Promise.allSettled([outcome]);
  };
  await pMap(codes, run, { concurrency: availableParallelism() });
  await allOrProblems(outcomes);
}

export function build(workspace: Workspace, codes: readonly CountryCode[]): Promise<void> {
  return forEachCountry(codes, (code) => buildCountry(workspace, code));
}
