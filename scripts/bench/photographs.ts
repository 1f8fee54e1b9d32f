/** The sample has small drawings and the default look. A real school has photographs, a colour and a typeface. */
import { cpSync, existsSync, globSync, mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join, relative } from 'node:path';
import { fontFileOf } from '#src/brand/typefaces.ts';
import { Problem } from '#src/content/problems.ts';
import { openWorkspace } from '#src/settings/workspace.ts';
import { aptInstall, canUseApt } from '../setup/programs.mjs';

/** The key of the sample's page of ten blocks. */
export const CAMPAIGN = 'data-week';
/** The sample's first course, whose page is the one measured. */
const COURSE = 'frontend-developer';

const PACKAGE = 'mate-backgrounds';
const FOLDER = '/usr/share/backgrounds/mate/nature';
/** Twice as heavy as any of the others once encoded, so each timed page opens with it. */
const MOST_DETAILED = 'Dune.jpg';

/** Every picture but the logos, the awards and the directions' emblems. */
const PICTURES =
  /\b(cover|mobile|desktop|photo|image|shareImage): (?!\S*\/(?:awards|directions)\/)(\S+\.svg)/g;

/** They are never kept in the repository. */
function providePhotographs(): string[] {
  const folder = process.env.PHOTOGRAPHS_DIR ?? FOLDER;
  const isPresent = (): boolean => existsSync(join(folder, MOST_DETAILED));
  if (!isPresent() && folder === FOLDER && canUseApt()) aptInstall('Installing photographs', [PACKAGE]);
  if (!isPresent())
    throw new Problem(`Install ${PACKAGE}, or set PHOTOGRAPHS_DIR to a copy of its folder "nature".`);
  return globSync('*.jpg', { cwd: folder })
    .sort((a, b) => Number(b === MOST_DETAILED) - Number(a === MOST_DETAILED) || a.localeCompare(b))
    .map((name) => join(folder, name));
}

/** Gives a copy of the sample's content folder the look of a real school. */
export function dressAsRealSchool(content: string): void {
  const photographs = providePhotographs().map((path) => readFileSync(path));
  const folder = join(content, 'images/photographs');
  mkdirSync(folder, { recursive: true });

  let count = 0;
  for (const entry of globSync('**/*.yaml', { cwd: content }).sort()) {
    const path = join(content, entry);
    const photographed = (_: string, field: string, drawing: string): string => {
      const isFirst = drawing.includes('/heroes/') || entry.startsWith(`courses/${COURSE}/`);
      const file = join(folder, `${++count}.jpg`);
      const photograph = photographs[isFirst ? 0 : count % photographs.length] ?? Buffer.of();
      // A decoder ignores what follows the end. It makes each file distinct, so that no two cards share a download.
      writeFileSync(file, Buffer.concat([photograph, Buffer.from(String(count))]));
      return `${field}: ${relative(dirname(path), file)}`;
    };
    writeFileSync(path, readFileSync(path, 'utf8').replace(PICTURES, photographed));
  }

  // The heaviest of the bundled typefaces, given as a school gives its own.
  cpSync(createRequire(import.meta.url).resolve(fontFileOf('Nunito')), join(content, 'own.woff2'));
  const school = join(content, 'school.yaml');
  const others = readFileSync(school, 'utf8').replace(/^(brandColor|\w*typefaceFile):.*\n/gim, '');
  writeFileSync(school, `brandColor: '#0B5FA5'\ntypefaceFile: own.woff2\n${others}`);
}

/** The folder of a dressed copy of the school's files. */
export function withPhotographs(suite: string): string {
  const copy = join(process.cwd(), `.cache/bench-${suite}-countries`);
  rmSync(copy, { recursive: true, force: true });
  cpSync(openWorkspace().paths.countries, copy, { recursive: true, preserveTimestamps: true });
  dressAsRealSchool(join(copy, 'content'));
  return copy;
}
