import { fork } from 'node:child_process';
import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { closeSync, openSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { packagePath } from '#src/settings/paths.ts';
import { clientOf } from './http.ts';

/** One more server for a school, as a process that logs to a file. It takes one command at a time. */
export async function startProcess(school, { port = 0, execArgv = [] } = {}) {
  const logFile = join(school.folder, `${randomUUID()}.log`);
  const log = openSync(logFile, 'a');
  const child = fork(join(import.meta.dirname, 'server-child.ts'), [String(port)], {
    cwd: school.folder,
    env: { ...school.environment, NODE_COMPILE_CACHE: packagePath('.cache/compiled') },
    execArgv,
    stdio: ['ignore', log, 'inherit', 'ipc'],
  });
  closeSync(log);

  const exit = once(child, 'exit');
  const answer = async () => {
    const [message] = await Promise.race([once(child, 'message'), exit.then(() => [])]);
    if (!message) throw new Error('The server has died');
    return message.result;
  };
  const kill = async () => {
    child.kill('SIGKILL');
    await exit;
  };
  const logLines = () => readFileSync(logFile, 'utf8').split('\n').slice(0, -1).map(JSON.parse);

  return {
    ...clientOf(await answer()),
    pid: child.pid,
    ask(command, argument) {
      child.send([command, argument]);
      return answer();
    },
    logLines,
    errors: () => logLines().filter(({ level }) => level >= 50),
    kill,
    [Symbol.asyncDispose]: kill,
  };
}
