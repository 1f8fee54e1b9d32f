import { fork } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, rmSync } from 'node:fs';
import { resolve } from 'node:path';
import { Problem } from '#src/content-files/problems.ts';
import { openWorkspace, type Workspace } from '#src/settings/workspace.ts';
import type { SubjectName } from './subject-process.ts';

export interface Subject extends AsyncDisposable {
  port: number;
  peakMegabytes: () => Promise<number>;
}

/** All the load comes from one address. Logging stays on, as in production. */
function variables(): NodeJS.ProcessEnv {
  return { COUNTRIES_DIR: openWorkspace().paths.countries, REQUESTS_PER_MINUTE: '100000000' };
}

/** A working folder of the suite's own, with an empty database. */
export function benchWorkspace(suite: string, own: NodeJS.ProcessEnv = {}): Workspace {
  const folder = resolve(`.cache/bench-${suite}`);
  mkdirSync(folder, { recursive: true });
  const workspace = openWorkspace(folder, { ...variables(), ...own });
  for (const suffix of ['', '-wal', '-shm']) rmSync(workspace.paths.database + suffix, { force: true });
  return workspace;
}

/** Runs a server in its own process, so that its time and memory are not the load generator's. */
export async function startSubject(name: SubjectName, { paths }: Workspace): Promise<Subject> {
  const child = fork(new URL('./subject-process.ts', import.meta.url), [name], {
    cwd: paths.workingFolder,
    env: variables(),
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
