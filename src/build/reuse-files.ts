import { existsSync, linkSync, mkdirSync, readdirSync, rmSync } from 'node:fs';
import { dirname, join, parse } from 'node:path';
import { pageFile } from '#src/routing/page-file.ts';
import type { BuildFiles } from './files.ts';
import type { Ledger } from './ledger.ts';

function carryOver({ dist, nextDist }: BuildFiles, file: string): void {
  mkdirSync(dirname(join(nextDist, file)), { recursive: true });
  linkSync(join(dist, file), join(nextDist, file));
}

/** Links the pages that were not rendered again into the new build, with the images drawn for them. */
export function reuseFiles(files: BuildFiles, ledger: Ledger, reused: string[]): void {
  for (const path of reused) carryOver(files, pageFile(path));

  const named = new Set(Object.values(ledger).flatMap(({ assets }) => assets));
  const images = [...named].filter(
    (asset) => !existsSync(join(files.nextDist, asset)) && existsSync(join(files.dist, asset)),
  );
  for (const image of images) carryOver(files, image);

  // Astro drops a photo once it has drawn its sizes, which it names <photo>_<size>. These it did not draw.
  const drawn = new Set(images.map((image) => parse(image).name.replace(/_[^_]+$/, '')));
  for (const name of readdirSync(join(files.nextDist, '_astro'))) {
    const asset = `/_astro/${name}`;
    if (drawn.has(parse(name).name) && !named.has(asset)) rmSync(join(files.nextDist, asset));
  }
}
