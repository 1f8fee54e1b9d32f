/**
 * Inside node_modules, Node strips no types, and Vite and Tailwind treat sources as a finished
 * library. So an installed Vereda runs from a copy under the working folder, exactly as a clone does.
 */
import { createHash, randomUUID } from 'node:crypto';
import {
  cpSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  realpathSync,
  renameSync,
  rmSync,
  symlinkSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { join, resolve, sep } from 'node:path';
import { ROOT } from './dependencies.mjs';

/**
 * Beside the package, or inside it after a global install.
 * @returns {string}
 */
function dependenciesFolder() {
  const folders = createRequire(import.meta.url).resolve.paths('astro') ?? [];
  const found = folders.find((folder) => existsSync(join(folder, 'astro')));
  if (!found) throw new Error(`The dependencies of ${ROOT} are missing; run npm install`);
  return realpathSync(found);
}

/** @type {(path: string) => string[]} */
function filesAt(path) {
  return readdirSync(path, { withFileTypes: true })
    .filter(({ name }) => name !== 'node_modules')
    .flatMap((entry) => (entry.isDirectory() ? filesAt(join(path, entry.name)) : [join(path, entry.name)]));
}

/**
 * By content, since every commit installed from git has the same version. npm's record of what it
 * installed counts too, so that updating a dependency rebuilds the sites.
 * @type {(dependencies: string) => string}
 */
function installationDigest(dependencies) {
  const digest = createHash('sha256');
  for (const file of [...filesAt(ROOT), join(dependencies, '.package-lock.json')].filter(existsSync)) {
    digest.update(file).update(readFileSync(file));
  }
  return digest.digest('hex').slice(0, 12);
}

/** @type {(target: string, path: string) => void} */
function link(target, path) {
  if (existsSync(path) && realpathSync(path) === target) return;
  rmSync(path, { force: true });
  symlinkSync(target, path, 'junction');
}

/**
 * The folder to run from. Each version gets its own, so a running server keeps its files through an upgrade.
 * @returns {string}
 */
export function provideProgram() {
  if (!ROOT.split(sep).includes('node_modules')) return ROOT;

  const dependencies = dependenciesFolder();
  const program = resolve('.cache/program', installationDigest(dependencies));
  mkdirSync(resolve('.cache/program'), { recursive: true });
  // Here both the copy and Astro's roots find it, wherever the package was installed.
  link(dependencies, resolve('.cache/node_modules'));
  if (existsSync(program)) return program;

  const draft = `${program}-${randomUUID()}`;
  const nested = join(ROOT, 'node_modules');
  cpSync(ROOT, draft, { recursive: true, filter: (path) => path !== nested });
  if (existsSync(nested)) link(nested, join(draft, 'node_modules'));
  try {
    renameSync(draft, program);
  } catch (error) {
    rmSync(draft, { recursive: true });
    // Another command, started at the same moment, may have got there first.
    if (!existsSync(program)) throw error;
  }
  return program;
}
