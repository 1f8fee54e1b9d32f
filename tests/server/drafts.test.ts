import { existsSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { COLLECTIONS, LISTS } from '#src/content/collections/index.ts';
import { mistakesIn } from '#src/content/editing/check-versions.ts';
import { entryKeys, readVersions } from '#src/content/editing/read-versions.ts';
import { removeEntry, writeVersions } from '#src/content/editing/write-versions.ts';
import { readEntries } from '#src/content/files/read-entries.ts';
import { workingCopyOf } from '#src/server/editing/drafts.ts';
import { createSchool } from '../support/school.ts';

const school = await createSchool();
await school.start();
afterAll(() => school[Symbol.asyncDispose]());

const open = async (key) => (await school.admin('br', `/content/courses/${key}`)).json().data;
const put = (key, json) => school.admin('br', `/content/courses/${key}/draft`, { method: 'PUT', json });
const edited = (versions, changes) => ({ ...versions, br: { ...versions.br, ...changes } });
const save = async (key, { versions }, changes, settled) =>
  (await put(key, { base: versions, versions: edited(versions, changes), settled })).json().data;

test.each(COLLECTIONS.map((collection) => [collection.name, collection]))(
  'the sample’s %s open with no mistake, and are the same once written anew',
  (_, collection) => {
    const copy = workingCopyOf(school.workspace());
    for (const key of entryKeys(copy, collection).slice(0, 6)) {
      const versions = readVersions(copy, collection, key);
      expect(mistakesIn(copy, collection, key, versions)).toEqual([]);
      writeVersions(copy, collection, key, versions);
      expect([...copy.unsaved.keys()]).toEqual([]);

      removeEntry(copy, collection, key);
      expect(readVersions(copy, collection, key)).toBeUndefined();
      writeVersions(copy, collection, key, versions);
      expect(readVersions(copy, collection, key)).toEqual(versions);
      copy.unsaved.clear();
    }
  },
);

test('prices and dates are typed as the country writes them, and one country may differ from the rest', () => {
  const copy = workingCopyOf(school.workspace());
  const course = readVersions(copy, LISTS.courses, 'seo');
  expect([course.br.price, course.co.price]).toEqual(['R$\u00a01.908', '$\u00a01.428.000']);
  expect(course.br.cover).toBe('/courses/seo/cover.svg');

  course.br.price = '1.290,50';
  course.cl.duration = '9';
  writeVersions(copy, LISTS.courses, 'seo', course);
  const read = (collection, key, field) =>
    copy.folders.map((folder) => readEntries(folder, collection).byKey.get(key).values[field]);
  expect(read(LISTS.courses, 'seo', 'months')).toEqual([3, 3, 3, 9, 3, 3]);
  expect(read(LISTS.courses, 'seo', 'price')[0]).toBe(129_050);

  const post = readVersions(copy, LISTS.posts, 'ux-versus-ui');
  for (const version of Object.values(post)) version.created = '05/03/2027 19h';
  writeVersions(copy, LISTS.posts, 'ux-versus-ui', post);
  expect(read(LISTS.posts, 'ux-versus-ui', 'created')[0]).toBe('2027-03-05T22:00:00.000Z');
});

test('a deleted course leaves its picture, and is no longer read', () => {
  const copy = workingCopyOf(school.workspace());
  removeEntry(copy, LISTS.courses, 'comics');
  copy.save();
  expect(existsSync(school.file('content/courses/comics/cover.svg'))).toBe(true);
  expect(readEntries(copy.folders[0], LISTS.courses).byKey.has('comics')).toBe(false);
});

test('an unfinished draft is saved with its mistakes, touches no file, and goes when it is undone', async () => {
  const [file, first] = [school.read('content/courses/seo/course.yaml'), await open('seo')];
  await save('seo', first, { price: 'caro' });
  const again = await open('seo');
  expect(again.versions.br.price).toBe('caro');
  expect(again.mistakes).toEqual([{ path: ['br', 'price'], message: expect.stringContaining('caro') }]);
  expect(school.read('content/courses/seo/course.yaml')).toBe(file);
  expect((await save('seo', again, { price: first.versions.br.price })).draft).toBeNull();
});

test('two editors keep each other’s work, and both texts where they changed one field', async () => {
  const first = await open('devops');
  await Promise.all([
    save('devops', first, { name: 'Da Ana' }),
    save('devops', first, { summary: 'Do Rui' }),
  ]);
  const both = await save('devops', first, { name: 'Da Bia' });
  expect(both.versions.br).toMatchObject({ name: 'Da Bia', summary: 'Do Rui' });
  expect((await open('devops')).clashes).toEqual([{ path: ['br', 'name'], other: 'Da Ana' }]);
  expect((await save('devops', both, { name: 'Da Ana' }, [['br', 'name']])).clashes).toEqual([]);
});

test('a draft takes in a changed file, and keeps both values where they clash', async () => {
  await save('podcast', await open('podcast'), { name: 'Do editor' });
  school.edit('content/courses/podcast/pt-br.md', (text) =>
    text.replace(/^name: .*/m, 'name: Do arquivo').replace(/^summary: .*/m, 'summary: Novo'),
  );
  const { versions, clashes } = await open('podcast');
  expect(versions.br).toMatchObject({ name: 'Do editor', summary: 'Novo' });
  expect(clashes).toEqual([{ path: ['br', 'name'], other: 'Do arquivo' }]);
});

test('a key that leaves its folder, a deep draft and a huge one are refused', async () => {
  const json = { base: {}, versions: { br: { name: 'x' } } };
  for (const key of ['..%2F..%2Fx', '..%5Cx', '.git']) expect((await put(key, json)).status).toBe(404);
  const deep = JSON.parse(`${'['.repeat(40)}"x"${']'.repeat(40)}`);
  expect((await put('seo', { ...json, versions: { br: { name: deep } } })).status).toBe(422);
  const huge = await fetch(
    `http://127.0.0.1:${school.environment.PORT}/api/admin/content/courses/seo/draft`,
    {
      method: 'PUT',
      headers: { authorization: `Bearer ${school.environment.ADMIN_TOKEN}` },
      body: 'x'.repeat(5e6),
    },
  );
  expect(huge.status).toBe(413);
});

test('a draft cannot have the server fetch a file from its own network', () => {
  const copy = workingCopyOf(school.workspace());
  const course = readVersions(copy, LISTS.courses, 'seo');
  const wrongIn = (changes) =>
    mistakesIn(copy, LISTS.courses, 'seo', edited(course, changes)).map(({ mistake }) => mistake);
  for (const changes of [
    { cover: 'http://127.0.0.1:9/a.png' },
    { cover: 'https://127.0.0.1/a.png', published: 'false' },
    { trailer: 'https://br.localhost/a.mp4' },
    { body: '![a][b]\n\n[b]: http://localhost/a.png' },
    { body: '<img src="&#104;ttp://localhost/a.png">' },
  ])
    expect(wrongIn(changes)).toEqual(['notPublicAddress']);
  expect(wrongIn({ cover: 'https://fotos.example/a.png', body: '<b>[a](http://localhost)</b>' })).toEqual([]);
});
