import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdirSync, mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { freePort } from '../../scripts/setup/free-port.ts';
import { environmentWith } from '../../scripts/setup/programs.mjs';
import { ADMIN_TOKEN, clientOf } from '../support/http.ts';

/** The Node that ran npm, even if it is too old and the tests were relaunched under another. */
const NODE = process.env.npm_node_execpath ?? process.execPath;

/** A terminal's environment, without what npm and Vitest add for this repository. */
function shellEnvironment() {
  const own = Object.entries(environmentWith(NODE)).filter(
    ([name]) =>
      !/^(npm_(?!config_(registry|cache)$)|VITEST|NODE_ENV$|DATA_DIR$|DATABASE_URL$|COUNTRIES_DIR$)/.test(
        name,
      ),
  );
  return Object.fromEntries(own);
}

/** Someone at a terminal in an empty folder, far from this repository's node_modules. */
export async function createOperator() {
  const root = mkdtempSync(join(tmpdir(), 'vereda-install-'));
  const [folder, home] = [join(root, 'a school'), join(root, 'home')];
  for (const made of [folder, home]) mkdirSync(made);
  const port = await freePort();
  const running = new Set();

  function launch([program, ...args], variables = {}) {
    const env = { ...shellEnvironment(), PORT: String(port), ADMIN_TOKEN, ...variables };
    const child = spawn(program, args, { cwd: folder, env, stdio: ['ignore', 'pipe', 'pipe'] });
    const ended = Promise.all([once(child, 'close'), text(child.stdout), text(child.stderr)]).then(
      ([[status], ...streams]) => ({ status, output: streams.join('') }),
    );
    const stop = () => (child.kill('SIGTERM'), ended);
    running.add(stop);
    return { ended, stop };
  }

  return {
    ...clientOf(port),
    root,
    folder,
    home,
    run: (...command) => launch(command).ended,
    /** With a home folder of its own, to show what is written there. npx keeps its logs elsewhere. */
    vereda: (...args) =>
      launch(['npx', '--no', '--', 'vereda', ...args], { HOME: home, npm_config_cache: join(root, 'npm') }),
    async [Symbol.asyncDispose]() {
      await Promise.all([...running].map((stop) => stop()));
      rmSync(root, { recursive: true, force: true });
    },
  };
}
