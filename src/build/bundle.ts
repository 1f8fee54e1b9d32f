/** Keeps what Astro compiled, so that a build with the same code, settings and media need not start it. */
import { mkdirSync, readdirSync, renameSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroBuildOutputDirectories } from 'astro';
import { filesUnder } from '#src/content-files/fingerprint.ts';
import type { BuildFiles } from './files.ts';
import { linkFiles } from './link-files.ts';

function linkAll(from: string, to: string): void {
  rmSync(to, { recursive: true, force: true });
  linkFiles(from, to, filesUnder(from));
}

export function keepBundle({ bundle }: BuildFiles, { client, prerender }: AstroBuildOutputDirectories): void {
  rmSync(bundle, { recursive: true, force: true });
  mkdirSync(bundle);
  // Moved, and first, since it lies among the assets.
  renameSync(prerender, join(bundle, 'renderer'));
  linkAll(fileURLToPath(client), join(bundle, 'assets'));
}

/** Starts `nextDist` as Astro left it before any page was rendered. */
export function restoreAssets({ bundle, nextDist }: BuildFiles): void {
  linkAll(join(bundle, 'assets'), nextDist);
}

export function bundleEntry({ bundle }: BuildFiles): string {
  const folder = join(bundle, 'renderer');
  return join(folder, readdirSync(folder).find((name) => name.startsWith('prerender-entry')) ?? '');
}
