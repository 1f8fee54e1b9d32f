/** The editor's lists, and what it does to whole entries. */
import { rmSync } from 'node:fs';
import { afterAll, afterEach, expect, test } from 'vitest';
import { COLLECTIONS, LISTS } from '#src/content/collections/index.ts';
import { labelOf, titleOf } from '#src/content/editing/outline.ts';
import { removeEntry, writeVersions } from '#src/content/editing/write-versions.ts';
import { takeSnapshot } from '#src/content/take.ts';
import { opened, workingCopyOf } from '#src/server/editing/drafts.ts';
import { createSchool } from '../support/school.ts';
import { editForTest } from '../support/small-school.ts';

const school = await createSchool();
const { services } = await school.start();
afterAll(() => school[Symbol.asyncDispose]());
afterEach(() => services.db.deleteFrom('drafts').execute());

const call = (method, path, json, headers) => school.admin('br', path, { method, json, headers });
const read = async (path) => (await call('GET', path)).json().data;
const keysIn = async (path) => (await read(`/content/${path}`)).map(({ key }) => key);
const create = async (collection, name, headers) =>
  (await call('POST', `/content/${collection}`, { name }, headers)).json().data.key;

/** Sets these fields in every country. */
async function save(path, changes) {
  const base = (await read(`/content/${path}`)).versions;
  const versions = Object.fromEntries(
    Object.entries(base).map(([code, each]) => [code, { ...each, ...changes }]),
  );
  return (await call('PUT', `/content/${path}/draft`, { base, versions })).json().data;
}

/** What Brazil's site would hold with every draft published. */
async function withDrafts() {
  const { countries, paths } = school.workspace();
  const copy = workingCopyOf(school.workspace());
  for (const row of await services.db.selectFrom('drafts').selectAll().execute()) {
    const collection = COLLECTIONS.find(({ name }) => name === row.collection);
    if (row.is_removal) removeEntry(copy, collection, row.key);
    else writeVersions(copy, collection, row.key, opened(copy, { collection, key: row.key }, row).versions);
  }
  return takeSnapshot(countries.br, paths, { warn: () => {}, isDryRun: true, unsaved: copy.unsaved });
}

const everyField = (fields) =>
  fields.flatMap((field) => [
    field,
    ...everyField(field.fields ?? field.types ?? (field.item ? [field.item] : [])),
  ]);

