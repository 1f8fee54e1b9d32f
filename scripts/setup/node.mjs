import { spawn, spawnSync } from 'node:child_process';
import { existsSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { homedir } from 'node:os';
import { join, resolve } from 'node:path';
import { condaInstall, environmentWith, findOnPath, install, npm } from './programs.mjs';

/** The oldest release of each line that all of the dependencies accept. */
const OLDEST = { 22: '22.23.4', 24: '24.16.0', 26: '26.3.0' };

/** @type {(version: string) => boolean} */
export function isSupportedNode(version) {
  const major = Math.min(Number.parseInt(version, 10), 26);
  const oldest = Object.entries(OLDEST).find(([line]) => Number(line) === major)?.[1];
  return oldest !== undefined && version.localeCompare(oldest, 'en', { numeric: true }) >= 0;
}

/** @type {(folder: string) => string | undefined} */
function workingNodeIn(folder) {
  const places = ['bin/node', 'node.exe', 'node_modules/node/bin/node', 'node_modules/node/bin/node.exe'];
  return places
    .map((place) => join(folder, place))
    .find((node) => {
      const { status, stdout } = spawnSync(node, ['-p', 'process.versions.node'], { encoding: 'utf8' });
      return status === 0 && isSupportedNode(stdout.trim());
    });
}

/**
 * Node 24 under the working folder, installed on first use.
 * @returns {string}
 */
export function provideNode() {
  const folder = resolve('.cache/node');
  const installed = workingNodeIn(folder);
  if (installed) return installed;

  rmSync(folder, { recursive: true, force: true });
  mkdirSync(resolve('.cache'), { recursive: true });
  const label = `Node ${process.versions.node} will not do; installing Node 24 into .cache/node`;
  // Both installers would keep their downloads in the home folder, which a service may not write to.
  const downloads = resolve('.cache/node-downloads');
  const micromamba = findOnPath('micromamba');
  if (micromamba) {
    // The user's mirror and proxy still count. Micromamba refuses a named file that is missing.
    const ownSettings = ['.mambarc', '.condarc'].map((name) => join(homedir(), name)).find(existsSync);
    const { CONDARC = ownSettings } = process.env;
    const variables = { HOME: downloads, MAMBA_ROOT_PREFIX: downloads, CONDARC };
    condaInstall(label, micromamba, folder, `nodejs>=${OLDEST[24]},<25`, variables);
  } else {
    // The package fetches its binary in an install script, which npm wants to see allowed.
    mkdirSync(folder);
    writeFileSync(join(folder, 'package.json'), JSON.stringify({ allowScripts: { node: true } }));
    install(
      label,
      npm(
        'install',
        '--prefix',
        folder,
        '--no-audit',
        '--no-fund',
        '--ignore-scripts=false',
        `node@^${OLDEST[24]}`,
      ),
      { variables: { npm_config_cache: downloads } },
    );
  }
  rmSync(downloads, { recursive: true, force: true });

  const node = workingNodeIn(folder);
  if (!node) throw new Error(`Node 24 was installed into ${folder} but does not run; install it yourself`);
  return node;
}

/**
 * Runs this same command under another Node, passing signals on and ending as it ends.
 * @type {(node: string) => void}
 */
export function relaunch(node) {
  const child = spawn(node, process.argv.slice(1), { stdio: 'inherit', env: environmentWith(node) });
  process.on('SIGINT', () => child.kill('SIGINT'));
  process.on('SIGTERM', () => child.kill('SIGTERM'));
  child.on('exit', (status) => process.exit(status ?? 1));
}
