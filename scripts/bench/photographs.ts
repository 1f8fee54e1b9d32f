/** The sample's pictures are small drawings, and a real campaign's are photographs. */
import { cpSync, existsSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { openWorkspace } from '#src/settings/workspace.ts';

/** The key of the sample's page of ten blocks. */
export const CAMPAIGN = 'data-week';

/** From Debian's mate-backgrounds. They are never kept in the repository. */
const FOLDER = '/usr/share/backgrounds/mate/nature';
const PHOTOGRAPHS = ['Dune.jpg', 'Garden.jpg', 'LadyBird.jpg', 'TwoWings.jpg', 'YellowFlower.jpg'];

export const HAS_PHOTOGRAPHS = PHOTOGRAPHS.every((name) => existsSync(join(FOLDER, name)));

/** A copy of the school's files, in which the campaign page has a photograph for each of its pictures. */
export function withPhotographs(suite: string): string {
  const [original, copy] = [openWorkspace().paths.countries, resolve(`.cache/bench-${suite}-countries`)];
  const page = `content/pages/${CAMPAIGN}.yaml`;
  if (!HAS_PHOTOGRAPHS || !existsSync(join(original, page))) return original;

  rmSync(copy, { recursive: true, force: true });
  cpSync(original, copy, { recursive: true, preserveTimestamps: true });
  for (const name of PHOTOGRAPHS)
    cpSync(join(FOLDER, name), join(copy, 'content/images', name), { preserveTimestamps: true });
  let count = 0;
  const next = (): string => `image: ../images/${PHOTOGRAPHS[count++ % PHOTOGRAPHS.length]}`;
  writeFileSync(join(copy, page), readFileSync(join(copy, page), 'utf8').replace(/image: \S+/g, next));
  return copy;
}
