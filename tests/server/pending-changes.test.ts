import { afterAll, expect, test } from 'vitest';
import { z } from 'zod';
import { COLLECTIONS } from '#src/content/collections/index.ts';
import { settingFields, settingsFile } from '#src/content/collections/settings.ts';
import { located } from '#src/server/publishing/differences.ts';
import { changesBetween } from '#src/server/publishing/changes.ts';
import { shownSettings } from '#src/server/publishing/shown-settings.ts';
import { createSchool } from '../support/school.ts';

const school = await createSchool();
afterAll(() => school[Symbol.asyncDispose]());

const settings = school.workspace().countries.br;
const snapshot = JSON.parse(JSON.stringify(await school.snapshot('br')));
const live = { snapshot, settings: shownSettings(settings) };

function changesAfter(edit) {
  const next = structuredClone(live);
  edit(next.snapshot, next);
  return changesBetween(live, next);
}

test('a changed course says which fields changed, in names and text', () => {
  const [course] = snapshot.courses;
  const [own, other] = [true, false].map((isOwn) =>
    snapshot.directions.find(({ id }) => (id === course.directionId) === isOwn),
  );
  const { courses, hasOtherChanges } = changesAfter(({ courses: [edited], sales }) => {
    for (const offer of sales.flatMap(({ offers }) => offers))
      if (offer.cover?.file === course.cover.file) offer.cover = edited.cover;
    edited.directionId = other.id;
    edited.cover.file = edited.shareCard.file = 'new.png';
    edited.descriptionHtml = '<p>P&amp;D <a href="/cursos">aqui</a></p>\n<p>Fim</p>';
    edited.program.unshift({ title: 'Boas-vindas', lessons: [] });
  });
  expect(hasOtherChanges).toBe(false);
  expect(courses).toMatchObject([{ change: 'changed', name: course.name }]);
  expect(courses[0].differences.map(({ label }) => label['pt-br'])).toEqual([
    'Área',
    'Capa',
    'Programa › Boas-vindas › Módulo',
    'Descrição',
  ]);
  expect(courses[0].differences).toMatchObject([
    { field: ['directionId'], from: [own.name], to: [other.name] },
    { field: ['cover'], from: [{ isFile: true }], to: [{ isFile: true }] },
    { field: ['program', { item: 'Boas-vindas' }, 'title'], from: [], to: ['Boas-vindas'] },
    {
      field: ['descriptionHtml'],
      from: [expect.not.stringContaining('<p>')],
      to: ['P&D aqui (/cursos)\nFim'],
    },
  ]);
});

test('a changed endpoint shows as changed, and its key does not show', () => {
  const withKey = (key) => ({
    snapshot,
    settings: shownSettings({
      ...settings,
      endpoints: { lead: `https://ana:${key}@crm.example/${key}?k=${key}` },
    }),
  });
  const { others } = changesBetween(withKey('secret-1'), withKey('secret-2'));
  expect(others.settings[0].differences).toMatchObject([{ field: ['endpoints', 'lead'] }]);
  expect(JSON.stringify(others)).not.toContain('secret');
});

test('a release that recorded no settings is not said to have the same ones', () => {
  expect(changesBetween({ snapshot, settings: undefined }, live).hasUnknownSettings).toBe(true);
  expect(changesBetween(live, live)).toMatchObject({
    courses: [],
    hasOtherChanges: false,
    hasUnknownSettings: false,
  });
});

test('no field and no order changes unseen', () => {
  const seen = new Set(['snapshot.version', 'snapshot.currency']);
  const edits = [];
  (function walk(value, path) {
    const kind = path.join('.').replace(/\.\d+/g, '[]');
    if (typeof value === 'object')
      for (const [key, inner] of Object.entries(value)) walk(inner, [...path, key]);
    if (seen.has(kind) || (typeof value === 'object' && !(value.length > 1))) return;
    const edited = {
      string: () => `${value}x`,
      number: () => value + 1,
      boolean: () => !value,
      object: () => value.toReversed(),
    }[typeof value]();
    if (JSON.stringify(edited) === JSON.stringify(value)) return;
    seen.add(kind);
    edits.push([kind, path, edited]);
  })(live, []);

  const replaced = (value, [step, ...rest], edited) =>
    step === undefined
      ? edited
      : Object.assign(Array.isArray(value) ? [...value] : { ...value }, {
          [step]: replaced(value[step], rest, edited),
        });
  const unseen = edits.filter(([, path, edited]) => {
    const { courses, prices, posts, hasOtherChanges } = changesBetween(live, replaced(live, path, edited));
    return !hasOtherChanges && ![courses, prices, posts].flat().length;
  });
  expect(edits.length).toBeGreaterThan(300);
  expect(unseen.map(([kind]) => kind)).toEqual([]);
});

test('every field of content and settings has a name for staff', () => {
  const unnamed = new Set();
  const walk = (schema, path, fields) => {
    for (const inner of [schema.items, schema.prefixItems, schema.anyOf, schema.oneOf].flat())
      if (inner) walk(inner, path, fields);
    for (const [key, inner] of Object.entries(schema.properties ?? {})) {
      if (
        located([...path, key], fields)
          .label['pt-br'].split(' › ')
          .at(-1) === key
      )
        unnamed.add(key);
      walk(inner, [...path, key], fields);
    }
  };
  for (const { stored, fields } of [...COLLECTIONS, { stored: settingsFile.stored, fields: settingFields }])
    walk(z.toJSONSchema(stored, { unrepresentable: 'any', io: 'input' }), [], fields);
  // The measures of a picture or a font, which staff see as one file.
  expect([...unnamed].sort()).toEqual(['ascent', 'boldWidth', 'descent', 'height', 'isVariable', 'width']);
});
