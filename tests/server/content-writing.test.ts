import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import * as fc from 'fast-check';
import { afterAll, expect, test } from 'vitest';
import { COLLECTIONS, LISTS } from '#src/content/collections/index.ts';
import { WorkingCopy } from '#src/content/editing/working-copy.ts';
import { placeOf, readEntries } from '#src/content/files/read-entries.ts';
import { writeEntry } from '#src/content/files/write-entry.ts';
import { createSchool } from '../support/school.ts';

const school = await createSchool();
afterAll(() => school[Symbol.asyncDispose]());
// The sample tests no page.
school.write('content/variants/short.yaml', 'title: Curta\npage: data-week\nblocks:\n  - type: form\n');
const { countries, paths } = school.workspace();
const copy = new WorkingCopy(paths, Object.values(countries));
const folderOf = (code) => copy.folders.find(({ country }) => country.code === code);

function write(...edit) {
  writeEntry(...edit);
  copy.save();
}

const AWKWARD = [
  'Sim',
  '1.990',
  'a: b',
  'O curso #1',
  '#natal',
  '- x',
  '{chave}',
  "d'Ávila",
  '"',
  'um\n\ndois',
  '@ana',
  '*',
  '---',
  '🎓',
];
const words = fc
  .array(fc.constantFrom(...AWKWARD), { minLength: 1, maxLength: 3 })
  .map((all) => all.join(' '));
