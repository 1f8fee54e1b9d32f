import { execFile } from 'node:child_process';
import { cpSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import sharp from 'sharp';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { shortHash } from '#src/build/digest.ts';
import { filesUnder } from '#src/content/files/fingerprint.ts';
import { packagePath } from '#src/settings/paths.ts';
import { createSmallSchool, swap } from '../support/small-school.ts';

vi.setConfig({ testTimeout: 120_000, hookTimeout: 120_000 });

const PROGRAM =
  'src islands public scripts/cli.ts scripts/commands astro.config.mjs tailwind.config.ts tsconfig.json package.json';

let school, built;
const inSchool = (...steps) => join(school.folder, ...steps);

async function build() {
  await school.snapshot('br');
  const command = [inSchool('program/scripts/cli.ts'), 'build', '--country', 'br'];
  const { stderr } = await promisify(execFile)(process.execPath, command, { cwd: school.folder });
  const [pages, reused] = /(\d+) pages, (\d+) of them reused/.exec(stderr).slice(1).map(Number);
  const hashOf = (file) => [file, shortHash(readFileSync(inSchool('dist/br', file)))];
  return { pages, reused, files: Object.fromEntries(filesUnder(inSchool('dist/br')).map(hashOf)) };
}

/** Builds on top of the last build and then from nothing, and gives the first once both agree. */
async function buildBothWays(shownText) {
  const incremental = await build();
  expect(readFileSync(inSchool('dist/br/pt-br/course-page/analista-de-dados.html'), 'utf8')).toContain(
    shownText,
  );
  expect(incremental.files).not.toEqual(built.files);

  for (const folder of ['dist', '.cache/astro/br/cache']) rmSync(inSchool(folder), { recursive: true });
  built = await build();
  expect(built.reused).toBe(0);
  expect(incremental.files).toEqual(built.files);
  return incremental;
}

beforeAll(async () => {
  school = await createSmallSchool();
  // A message is code, so this school runs a copy of Vereda that it can edit.
  for (const path of PROGRAM.split(' '))
    cpSync(packagePath(path), inSchool('program', path), { recursive: true });
  // Astro draws a photo's sizes only for the pages that it renders, and this post's are reused.
  const photo = sharp({ create: { width: 900, height: 600, channels: 3, background: 'teal' } });
  school.write('content/blog/ux-versus-ui/photo.jpg', await photo.jpeg().toBuffer());
  school.edit('content/blog/ux-versus-ui/post.yaml', swap('cover.svg', 'photo.jpg'));
  built = await build();
});
afterAll(() => school[Symbol.asyncDispose]());

test('after a new price and cover, most pages are reused and the files are those of a clean build', async () => {
  school.edit('content/courses/data-analyst/course.yaml', swap('br: 5988', 'br: 6000'));
  school.edit('content/courses/data-analyst/cover.svg', swap('</svg>', '<circle r="9"/></svg>'));
  const { pages, reused, files } = await buildBothWays('3.600');
  expect(reused).toBeGreaterThan(pages / 3);
  expect(Object.keys(files).filter((file) => file.endsWith('.webp'))).not.toEqual([]);
});

test('a price alone is built from the kept bundle, and a photo in a new size still gets drawn', async () => {
  const compiledAt = () => statSync(inSchool('.cache/astro/br/renderer')).birthtimeMs;
  const before = compiledAt();
  school.edit('content/courses/data-analyst/course.yaml', swap('br: 6000', 'br: 7000'));
  const { files } = await build();
  expect(compiledAt()).toBe(before);
  expect(readFileSync(inSchool('dist/br/pt-br/course-page/analista-de-dados.html'), 'utf8')).toContain(
    '4.200',
  );

  // The snapshot has this photo already, so no file is new to the bundle.
  school.edit('content/blog/ux-versus-ui/pt-br.md', (text) => `${text}\n\n![Uma foto](photo.jpg)\n`);
  const webp = (names) => Object.keys(names).filter((file) => file.endsWith('.webp'));
  expect(webp((await buildBothWays('4.200')).files).length).toBeGreaterThan(webp(files).length);
});

test('after a direction is renamed, and a course named like markup, the files are those of a clean build', async () => {
  school.edit('content/directions.yaml', swap(/pt-br: Dados.*/, 'pt-br: Números'));
  school.edit('content/courses/data-analyst/pt-br.md', swap(/^name: .*/m, 'name: Do </head> ao </body>'));
  await buildBothWays('Números');
  const html = readFileSync(inSchool('dist/br/pt-br/course-page/analista-de-dados.html'), 'utf8');
  expect(html).toMatch(/property="og:title" content="[^"]*Do <\/head> ao <\/body>[^"<]*"/);
  expect(html).toContain('</style></head><body');
});

test('after a setting changes, the files are those of a clean build', async () => {
  school.set('br.yaml', { whatsappDelaySeconds: '77' });
  await buildBothWays('--delay:77s');
});

test('after a message changes, the files are those of a clean build', async () => {
  const file = inSchool('program/src/i18n/messages/course.ts');
  writeFileSync(file, readFileSync(file, 'utf8').replace('Você também pode gostar', 'Veja também'));
  await buildBothWays('Veja também');
});
