import { afterAll, expect, test } from 'vitest';
import { contentOf, createSchoolIn, csv } from '../support/sheets.ts';

const school = await createSchoolIn(['br', 'co']);
const { services } = await school.start();
afterAll(() => school[Symbol.asyncDispose]());

const post = (path, bytes, choices, country = 'br') =>
  school.admin(country, `/sheets/courses${path}`, { json: { file: bytes.toString('base64'), choices } });
const drafts = () => services.db.selectFrom('drafts').select(['collection', 'key', 'revision']).execute();
const open = async (key) => (await school.admin('br', `/content/courses/${key}`)).json().data;

test('a sheet with a question saves nothing; answered and sent twice, it makes its drafts once', async () => {
  const [files, sheet] = [contentOf(school), csv('Nome;Área;Preço', 'Bolos;Doces;1,290', 'Tortas;Doces;890')];
  expect((await post('/preview', sheet)).json().data.issues).toMatchObject([
    { cell: 'C2', course: 'Bolos', message: '"1,290" é R$\u00a01.290 ou R$\u00a01,29?' },
  ]);
  expect((await post('', sheet)).status).toBe(422);
  expect(await drafts()).toEqual([]);

  const replies = await Promise.all([1, 2].map(() => post('', sheet, { answers: { C2: '1290' } })));
  expect(replies.map((reply) => reply.json().data.rows[0].state).sort()).toEqual(['new', 'unchanged']);
  expect((await drafts()).map(({ key }) => key).sort()).toEqual(['bolos', 'doces', 'tortas']);
  expect(await open('bolos')).toMatchObject({ mistakes: [], versions: { br: { price: 'R$\u00a01.290' } } });
  expect(contentOf(school)).toEqual(files);

  const entries = [{ collection: 'courses', key: 'bolos' }];
  const review = (await school.admin('br', '/publishing/review', { json: { entries } })).json().data;
  expect(review.drafts.map(({ key, problems }) => [key, problems]).sort()).toEqual([
    ['bolos', []],
    ['doces', []],
  ]);
});

test('an import keeps what an editor has in a draft, and the export has both', async () => {
  const { versions } = await open('brand-identity');
  const json = { base: versions, versions: { ...versions, br: { ...versions.br, summary: 'Do editor' } } };
  await school.admin('br', '/content/courses/brand-identity/draft', { method: 'PUT', json });

  const reply = await post('', csv('Nome;Preço', 'identidade visual de marcas;2000'));
  expect(reply.json().data.rows[0].changes).toContainEqual({
    label: 'Preço cheio',
    from: 'R$\u00a02.388',
    to: 'R$\u00a02.000',
  });
  const exported = await school.admin('br', '/sheets/courses?format=csv');
  expect(exported.text).toMatch(/de marcas;Design;2000;25;;12;4;Do editor;/);

  const before = await drafts();
  await post('', exported.bytes);
  expect(await drafts()).toEqual(before);
});

test('a file that is no sheet is refused in the language of staff', async () => {
  const reply = await post('/preview', csv('%PDF-1.7'), {}, 'co');
  expect([reply.status, reply.json().error.fields.file]).toEqual([
    422,
    'Es un archivo .pdf. Guarda la hoja como .xlsx o CSV.',
  ]);
});
