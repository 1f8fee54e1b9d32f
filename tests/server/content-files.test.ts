import { readdirSync, readFileSync, renameSync } from 'node:fs';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { priceOf } from '#src/domain/pricing.ts';
import { createSmallSchool, editForTest, swap } from '../support/small-school.ts';

const school = await createSmallSchool();
afterAll(() => school[Symbol.asyncDispose]());
const clean = await school.snapshot('br');

const FOLDER = 'content/courses/data-analyst';
const FACTS = `${FOLDER}/course.yaml`;
const WORDS = `${FOLDER}/pt-br.md`;
const DIRECTIONS = 'content/directions.yaml';

const add = (lines) => (yaml) => `${yaml}${lines}\n`;
const analyst = async () => (await school.snapshot('br')).courses.find(({ id }) => id === 108);

function renameForTest(from, to) {
  renameSync(school.file(from), school.file(to));
  onTestFinished(() => renameSync(school.file(to), school.file(from)));
}

describe('gives the same snapshot', () => {
  test('with a BOM, CRLF, decomposed accents and trailing spaces', async () => {
    for (const file of [FACTS, WORDS, DIRECTIONS, 'content/school.yaml', 'br.yaml']) {
      const untidy = (text) => text.normalize('NFD').replace(/^(---|\w+: \w+)$/gm, '$1  ');
      editForTest(school, file, (text) => `\ufeff${untidy(text).replaceAll('\n', '\r\n')}`);
    }
    expect(await school.snapshot('br')).toEqual(clean);
  });

  test.each([
    ['empty optional fields', FACTS, add('pageUrl:\nsalePrice: ""\nsoldOut: ~')],
    ['a field that is empty in each language', FACTS, add('detailImage:\n  pt-br:\n  es-mx:')],
    ['an empty list item', WORDS, swap('skills:\n', 'skills:\n  -\n')],
    ['an empty item with its fields', WORDS, swap('benefits:\n', 'benefits:\n  - title:\n    text:\n')],
    ['a list on one line', FACTS, swap(/teachers:\n.*\n.*/, 'teachers: Camila-Quispe; rafael-nogueira')],
    ['a topic named twice', FACTS, swap('  - python\n', '  - python\n  - SQL\n')],
    ['a price as shown', FACTS, swap('br: 5988', 'BR: R$ 5.988,00')],
    ['a price that YAML takes for a fraction', FACTS, swap('br: 5988', 'br: 5.988')],
    ['no-break spaces from a web page', FACTS, swap(/ /g, '\u00a0')],
    ['a stray control character', WORDS, swap('escolha.', 'escolha.\0')],
    ['a percent sign', FACTS, swap('discount: 40', 'discount: 40 %')],
    [
      'capitals',
      FACTS,
      (yaml) => yaml.replace(/profession|: data$|true|pt-br:/gm, (word) => word.toUpperCase()),
    ],
    ['a flag in Portuguese', FACTS, swap('topSale: true', 'topSale: Sim')],
    ['an unquoted colour', FACTS, swap("'#D9EEE3'", '#d9eee3')],
    ['an unquoted optional colour', DIRECTIONS, swap("'#D9EEE3'", '#D9EEE3 # mint')],
    ['a Windows path', DIRECTIONS, swap('images/directions/data', 'images\\directions\\data')],
    [
      'an entry for another country',
      'content/testimonials.yaml',
      add('x:\n  cl: { id: 99, title: A, description: B }'),
    ],
  ])('with %s', async (_, file, change) => {
    editForTest(school, file, change);
    expect(await school.snapshot('br')).toEqual(clean);
  });

  test('with capitals in the folder of a bundled course', async () => {
    renameForTest('content/courses/sql-for-analysis', 'content/courses/SQL-for-Analysis');
    expect(await school.snapshot('br')).toEqual(clean);
  });

  test('with a file name whose accents a Mac decomposed', async () => {
    editForTest(school, `${FOLDER}/capa análise #1.svg`.normalize('NFD'), () =>
      school.read(`${FOLDER}/cover.svg`),
    );
    editForTest(school, FACTS, swap('cover.svg', '"capa análise #1.svg"'));
    expect(await school.snapshot('br')).toEqual(clean);
  });
});