const key = fc.stringMatching(/^x[a-z]{2,8}$/);
const SIMPLE = {
  ...{ text: words, richText: words, inlineText: words, slug: key, reference: key },
  link: key.map((path) => `/${path}?a=1#b`),
  webAddress: key.map((path) => `https://example.com/${path}`),
  email: key.map((name) => `${name}@example.com`),
  colour: fc.stringMatching(/^#[0-9A-F]{6}$/),
  flag: fc.boolean(),
  percent: fc.integer({ min: 1, max: 100 }),
  money: fc.integer({ min: 1, max: 999_999_999 }),
  // The second is in the hour that Santiago has twice.
  date: fc.constantFrom(
    '2027-03-25T22:00:00.000Z',
    '2027-04-04T03:30:00.000Z',
    '2027-04-04T02:30:00.000Z',
    '2027-12-01T02:59:59.000Z',
  ),
  ...Object.fromEntries(
    ['picture', 'video', 'pdf'].map((type) => [type, key.map((name) => `../minha ${name}.bin`)]),
  ),
};

function anyValue({ shape, isOptional }) {
  const { type, min, max, item } = shape;
  const given = {
    number: () => fc.integer({ min, max: Math.min(max, 999_999_999) }),
    choice: () => fc.constantFrom(...shape.choices),
    list: () =>
      fc.uniqueArray(anyValue(item), { minLength: Math.max(min, 1), maxLength: Math.min(max, min + 3) }),
    group: () =>
      fc.record(
        Object.fromEntries(
          Object.entries(shape.fields).map(([name, field]) => [
            name,
            name === 'anchor' ? key : anyValue(field),
          ]),
        ),
      ),
    blocks: () =>
      fc.array(fc.oneof(...Object.values(shape.types).map(anyValue)), { minLength: 1, maxLength: 4 }),
    byReference: () => fc.dictionary(key, anyValue(item), { minKeys: 1, maxKeys: 2 }),
  };
  const value = SIMPLE[type] ?? given[type]();
  return isOptional ? fc.option(value, { nil: undefined }) : value;
}

/** The fields that share a file with this one, as a country reads them, whatever is wrong with them. */
function fieldsBeside(name, code, layout, entry) {
  const { file, path } = folderOf(code).fileOf(layout, entry, [name]);
  const data = folderOf(code).has(file) ? folderOf(code).read(file) : undefined;
  return (path.length > 1 ? data?.[entry] : data) ?? {};
}

/** The sample's file, with a comment above every other field. */
function commented(text) {
  const [, opening, fields, rest] = /^(---\n)(.*?\n)(---.*)$/s.exec(text) ?? ['', '', text, ''];
  let count = 0;
  const noted = fields.replace(/^( {0,2})[a-z][\w-]*:/gim, (line, indent) =>
    count++ % 2 ? `${indent}# note ${count}\n${line}` : line,
  );
  return opening + noted + rest;
}

const commentsIn = (text) => text.match(/# note \d+$/gm) ?? [];
const topKeysIn = (text) => text.split('\n---')[0].match(/^[a-z][\w-]*(?=:)/gim) ?? [];

test.each(COLLECTIONS.map((collection) => [collection.name, collection]))(
  'an edit to %s is read back, and leaves comments, order and everything else alone',
  async (_, collection) => {
    const { layout, fields } = collection;
    const codes = layout.isOptional && layout.type === 'single' ? ['br'] : ['br', 'mx', 'cl'];
    const keys = [...readEntries(folderOf('br'), collection).byKey]
      .filter(([, entry]) => entry)
      .map(([name]) => name);
    const edit = fc
      .constantFrom(...Object.keys(fields))
      .chain((name) =>
        fc.tuple(
          fc.constant(name),
          anyValue(fields[name]),
          fc.constantFrom(...keys),
          fc.constantFrom(...codes),
        ),
      );

    await fc.assert(
      fc.property(edit, ([name, value, entry, code]) => {
        const [field, folder] = [fields[name], folderOf(code)];
        const inFile = field.inFile ?? name;
        const place = placeOf(folder, layout, entry);
        const typed = field.write(value, place);
        // Groups have rules of their own, and an empty one is none.
        fc.pre(!/\{\}/.test(JSON.stringify(typed) ?? '') && !throws(() => field.parse(typed, place)));
        const file = folder.absolute(folder.fileOf(layout, entry, [inFile]).file);
        const original = readFileSync(file, 'utf8');
        const before = commented(original);
        writeFileSync(file, before);
        const readBy = (each) => fieldsBeside(inFile, each, layout, entry);
        const others = () => codes.map((each) => ({ ...readBy(each), [inFile]: undefined }));
        const abroad = code === 'br' ? 'mx' : 'br';
        const [rest, theirs] = [others(), readBy(abroad)[inFile]];

        try {
          write(folder, collection, entry, { [name]: value });
          const after = readFileSync(file, 'utf8');
          expect(field.write(field.parse(readBy(code)[inFile], place), place)).toEqual(typed);
          expect(others()).toEqual(rest);
          if (field.variesBy && theirs !== undefined && typeof typed === 'string')
            expect(readBy(abroad)[inFile]).toEqual(theirs);
          const kept = topKeysIn(before).filter((each) => topKeysIn(after).includes(each));
          expect(topKeysIn(after).slice(0, kept.length)).toEqual(kept);
          // Only a comment inside a value that was replaced may go.
          const replaced = new RegExp(`^( *)${inFile}:\\n(\\1 .*\\n)+`, 'gm');
          const outside = commentsIn(typeof typed === 'string' ? before : before.replace(replaced, ''));
          expect(commentsIn(after).filter((comment) => outside.includes(comment))).toEqual(outside);
        } finally {
          writeFileSync(file, original);
        }
      }),
      { seed: 17, numRuns: layout.type === 'single' ? 5 : 20, endOnFailure: true },
    );
  },
);

function throws(work) {
  try {
    return (work(), false);
  } catch {
    return true;
  }
}

test('a price is written for one country, beside the comment that it had', () => {
  school.write(
    'content/courses/git-basics/course.yaml',
    '# Revisto em março\nid: 7 # nunca mudar\nprice: 100 # cheio\nsort: 5\n',
  );
  write(folderOf('br'), LISTS.courses, 'git-basics', { price: 199_050, id: 7, sort: 6 });
  expect(school.read('content/courses/git-basics/course.yaml')).toBe(
    '# Revisto em março\nid: 7 # nunca mudar\nprice:\n  es-mx: 100 # cheio\n  br: 1990.50\nsort: 6\n',
  );
});

test('a new entry gets its files', () => {
  const post = {
    id: 99,
    created: '2027-03-25T22:00:00.000Z',
    title: 'Olá: mundo',
    slug: 'ola',
    description: 'Um teste.',
    html: '## Oi',
  };
  write(folderOf('br'), LISTS.posts, 'hello', post);
  expect(readdirSync(join(paths.content, 'blog/hello'))).toEqual(['post.yaml', 'pt-br.md']);
  expect(readEntries(folderOf('br'), LISTS.posts).byKey.get('hello').values).toEqual(post);
  expect(readEntries(folderOf('mx'), LISTS.posts).byKey.get('hello')).toBeUndefined();
});
