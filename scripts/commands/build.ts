import { availableParallelism } from 'node:os';
import { mapOrProblems, Problem } from '#src/content/problems.ts';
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

/** A core for each country. One country's failure stops no other. */
export async function build(workspace: Workspace, codes: readonly CountryCode[]): Promise<void> {
  await mapOrProblems(codes, (code) => buildCountry(workspace, code), availableParallelism());
}
