import { availableParallelism } from 'node:os';
import pMap from 'p-map';
import { allOrProblems, Problem } from '#src/content/problems.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { runTask } from '#src/server/publishing/run-task.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { linesOf, step } from './progress.ts';

export function buildCountry(workspace: Workspace, code: CountryCode): Promise<void> {
  return step(`Build ${code}`, async () => {
    const { result, findings } = await runTask(workspace, code, 'build');
    if (!result) throw new Problem([...findings.flatMap(linesOf), `Build ${code} failed.`]);
    return `${result.pages} pages, ${result.reused} of them reused`;
  });
}

/** Runs a task for each country, a core each. One country's failure stops no other. */
async function forEachCountry(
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