test('every outline names each field and choice in staff’s words, and hides ids and order numbers', async () => {
  for (const { name } of (await read('/content')).collections) {
    const fields = everyField(
      (await read(`/outlines/${name}`)).sections.flatMap((section) => section.fields),
    );
    const choices = fields.flatMap((field) => field.choices ?? []);
    expect(
      choices.filter(({ value, label }) => value === label),
      name,
    ).toEqual([]);
    expect(
      fields.filter(({ label, help }) => /\.ya?ml|\.md|`|\b[a-z]+[A-Z][a-z]/.test(`${label} ${help}`)),
      name,
    ).toEqual([]);
    expect(
      fields.filter((each) => ['id', 'sort'].includes(each.name) && each.type === 'number'),
      name,
    ).toEqual([]);
  }
  expect((await read('/outlines/courses')).sections[0].fields[0]).toMatchObject({
    label: 'Nome',
    isWords: true,
  });
  expect(labelOf(LISTS.courses, ['program', 1, 'lessons'], 'es-mx')).toBe('Temario › 2 › Clases');
  expect(titleOf(LISTS.courses, { br: { name: 'Pães' }, mx: {} }, 'es-mx')).toBe('Pães');
});

test('a list searches either language, pages, and says where each entry stands', async () => {
  expect(await keysIn('courses?search=ANALISTA+datos')).toEqual(['data-analyst']);
  const all = await keysIn('courses');
  expect(await keysIn('courses?limit=2&offset=3')).toEqual(all.slice(3, 5));

  await save('courses/seo', { price: 'caro' });
  await call('PUT', '/content/courses/devops/visibility', { isVisible: false });
  const fresh = await create('courses', 'Pães');
  const rows = Object.fromEntries((await read('/content/courses?show=drafts')).map((row) => [row.key, row]));
  expect(rows).toMatchObject({
    seo: { state: 'changed', hasMistakes: true },
    devops: { state: 'changed', isSwitchedOff: true, countries: [] },
    [fresh]: { state: 'new', title: 'Pães', countries: ['br'] },
  });
  expect(await keysIn('courses?show=mistakes')).toEqual(['seo', fresh]);
  expect(await keysIn(`courses?ids=124/${rows[fresh].id}`)).toEqual(['seo', fresh]);
  expect((await read('/content')).collections.find(({ name }) => name === 'courses')).toMatchObject({
    count: all.length + 1,
    drafts: 3,
  });

  await call('PUT', '/content/courses/devops/visibility', { isVisible: true });
  expect((await read('/content/courses/devops')).draft).toBeNull();
});

test('a broken file marks its row, and opening it explains without a path', async () => {
  editForTest(school, 'content/courses/seo/course.yaml', () => 'price: [');
  const rows = await read('/content/courses');
  expect(rows.filter(({ isBroken }) => isBroken).map(({ key }) => key)).toEqual(['seo']);
  const refusal = await call('GET', '/content/courses/seo');
  expect([refusal.status, refusal.json().error.message]).toEqual([
    409,
    expect.stringMatching(/^Este conteúdo foi alterado/),
  ]);

  editForTest(school, 'content/topics.yaml', () => 'a: [');
  expect((await call('GET', '/content/topics')).status).toBe(409);
  expect((await call('GET', '/content')).status).toBe(200);
});

test('creating is safe twice, and gives each entry its own key, id and address', async () => {
  const attempt = { 'idempotency-key': 'once' };
  const keys = await Promise.all([
    create('courses', 'Pães', attempt),
    create('courses', 'Pães', attempt),
    create('courses', 'Pães'),
  ]);
  expect(keys[0]).toBe(keys[1]);
  const [first, second] = await Promise.all(
    ['paes', 'paes-2'].map(async (key) => (await read(`/content/courses/${key}`)).versions),
  );
  expect([first.br.slug, second.br.slug, first.mx.name]).toEqual(['paes', 'paes-2', undefined]);
  expect(first.br.id).not.toBe(second.br.id);
  expect((await call('POST', '/content/courses', { name: ' ' })).json().error.fields).toEqual({
    name: 'Digite um nome.',
  });

  await call('PUT', '/content/courses/paes-2/removal');
  expect((await save('courses/paes', { direction: 'design', price: '290' })).mistakes).toEqual([]);
  expect((await withDrafts()).courses.at(-1)).toMatchObject({ name: 'Pães', price: 29_000 });
});

test('a copy is ready to publish, and an address that another entry has is a mistake', async () => {
  const { key } = (await call('POST', '/content/courses/seo/copy')).json().data;
  const { courses } = await withDrafts();
  const original = courses.find(({ id }) => id === 124);
  expect(courses.at(-1)).toMatchObject({
    name: `${original.name} (cópia)`,
    cover: original.cover,
    program: original.program,
  });
  expect((await save(`courses/${key}`, { slug: original.slug })).mistakes).toContainEqual({
    path: ['br', 'slug'],
    message: expect.stringContaining('já está em uso'),
  });
});

test('no draft takes another entry’s id or key', async () => {
  for (const id of ['108', undefined])
    expect((await save('courses/seo', { id, duration: '9' })).versions.mx.id).toBe('124');
  const put = (key) =>
    call('PUT', `/content/topics/${key}/draft`, { base: {}, versions: { br: { id: '1', name: 'x' } } });
  expect(Number((await put('novo')).json().data.versions.br.id)).toBeGreaterThan(1000);
  for (const key of ['ANALYTICS', 'br']) expect((await put(key)).status).toBe(404);
});

test('a move changes one entry, twice is once, and a direction that is coming soon stays so', async () => {
  const move = async (path, json) => (await call('PUT', `/content/${path}/place`, json)).json().data?.changed;
  const before = await read('/content/directions');
  const [first, second, third] = before.map(({ key }) => key);
  expect(await move(`directions/${first}`, { side: 'after', of: third })).toBe(1);
  expect(await move(`directions/${first}`, { side: 'after', of: third })).toBe(0);
  expect((await keysIn('directions')).slice(0, 3)).toEqual([second, third, first]);

  const soon = before.find(({ isFixed }) => isFixed);
  expect(await move(`directions/${soon.key}`, { side: 'before' })).toBeUndefined();
  await move(`directions/${second}`, { side: 'after' });
  const quotes = await read('/content/testimonials');
  expect(await move(`testimonials/${quotes[3].key}`, { side: 'before' })).toBe(1);

  const { directions, testimonials } = await withDrafts();
  expect(directions.map(({ name }) => name)).toEqual(
    (await read('/content/directions')).map(({ title }) => title),
  );
  expect(directions.filter(({ comingSoon }) => comingSoon).map(({ name }) => name)).toEqual([soon.title]);
  expect(testimonials[0].name).toBe(quotes[3].title);
});

test('an event’s topics keep their ids when they change places', async () => {
  const topic = (title, day) => `  - { title: ${title}, start: 2030-01-${day} 19:00 }\n`;
  const [key] = await keysIn('events');
  editForTest(
    school,
    `content/events/${key}/event.yaml`,
    () => `id: 900\ntype: webinar\nschedule:\n${topic('Um', 20) + topic('Dois', 21)}`,
  );
  const { schedule } = (await read(`/content/events/${key}`)).versions.br;
  await save(`events/${key}`, { schedule: schedule.slice(1) });
  expect((await withDrafts()).events.find(({ id }) => id === 900).topics).toMatchObject([
    { id: 2, title: 'Dois' },
  ]);
});

test('a deleted entry leaves those that refer to it, and can be kept after all', async () => {
  const referrers = await read('/content/teachers/emiliano-rivas/referrers');
  expect(referrers).toContainEqual(
    expect.objectContaining({ collection: 'courses', key: 'seo', label: 'Curso' }),
  );
  for (let tries = 0; tries < 2; tries++)
    expect((await call('PUT', '/content/teachers/emiliano-rivas/removal')).status).toBe(204);
  expect((await read('/content/courses/seo')).versions.br.teachers).toEqual(['luana-figueira']);
  expect(JSON.stringify((await withDrafts()).courses.map(({ teachers }) => teachers))).not.toContain(
    'Emiliano',
  );

  await call('DELETE', '/content/teachers/emiliano-rivas/removal');
  expect((await read('/content/teachers/emiliano-rivas')).draft).toBeNull();
});

test('what another entry needs is not deleted, and the refusal names that entry', async () => {
  expect(await read('/content/directions/marketing/referrers')).toContainEqual(
    expect.objectContaining({ key: 'seo', obstacle: 'needed' }),
  );
  expect(await read('/content/courses/data-analyst/referrers')).toContainEqual(
    expect.objectContaining({ key: 'data-landing', obstacle: 'needed' }),
  );

  const sale = await create('sales', 'Só SEO');
  await save(`sales/${sale}`, { courses: ['seo'] });
  expect(await read('/content/courses/seo/referrers')).toContainEqual(
    expect.objectContaining({ key: sale, obstacle: 'widens' }),
  );
  const refusal = await call('PUT', '/content/courses/seo/removal');
  expect([refusal.status, refusal.json().error.message]).toEqual([409, expect.stringContaining('Só SEO')]);
  expect((await read('/content')).drafts).toHaveLength(1);
  expect((await call('PUT', '/content/school/school/removal')).status).toBe(409);
});

test('a page whose file was lost is made again, once', async () => {
  editForTest(school, 'content/pages/not-found.yaml', () => '');
  rmSync(school.file('content/pages/not-found.yaml'));
  expect([await create('not-found'), await create('not-found')]).toEqual(['not-found', 'not-found']);
  expect((await read('/content/not-found/not-found')).mistakes).not.toEqual([]);
});

test('a country with an outside CMS only reads its lists, while the others still edit theirs', async () => {
  await using mixed = await createSchool();
  await mixed.snapshot('br');
  mixed.set('br.yaml', { api: { cms: 'http://127.0.0.1:9/' } });
  for (const code of ['br', 'mx', 'ar', 'cl', 'pe', 'co'])
    mixed.set(`${code}.yaml`, { blog: { withBlog: true, wordPressPosts: 'http://127.0.0.1:9/' } });
  await mixed.start();
  const get = async (country, path) => (await mixed.admin(country, path)).json().data;

  expect((await get('br', '/outlines/courses')).absences).toEqual({ br: 'cms' });
  expect((await get('br', '/content/courses?ids=124'))[0].facts).toContainEqual([
    'Preço cheio',
    'R$\u00a01.908',
  ]);
  expect((await mixed.admin('mx', '/content/posts', { json: { name: 'x' } })).status).toBe(409);

  const { versions: base } = await get('mx', '/content/courses/seo');
  expect(Object.keys(base)).toEqual(['mx', 'ar', 'cl', 'pe', 'co']);
  const put = (versions) =>
    mixed.admin('mx', '/content/courses/seo/draft', { method: 'PUT', json: { base, versions } });
  expect((await put({ ...base, br: { name: 'x' } })).status).toBe(409);
  expect((await put({ ...base, mx: { ...base.mx, name: 'x' } })).json().data.mistakes).toEqual([]);
});
