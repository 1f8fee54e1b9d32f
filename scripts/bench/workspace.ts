import { mkdirSync, rmSync, statSync } from 'node:fs';
import { resolve } from 'node:path';
import { openWorkspace, type Workspace } from '#src/settings/workspace.ts';
import { createLog } from '#src/server/log.ts';
import { startServer } from '#src/server/start.ts';

/** The sample's dates count from a school's first start, and its live event is over after three hours. */
const MAX_SCHOOL_AGE_MS = 2 * 60 * 60_000;

/** Empties a school that is kept from run to run for its builds, and keeps its sales and events current. */
export function resetSchool({ paths }: Workspace): void {
  mkdirSync(paths.workingFolder, { recursive: true });
  for (const suffix of ['', '-wal', '-shm']) rmSync(paths.database + suffix, { force: true });
  rmSync(paths.mail, { recursive: true, force: true });

  const firstStart = statSync(paths.firstStart, { throwIfNoEntry: false });
  if (firstStart && Date.now() - firstStart.mtimeMs > MAX_SCHOOL_AGE_MS) rmSync(paths.firstStart);
}

/** All the load comes from one address. Logging stays on, as in production. */
export function benchVariables(): NodeJS.ProcessEnv {
  return { COUNTRIES_DIR: openWorkspace().paths.countries, REQUESTS_PER_MINUTE: '100000000' };
}

/** A working folder of the suite's own, with an empty database. */
export function benchWorkspace(suite: string, own: NodeJS.ProcessEnv = {}): Workspace {
  const workspace = openWorkspace(resolve(`.cache/bench-${suite}`), { ...benchVariables(), ...own });
  resetSchool(workspace);
  return workspace;
}

/** Vereda's server in this process, with its log on stderr. */
export async function serveSchool(
  workspace: Workspace,
  port?: number,
): Promise<{ port: number } & AsyncDisposable> {
  const server = await startServer(workspace, {
    log: createLog(workspace.environment.LOG_LEVEL, process.stderr),
    port,
  });
  return { port: server.port, [Symbol.asyncDispose]: server.stop };
}