test('a value for the country wins over its language’s, and Spanish is the fallback', async () => {
  editForTest(school, FACTS, swap('duration: 9', 'duration: { es-mx: 1, pt-br: 2, br: 3 }'));
  editForTest(school, WORDS, swap('shortName: Análise de dados', 'shortName: { es-mx: "Datos {school}" }'));
  expect(await analyst()).toMatchObject({ months: 3, shortName: 'Datos Vereda' });
});

test('a course needs only an id, a direction, a price, a name and a slug', async () => {
  for (const id of [1, 2]) {
    editForTest(school, `content/courses/${id}/course.yaml`, () => `id: ${id}\ndirection: data\nprice: 90`);
    editForTest(school, `content/courses/${id}/pt-br.md`, () => `---\nname: Pães\nslug: paes-${id}\n---`);
  }
  const [one, other] = (await school.snapshot('br')).courses.filter(({ name }) => name === 'Pães');
  expect(one).toMatchObject({
    type: 'course',
    summary: '',
    cover: { width: 320 },
    shareCard: { width: 1200 },
  });
  expect(one.months).toBeUndefined();
  expect(one.tint).not.toBe(other.tint);
  expect(one.cover.file).not.toBe(other.cover.file);
});

test('an event needs no cover', async () => {
  const coverOf = ({ events }) => events.find(({ slug }) => slug === clean.events[0].slug).cover.file;
  for (const key of readdirSync(school.file('content/events')))
    editForTest(school, `content/events/${key}/event.yaml`, swap(/^cover:.*/m, ''));
  expect(coverOf(await school.snapshot('br'))).not.toBe(coverOf(clean));
});

test('a # and a number are part of a text', async () => {
  editForTest(school, WORDS, swap(/^summary: .*/m, 'summary: O curso #1 de dados no Brasil'));
  expect((await analyst()).summary).toBe('O curso #1 de dados no Brasil');
});

test('no file is passed over in silence', async () => {
  editForTest(school, 'content/testimonial.yml', () => 'ana: {}');
  editForTest(school, 'content/courses/excel.md', () => 'Excel');
  await school.snapshot('br');
  expect(school.warnings.splice(0).join('\n')).toMatch(
    /testimonial\.yml: is not part.*\n.*courses\/excel\.md: is not part/,
  );

  editForTest(school, 'content/pages/black-friday.yaml', () => 'title: Black Friday');
  await expect(school.snapshot('br')).rejects.toThrow('pages/black-friday.yaml: slug: is required');
});

test.each(['natal.html', 'natal.yaml.txt', 'natal/pt-br.md'])('pages/%s is refused', async (file) => {
  editForTest(school, `content/pages/${file}`, () => 'Natal');
  await expect(school.snapshot('br')).rejects.toThrow(`pages/${file}: is not a page`);
});

test('a sale price is exact', async () => {
  editForTest(school, FACTS, swap('discount: 40', 'salePrice: { br: "2.993,99" }'));
  expect(priceOf(await analyst())).toEqual({
    amount: 299_399,
    listAmount: 598_800,
    discountPercent: 50,
  });
});

test('a landing’s file may be removed, and the home page’s may not', async () => {
  renameForTest('content/pages/data-landing.yaml', 'content/data-landing.old');
  expect((await school.snapshot('br')).pages.map(({ key }) => key)).not.toContain('data-landing');

  renameForTest('content/pages/home.yaml', 'content/home.old');
  await expect(school.snapshot('br')).rejects.toThrow('pages: has no home page for br');
});

