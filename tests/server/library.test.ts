import { existsSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { afterAll, expect, test } from 'vitest';
import { pictures } from '#src/content/collections/picture.ts';
import { bringUploads } from '#src/content/editing/uploads.ts';
import { writeVersions } from '#src/content/editing/write-versions.ts';
import { workingCopyOf } from '#src/server/editing/drafts.ts';
import { canvas, upload } from '../support/pictures.ts';
import { createSchool } from '../support/school.ts';

const school = await createSchool();
await school.start();
afterAll(() => school[Symbol.asyncDispose]());

const ask = (path, query, options) =>
  school.admin('br', `/library${path}?${new URLSearchParams(query)}`, options);
const search = async (q, kind = 'picture') => (await ask('', { q, kind })).json().data;
const details = async (file) => (await ask('/file', { file })).json().data;
const remove = (file) => ask('/file', { file }, { method: 'DELETE' });
const newPhoto = async (colour, name) =>
  upload(school, await canvas(900, 600, colour).jpeg().toBuffer(), name);
async function draft(collection, key, base, changes) {
  const json = { base, versions: { ...base, br: { ...base.br, ...changes } } };
  const path = `/content/${collection}/${encodeURIComponent(key)}/draft`;
  return (await school.admin('br', path, { method: 'PUT', json })).json().data;
}

test('the library has the newest upload first, and a course’s cover under the course’s name', async () => {
  const file = await newPhoto('red', 'Pão de queijo.jpg');
  expect((await search(''))[0]).toEqual({ file, name: 'pao de queijo' });
  expect(await search('PÃO queijo')).toHaveLength(1);
  expect(await search('courses/seo')).toEqual([
    { file: '/courses/seo/cover.svg', name: expect.stringMatching(/^SEO/) },
  ]);
  expect((await search('aline', 'video')).map(({ name }) => name)).toEqual(['aline es', 'aline pt']);
});

test('a description is a draft, which names its picture, and which publishing can write', async () => {
  const file = await newPhoto('green');
  const { notes } = await details(file);
  const saved = await draft('pictures', file.slice(1), notes.versions, { description: 'Uma horta' });
  expect(saved.mistakes).toEqual([]);
  expect(await search('horta')).toEqual([{ file, name: 'Uma horta' }]);

  const copy = workingCopyOf(school.workspace());
  writeVersions(copy, pictures, file.slice(1), saved.versions);
  copy.save();
  expect(school.read('content/pictures.yaml')).toContain(
    `${file.slice(1)}:\n  description:\n    pt-br: Uma horta`,
  );
});

test('a picture’s uses are found in files, in rich text and in drafts', async () => {
  school.write('content/courses/seo/mapa do curso.png', await canvas(9, 9).png().toBuffer());
  school.edit(
    'content/blog/ux-versus-ui/es-mx.md',
    (text) => `${text}\n![a\\]](../../courses/seo/mapa%20do%20curso.png)`,
  );
  const { versions } = (await school.admin('br', '/content/courses/devops')).json().data;
  await draft('courses', 'devops', versions, { cover: '/courses/seo/mapa do curso.png' });

  const usesOf = async (file) => (await details(file)).uses.map(({ key, isDraft }) => [key, isDraft]);
  expect(await usesOf('/courses/seo/mapa do curso.png')).toEqual([
    ['devops', true],
    ['ux-versus-ui', false],
  ]);
  expect(await usesOf('/courses/seo/cover.svg')).toEqual([['seo', false]]);
  expect(await usesOf('/images/logo.svg')).toEqual([['school', false]]);
});

test('only an unused upload is deleted, on every server, and it can come again', async () => {
  const file = await newPhoto('navy');
  const other = { ...school.workspace().paths, content: mkdtempSync(join(school.folder, 'other')) };
  bringUploads(other);
  const { versions } = (await school.admin('br', '/content/courses/podcast')).json().data;
  await draft('courses', 'podcast', versions, { body: `![](${file})` });
  expect([(await remove(file)).status, (await remove('/images/logo.svg')).status]).toEqual([409, 404]);

  await school.admin('br', '/content/courses/podcast/draft', { method: 'DELETE' });
  expect((await remove(file)).status).toBe(204);
  bringUploads(other);
  expect([school.file(`content${file}`), join(other.content, file)].filter(existsSync)).toEqual([]);
  expect((await ask('/thumbnail', { file })).status).toBe(404);

  expect(await newPhoto('navy')).toBe(file);
  expect(existsSync(school.file(`content${file}`))).toBe(true);
});

test('a thumbnail is small, and is only ever of a picture in the content folder', async () => {
  const { src, ...facts } = (await ask('/thumbnail', { file: await newPhoto('gold') })).json().data;
  expect(facts).toEqual({ width: 900, height: 600, fillsFrame: true });
  expect((await sharp(Buffer.from(src.split(',')[1], 'base64')).metadata()).width).toBe(320);

  const outside = join(school.folder, 'private.png');
  writeFileSync(outside, await canvas(9, 9).png().toBuffer());
  symlinkSync(outside, school.file('content/images/link.png'));
  for (const file of ['/../../private.png', outside, '/images/link.png', '/school.yaml', '/images/\0.png'])
    expect((await ask('/thumbnail', { file })).status, file).toBe(404);
  expect(await search('link.png')).toEqual([]);
});
