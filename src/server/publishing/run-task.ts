import { fork, type ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { join } from 'node:path';
import { astroEnvironment } from '#src/build/astro-process.ts';
import type { PublishStage } from '#src/contracts/publishing.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import type { Finding, Progress } from './findings.ts';
import type { PublishOptions, tasks } from './tasks.ts';

/** Kills a child that was started `detached`, and whatever it has started. */
export function killGroup(child: ChildProcess): void {
  try {
    process.kill(-Number(child.pid), 'SIGKILL');
  } catch {
    // It has just ended.
    child.kill('SIGKILL');
  }
}

/** Starts a process for heavy work, which is given no secret. */
export function forkWorker(
  file: string,
  values: string[],
  workspace: Workspace,
  country: CountryCode,
): ChildProcess {
  return fork(file, values, {
    cwd: workspace.paths.workingFolder,
    env: {
      ...astroEnvironment(workspace, country),
      // Astro would set it, but only after React may have been imported.
      NODE_ENV: 'production',
      NODE_COMPILE_CACHE: join(workspace.paths.buildCache(country), 'node'),
    },
    // Growing a heap from nothing costs a large site seconds of garbage collection.
    execArgv: ['--initial-old-space-size=256', '--max-semi-space-size=64'],
    stdio: ['ignore', 2, 2, 'ipc'],
    // A group of its own is out of reach of a terminal's Ctrl-C, which the parent turns into an orderly stop.
    detached: true,
  });
}

export type TaskName = keyof typeof tasks;
export type ChildMessage = Progress | { result: unknown };

export interface Outcome<Result> {
  /** Undefined when the task failed, and then the findings say why. */
  result: Result | undefined;
  findings: Finding[];
}

interface Run {
  options?: PublishOptions;
  /** Too large for a command line. The task gets it with its turn. */
  input?: object;
  signal?: AbortSignal;
  /** The task gets ready at once, but goes on only after this. */
  after?: Promise<unknown>;
  onStage?: (stage: PublishStage) => void;
}

/** Runs a task in a child process, which is dead by the time this resolves. */
export async function runTask<Name extends TaskName>(
  workspace: Workspace,
  country: CountryCode,
  name: Name,
  { options, input, signal, onStage, after }: Run = {},
): Promise<Outcome<Awaited<ReturnType<(typeof tasks)[Name]>>>> {
  const outcome: Outcome<Awaited<ReturnType<(typeof tasks)[Name]>>> = { result: undefined, findings: [] };
  if (signal?.aborted) return { ...outcome, findings: [{ code: 'interrupted' }] };

  const child = forkWorker(
    join(import.meta.dirname, 'child.ts'),
    [JSON.stringify([name, options])],
    workspace,
    country,
  );
  // The callback takes the error of a child that has died meanwhile, which its exit reports.
  void Promise.resolve(after).then(() => child.send(input ?? 'Go on', () => undefined));
  child.on('message', (message: ChildMessage) => {
    if ('stage' in message) onStage?.(message.stage);
    if ('findings' in message) outcome.findings.push(...message.findings);
    if ('result' in message) outcome.result = message.result as typeof outcome.result;
  });

  const seconds = workspace.environment.PUBLISH_TIMEOUT_SECONDS;
  const timeLimit = AbortSignal.timeout(seconds * 1000);
  const kill = (): void => killGroup(child);
  for (const source of [timeLimit, signal]) source?.addEventListener('abort', kill);
  const [status] = (await once(child, 'close')) as [number | null];
  for (const source of [timeLimit, signal]) source?.removeEventListener('abort', kill);

  if (status === 0) return outcome;
  return {
    result: undefined,
    findings: [timeLimit.aborted ? { code: 'timeLimit', seconds } : { code: 'interrupted' }],
  };
}