describe('names the file and field', () => {
  test.each([
    [FACTS, 'price: "5.98.8" is not an amount in BRL', swap('5988', '5.98.8')],
    [FACTS, 'price: needs an amount in BRL', swap('  br: 5988\n', '')],
    [FACTS, 'price: "brasil" is not a country or language', swap('br: 5988', 'brasil: 5988')],
    [FACTS, 'salePrice: cannot stand beside discount', add('salePrice: 10')],
    [FACTS, 'duration: must be a whole number from 1 to 60', swap('duration: 9', 'duration: 9 meses')],
    [FACTS, 'topsale: is not a known field', swap('topSale', 'topsale')],
    [FACTS, 'topics: "pyton" is not in topics.yaml', swap('python', 'pyton')],
    [FACTS, 'cover: there is no file "capa.svg"', swap('cover.svg', 'capa.svg')],
    [FACTS, 'cover: "../../../br.yaml" is outside the content folder', swap('cover.svg', '../../../br.yaml')],
    [FACTS, 'Tabs are not allowed as indentation at line 5', swap('  - sql', '\t- sql')],
    [WORDS, 'slug: "blog" is the address of another page', swap('analista-de-dados', 'blog')],
    [WORDS, 'slug: "../x" may only have', swap('analista-de-dados', '../x')],
    [
      WORDS,
      'skills[5]: must be text (put text that contains ": " in quotes)',
      swap('testes A/B', 'testes: A/B'),
    ],
    [
      WORDS,
      'Nested mappings are not allowed in compact mappings at line 2, column 7 (put text that contains ": " in quotes',
      swap('name: Analista', 'name: Novo: Analista'),
    ],
    [
      WORDS,
      'Unexpected scalar at node end at line 2, column 16 (put the whole text in quotes',
      swap('name: Analista', 'name: {school} Analista'),
    ],
    [WORDS, '"Analista de dados #top" at line 2 would be cut at the #', swap('de dados', 'de dados #top')],
    [WORDS, 'duration: is not a known field', swap('slug:', 'duration: 2\nslug:')],
    [WORDS, 'must start with its fields between two lines of ---', swap('---\n', '')],
    [WORDS, 'is not UTF-8 text', (text) => Buffer.from(text, 'latin1')],
    [WORDS, 'is larger than 2 MB', (text) => text.repeat(1100)],
    [DIRECTIONS, 'data.id: "1" is already taken by', swap('id: 2', 'id: 1')],
    ['content/pages/not-found.yaml', 'text: is required', swap(/^text.*/ms, '')],
  ])('%s: %s', async (file, message, change) => {
    editForTest(school, file, change);
    await expect(school.snapshot('br')).rejects.toThrow(`countries/${file}: ${message}`);
  });

  test('of every wrong file in one run', async () => {
    editForTest(school, FACTS, swap('id: 108', ''));
    editForTest(school, DIRECTIONS, swap('sort: 10', 'sort: first'));
    await expect(school.snapshot('br')).rejects.toThrow(
      /programming\.sort: must.*\n.*course\.yaml: id: is required/,
    );
  });

  test('of a misnamed translation, which would take the course off that site unnoticed', async () => {
    renameForTest(WORDS, `${FOLDER}/pt_BR.md`);
    await expect(school.snapshot('br')).rejects.toThrow('pt_BR.md: must be named pt-br.md or es-mx.md');
  });

  test("of an iPhone's photo", async () => {
    const header = Buffer.from('\0\0\0\x18ftypheic\0\0\0\0mif1heic', 'latin1');
    editForTest(school, `${FOLDER}/IMG_0001.HEIC`, () => Buffer.concat([header, Buffer.alloc(64)]));
    editForTest(school, FACTS, swap('cover.svg', 'IMG_0001.HEIC'));
    await expect(school.snapshot('br')).rejects.toThrow('data-analyst/IMG_0001.HEIC: is a HEIC photo');
  });

  test('of a file that is not what its field needs', async () => {
    editForTest(school, `${FOLDER}/program-pt.pdf`, () => readFileSync(school.file(`${FOLDER}/cover.svg`)));
    await expect(school.snapshot('br')).rejects.toThrow(
      'data-analyst/program-pt.pdf: is not a file of type pdf',
    );
  });
});
