import { createHash } from 'node:crypto';
import { existsSync, readFileSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { install, npm } from './programs.mjs';

export const ROOT = resolve(import.meta.dirname, '../..');

/**
 * Installs a clone's dependencies when its lockfile has changed. A package has no lockfile, and
 * was installed together with its own.
 * @returns {void}
 */
export function ensureDependencies() {
  const lockfile = join(ROOT, 'package-lock.json');
  if (!existsSync(lockfile)) return;

  const stamp = join(ROOT, 'node_modules/.vereda-installed');
  const wanted = createHash('sha256').update(readFileSync(lockfile)).digest('hex');
  if (existsSync(stamp) && readFileSync(stamp, 'utf8') === wanted) return;

  install(
    'Installing dependencies (about a minute)',
    npm('ci', '--include=dev', '--ignore-scripts', '--no-audit', '--no-fund'),
    { cwd: ROOT },
  );
  writeFileSync(stamp, wanted);
}
