import { fork } from 'node:child_process';
import { once } from 'node:events';
import { Problem } from '#src/content-files/problems.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import type { SubjectName } from './subject-process.ts';
import { benchVariables } from './workspace.ts';

export interface Subject extends AsyncDisposable {
  port: number;
  peakMegabytes: () => Promise<number>;
}

/** Runs a server in its own process, so that its time and memory are not the load generator's. */
export async function startSubject(name: SubjectName, { paths }: Workspace): Promise<Subject> {
  const child = fork(new URL('./subject-process.ts', import.meta.url), [name], {
    cwd: paths.workingFolder,
    env: benchVariables(),
    stdio: ['ignore', 'ignore', 'inherit', 'ipc'],
  });
  const exit = once(child, 'exit');
  const answer = async (): Promise<number> => {
    const [figure] = (await Promise.race([once(child, 'message'), exit.then(() => [])])) as number[];
    if (figure === undefined) throw new Problem(`The ${name} server stopped during the benchmark.`);
    return figure;
  };
  return {
    port: await answer(),
    peakMegabytes: () => {
      child.send('memory');
      return answer();
    },
    [Symbol.asyncDispose]: async () => {
      if (child.connected) child.disconnect();
      await exit;
    },
  };
}
