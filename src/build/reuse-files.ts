import { existsSync, readdirSync, rmSync } from 'node:fs';
import { join, parse } from 'node:path';
import { pageFile } from '#src/routing/manifest.ts';
import type { BuildFiles } from './files.ts';
import type { Ledger } from './ledger.ts';
import { linkFiles } from './link-files.ts';
import type { Rendered } from './render-pages.ts';

/** Links the pages that were not rendered again into the new build, and the images that were not drawn again. */
export function reuseFiles(
  files: BuildFiles,
  ledger: Ledger,
  { reused, pieces, staticImages }: Rendered,
): void {
  const named = new Set([
    ...[...Object.values(ledger), ...pieces.values()].flatMap(({ assets }) => assets),
    ...staticImages.map(({ finalPath }) => finalPath),
  ]);
  const images = [...named].filter(
    (asset) => !existsSync(join(files.nextDist, asset)) && existsSync(join(files.dist, asset)),
  );
  linkFiles(files.dist, files.nextDist, [...reused.map(pageFile), ...images]);

  // Astro drops a photo once it has drawn its sizes, which it names <photo>_<size>. These it did not draw.
  const drawn = new Set(images.map((image) => parse(image).name.replace(/_[^_]+$/, '')));
  for (const name of readdirSync(join(files.nextDist, '_astro'))) {
    const asset = `/_astro/${name}`;
    if (drawn.has(parse(name).name) && !named.has(asset)) rmSync(join(files.nextDist, asset));
  }
}
