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
const photo = (background) =>
  sharp({ create: { width: 900, height: 600, channels: 3, background } })
    .jpeg()
    .toBuffer();
const compiledAt = () => statSync(inSchool('.cache/astro/br/renderer')).birthtimeMs;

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
  const before = compiledAt();
  const incremental = await build();
  const wasBundled = compiledAt() !== before;
  expect(readFileSync(inSchool('dist/br/pt-br/course-page/analista-de-dados.html'), 'utf8')).toContain(
    shownText,
  );
  expect(incremental.files).not.toEqual(built.files);

  for (const folder of ['dist', '.cache/astro']) rmSync(inSchool(folder), { recursive: true });
  built = await build();
  expect(built.reused).toBe(0);
  expect(incremental.files).toEqual(built.files);
  return { ...incremental, wasBundled };
}

beforeAll(async () => {
  school = await createSmallSchool();
  // A message is code, so this school runs a copy of Vereda that it can edit.
  for (const path of PROGRAM.split(' '))
    cpSync(packagePath(path), inSchool('program', path), { recursive: true });
  // This post's pages are reused, and must keep their photo.
  school.write('content/blog/ux-versus-ui/photo.jpg', await photo('teal'));
  school.edit('content/blog/ux-versus-ui/post.yaml', swap('cover.svg', 'photo.jpg'));
  built = await build();
});
afterAll(() => school[Symbol.asyncDispose]());

test('after a new price and cover, most pages are reused and the files are those of a clean build', async () => {
  school.edit('content/courses/data-analyst/course.yaml', swap('br: 5988', 'br: 6000'));
  school.edit('content/courses/data-analyst/cover.svg', swap('</svg>', '<circle r="9"/></svg>'));
  const { pages, reused, files, wasBundled } = await buildBothWays('3.600');
  expect(wasBundled).toBe(false);
  expect(reused).toBeGreaterThan(pages / 3);
  expect(Object.keys(files).filter((file) => file.endsWith('.webp'))).not.toEqual([]);
});

test('a new photo, and an old one in a new size, are drawn without bundling', async () => {
  const webp = ({ files }) => Object.keys(files).filter((file) => file.endsWith('.webp'));
  const before = webp(built);
  school.edit('content/courses/data-analyst/course.yaml', swap('br: 6000', 'br: 7000'));
  school.write('content/courses/data-analyst/photo.jpg', await photo('navy'));
  school.set('content/courses/data-analyst/course.yaml', { cover: 'photo.jpg' });
  school.edit('content/blog/ux-versus-ui/pt-br.md', (text) => `${text}\n\n![Uma foto](photo.jpg)\n`);

  const after = await buildBothWays('4.200');
  expect(after.wasBundled).toBe(false);
  const added = webp(after).filter((file) => !before.includes(file));
  expect(new Set(added.map((file) => file.split('.')[0])).size).toBe(2);

  const named = Object.keys(after.files)
    .filter((file) => /\.(html|json)$/.test(file))
    .flatMap((file) => readFileSync(inSchool('dist/br', file), 'utf8').match(/_astro\/[\w.-]+\.webp/g) ?? []);
  expect(new Set(webp(after))).toEqual(new Set(named));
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
  expect((await buildBothWays('Veja também')).wasBundled).toBe(true);
});
