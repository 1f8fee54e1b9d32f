import { rmSync } from 'node:fs';
import { afterAll, expect, test } from 'vitest';
import { LISTS } from '#src/content/collections/index.ts';
import { readVersions } from '#src/content/editing/read-versions.ts';
import { writeVersions } from '#src/content/editing/write-versions.ts';
import { opened, workingCopyOf } from '#src/server/editing/drafts.ts';
import { codesOf, countryOf, keepAsLastGood, readSettings } from '#src/settings/countries.ts';
import { publishFiles } from '../support/hand-made-site.ts';
import { ADMIN_TOKEN } from '../support/http.ts';
import { createSchool } from '../support/school.ts';
import { newMember } from '../support/staff.ts';

const REBUILD_TOKEN = 'the-token-of-the-cms';
const school = await createSchool({ REBUILD_TOKEN }, ['br', 'co']);
afterAll(() => school[Symbol.asyncDispose]());
for (const code of ['br', 'co']) {
  const page = `<head></head>${code}`;
  await publishFiles(school, code, { 'index.html': page, 'admin.html': page });
}
await school.start();

test('a school is healthy with the countries that it has, and staff are offered only those', async () => {
  expect((await school.send('br', '/healthz')).json()).toEqual({ ok: true, database: true, unreleased: [] });
  expect(Object.keys((await newMember(school, 'editor')).countries)).toEqual(['br', 'co']);
  const { text } = await school.send('br', '/metrics', {
    headers: { authorization: `Bearer ${ADMIN_TOKEN}` },
  });
  expect(new Set(text.match(/(?<=country=")\w+/g))).toEqual(new Set(['br', 'co']));
});

test('with no Mexico, an unknown host gets the first country, back office included', async () => {
  for (const path of ['/', '/admin']) expect((await school.send('www', path)).text).toMatch(/br$/);
  expect((await school.send('co', '/')).text).toMatch(/co$/);
});

test('staff, the CMS and the command are refused a country that the school lacks', async () => {
  const headers = { authorization: `Bearer ${REBUILD_TOKEN}` };
  for (const reply of [
    await school.admin('br', '/promo-codes?country=mx', { json: { code: 'DEZ', percent: 10 } }),
    await school.send('br', '/api/cms/public/v2/directions?country=mx'),
    await school.send('br', '/api/rebuild', { headers, json: { country: 'mx' } }),
  ]) {
    expect(reply.status).toBe(422);
    expect(reply.text).toContain('br, co');
  }
  expect(() => countryOf(school.workspace(), 'mx')).toThrow('has no mx.yaml. Its countries are: br, co');
});

test('a stray country or none at all is named, and stops no school that has started before', async () => {
  await using own = await createSchool({}, ['br', 'co']);
  const { paths, countries, environment } = own.workspace();
  const read = (needed) => readSettings(paths, environment.PORT, needed);
  own.write('uy.yaml', 'code: uy');
  expect(() => read()).toThrow('uy.yaml: is not a country that Vereda has; use br.yaml, mx.yaml');
  keepAsLastGood(paths, countries);
  expect(read().countries).toEqual(countries);
  expect(() => read('br')).toThrow('uy.yaml');

  // A country that is taken away does not come back with another's fault, and a new one waits to be right.
  for (const file of ['uy.yaml', 'co.yaml']) rmSync(own.file(file));
  own.write('pe.yaml', 'code: pe');
  expect(codesOf(read())).toEqual(['br']);
  expect(() => read('pe')).toThrow('pe.yaml: currency: is required');

  for (const file of ['br.yaml', 'pe.yaml']) rmSync(own.file(file));
  expect(own.workspace).toThrow('countries: has no country; add at least one of br.yaml');
  expect(read().countries).toEqual(countries);
});

test.each(['br', 'co'])('a school of %s alone writes its words and prices with no branches', async (code) => {
  await using own = await createSchool({}, [code]);
  own.write('content/topics.yaml', 'bread:\n  id: 1\n  direction: design\n  slug: pao\n  name: Pan\n');
  own.set('content/courses/seo/course.yaml', { price: '100' });
  const copy = workingCopyOf(own.workspace());
  for (const [collection, key, change] of [
    [LISTS.topics, 'bread', { name: 'Pão' }],
    [LISTS.courses, 'seo', { price: '250' }],
  ]) {
    const versions = readVersions(copy, collection, key);
    writeVersions(copy, collection, key, { [code]: { ...versions[code], ...change } });
  }
  copy.save();
  expect(own.read('content/topics.yaml')).toContain('  name: Pão\n');
  expect(own.read('content/courses/seo/course.yaml')).toMatch(/^price: "?250"?$/m);
});

test('a draft that changed a country which has gone since has no clash there', () => {
  const copy = workingCopyOf(school.workspace());
  const published = readVersions(copy, LISTS.courses, 'seo');
  const [base, versions] = ['100', '200'].map((price) => JSON.stringify({ ...published, pe: { price } }));
  const row = { base, versions, clashes: '[]' };
  expect(opened(copy, { collection: LISTS.courses, key: 'seo' }, row).clashes).toEqual([]);
});
