import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Problem } from '#src/content/problems.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import type { Figure, SubjectName } from './subject-process.ts';
import { benchVariables } from './workspace.ts';

export interface Subject extends AsyncDisposable {
  port: number;
  peakMegabytes: () => Promise<number>;
  cpuMs: () => Promise<number>;
}

/** Runs a server in its own process, so that its time and memory are not the load generator's. */
export async function startSubject(
  name: SubjectName,
  { paths }: Workspace,
  own: NodeJS.ProcessEnv = {},
): Promise<Subject> {
  const child = fork(new URL('./subject-process.ts', import.meta.url), [name], {
    cwd: paths.workingFolder,
    env: { ...benchVariables(), ...own },
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const exit = once(child, 'exit');
  const answer = async (): Promise<number> => {
    const [figure] = (await Promise.race([once(child, 'message'), exit.then(() => [])])) as number[];
    if (figure === undefined) throw new Problem(`The ${name} server stopped during the benchmark.`);
    return figure;
  };
  const ask = (figure: Figure) => (): Promise<number> => {
    child.send(figure);
    return answer();
  };
  return {
    port: await answer(),
    peakMegabytes: ask('peakMegabytes'),
    cpuMs: ask('cpuMs'),
    [Symbol.asyncDispose]: async () => {
      if (child.connected) child.disconnect();
      await exit;
    },
  };
}
