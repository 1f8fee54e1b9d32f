import { createLog } from '#src/server/log.ts';
import { startServer } from '#src/server/start.ts';
import type { Workspace } from '#src/settings/workspace.ts';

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
