/** Keeps what Astro compiled, so that a build with the same code and settings need not start it. */
import { cpSync, readdirSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroBuildOutputDirectories } from 'astro';
import { filesUnder } from '#src/content/files/fingerprint.ts';
import type { BuildFiles } from './files.ts';
import { linkFiles } from './link-files.ts';

function linkAll(from: string, to: string): void {
  rmSync(to, { recursive: true, force: true });
  linkFiles(from, to, filesUnder(from));
}

export function keepBundle(files: BuildFiles, { client, prerender }: AstroBuildOutputDirectories): void {
  rmSync(files.renderer, { recursive: true, force: true });
  cpSync(prerender, files.renderer, { recursive: true });
  // It lies among the assets.
  rmSync(prerender, { recursive: true });
  linkAll(fileURLToPath(client), files.assets);
}

/** Starts `nextDist` as Astro left it before any page was rendered. */
export function restoreAssets({ assets, nextDist }: BuildFiles): void {
  linkAll(assets, nextDist);
}

export function bundleEntry({ renderer }: BuildFiles): string {
  return join(renderer, readdirSync(renderer).find((name) => name.startsWith('prerender-entry')) ?? '');
}
