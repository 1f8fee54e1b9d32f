import { spawnSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { delimiter, dirname, join } from 'node:path';

/** @type {(name: string) => string | undefined} */
export function findOnPath(name) {
  const folders = (process.env.PATH ?? '').split(delimiter).filter(Boolean);
  return folders.flatMap((folder) => [join(folder, name), join(folder, `${name}.exe`)]).find(existsSync);
}

/**
 * An environment in which `node` is the given one, also for the programs that a child starts.
 * @type {(node: string) => NodeJS.ProcessEnv}
 */
export function environmentWith(node) {
  return { ...process.env, PATH: dirname(node) + delimiter + (process.env.PATH ?? '') };
}

/**
 * Runs a set-up step with its progress on show. All of it goes to stderr, since stdout may be JSON.
 * @param {string} label
 * @param {string[]} command
 * @param {{ cwd?: string, variables?: NodeJS.ProcessEnv }} [options]
 * @returns {void}
 */
export function install(label, [program = '', ...args], { cwd, variables } = {}) {
  console.error(`${label}…`);
  const { status, error } = spawnSync(program, args, {
    cwd,
    stdio: ['ignore', 2, 2],
    env: { ...environmentWith(process.execPath), ...variables },
  });
  if (status === 0) return;
  const cause = error?.message ?? `${program} ended with status ${String(status)}`;
  throw Object.assign(new Error(`${label} failed: ${cause}`), { name: 'SetupError' });
}

/** @returns {boolean} */
export function canUseApt() {
  return process.getuid?.() === 0 && findOnPath('apt-get') !== undefined;
}

/** @type {(label: string, packages: string[]) => void} */
export function aptInstall(label, packages) {
  install('Reading the package lists', ['apt-get', 'update', '-qq']);
  install(label, ['apt-get', 'install', '-y', '-qq', '--no-install-recommends', ...packages]);
}

/**
 * @param {string} label
 * @param {string} micromamba
 * @param {string} folder
 * @param {string} wanted
 * @param {NodeJS.ProcessEnv} [variables]
 * @returns {void}
 */
export function condaInstall(label, micromamba, folder, wanted, variables) {
  const source = ['--override-channels', '--channel', 'conda-forge', wanted];
  install(label, [micromamba, 'create', '--yes', '--quiet', '--prefix', folder, ...source], { variables });
}

/**
 * The npm that started this command, which needs no shell on Windows.
 * @type {(...args: string[]) => string[]}
 */
export function npm(...args) {
  const script = process.env.npm_execpath;
  return [...(script?.endsWith('npm-cli.js') ? [process.execPath, script] : ['npm']), ...args];
}
