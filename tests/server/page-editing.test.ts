/** Pages of blocks as the editor makes, previews, joins and publishes them. No site is built here. */
import { afterAll, afterEach, describe, expect, test } from 'vitest';
import { READY_PAGES } from '#src/contracts/content.ts';
import { fieldsIn } from '#src/domain/outline.ts';
import { followClashes, merge, tidy, typedAt, withValue } from '#src/domain/versions.ts';
import { draftedContent } from '#src/server/preview/drafted-content.ts';
import { editorOf, holdQueues } from '../support/drafts.ts';
import { createBlankSchool } from '../support/school.ts';
import { editForTest } from '../support/small-school.ts';

const school = await createBlankSchool(['br', 'co']);
school.addCourses(2);
const { services } = await school.start();
await holdQueues(services.db, ['br', 'co']);
afterAll(() => school[Symbol.asyncDispose]());
afterEach(() => services.db.deleteFrom('drafts').execute());

const editor = editorOf(school.admin);
const course = (await editor.open('courses/course-0')).versions.br.id;
const create = async (json) => `pages/${(await editor.ask('/content/pages', { json })).key}`;
const put = (entry, base, versions) =>
  editor.ask(`/content/${entry}/draft`, { method: 'PUT', json: { base, versions } });
const withBlocks = (versions, change) =>
  Object.fromEntries(
    Object.entries(versions).map(([code, page]) => [code, { ...page, blocks: change(page.blocks, code) }]),
  );
const typedOver = (versions) => JSON.parse(JSON.stringify(versions).replace(/"\[([^"]+)\]"/g, '"$1"'));
const reviewOf = async (entry) => (await editor.review(entry)).drafts[0];
const messagesOf = async (entry) =>
  (await reviewOf(entry)).problems.map(({ message }) => message['pt-br'].replace(/^.*?› /, ''));

async function edit(entry, change) {
  const { versions } = await editor.open(entry);
  return put(entry, versions, change(versions));
}

/** Each block's type, as the preview has it. */
async function previewed(entry) {
  const [{ paths, countries }, key] = [school.workspace(), entry.split('/')[1]];
  const { snapshot } = await draftedContent(
    { paths, settings: countries.br, fetchedFor: {} },
    { country: 'br', collection: 'pages', key, hasOtherDrafts: true },
    await services.db.selectFrom('drafts').selectAll().execute(),
  );
  return snapshot.pages.find((page) => page.key === key).blocks;
}

async function published(name, blocks) {
  const entry = await create({ name, start: 'blank', isInAllLanguages: true });
  await edit(entry, (versions) => withBlocks(versions, () => blocks));
  expect((await editor.publish([entry])).problems).toEqual([]);
  return entry;
}

test('a block that names nothing is a mistake, and one that names a draft is not', async () => {
  const entry = await create({ name: 'Oferta', start: 'blank' });
  const offering = (id) =>
    edit(entry, (versions) =>
      withBlocks(versions, (blocks, code) => (code === 'br' ? [{ type: 'offer', course: id }] : blocks)),
    );
  const message = 'O que estava escolhido aqui não existe. Escolha outra opção na lista.';
  expect((await offering('9108')).mistakes).toEqual([{ path: ['br', 'blocks', 0, 'course'], message }]);
  expect(await messagesOf(entry)).toEqual([`Blocos › 1. Oferta › Curso (Brasil): ${message}`]);
  expect((await editor.send([await reviewOf(entry)])).status).toBe(409);

  const { key } = await editor.ask('/content/courses', { json: { name: 'Novo' } });
  for (const id of [course, (await editor.open(`courses/${key}`)).versions.br.id]) {
    expect((await offering(id)).mistakes).toEqual([]);
    expect(await messagesOf(entry)).toEqual([]);
  }

  editForTest(
    school,
    'content/pages/errada.yaml',
    () => 'title: A\nslug: a\nblocks: [{ type: offer, course: 9108 }]',
  );
  expect(await editor.ask('/content/pages?show=mistakes')).toMatchObject([{ key: 'errada' }]);
});

describe('a ready-made page', () => {
  const LEFT = {
    webinar: ['Blocos › 3. Inscrição em evento › Evento (Brasil): Preencha este campo.'],
    guide: ['Blocos › 3. Formulário › Material por e-mail › Arquivo em PDF (Brasil): Preencha este campo.'],
  };

  test.each(READY_PAGES)('%s shows at once, and says what is left', async (start) => {
    const entry = await create({ name: 'Pães', start, course });
    const { versions, mistakes } = await editor.open(entry);
    expect(mistakes.filter(({ path }) => path[0] !== 'br')).toEqual([]);
    expect(versions.co.blocks.map(({ type }) => type)).toEqual(versions.br.blocks.map(({ type }) => type));
    expect((await previewed(entry)).filter((block) => !block)).toHaveLength(start === 'webinar' ? 1 : 0);
    expect(await reviewOf(entry)).toMatchObject({ countries: ['br'] });

    await edit(entry, typedOver);
    expect(await messagesOf(entry)).toEqual(LEFT[start] ?? []);
  });

  test('is not published with an example in it, unless that is hidden', async () => {
    const entry = await create({ name: 'Turma', start: 'launch', course, isInAllLanguages: true });
    await edit(entry, (all) => withValue(typedOver(all), ['co', 'blocks', 1], all.co.blocks[1]));
    expect(await messagesOf(entry)).toContain(
      'Blocos › 2. Benefícios › Itens › 1 › Título (Colômbia): Troque o exemplo entre colchetes pelo seu texto.',
    );
    expect((await editor.send([await reviewOf(entry)])).status).toBe(409);

    await edit(entry, (all) =>
      withBlocks(all, (blocks) =>
        withValue(withValue(blocks, [1, 'hidden'], 'true'), [0, 'label'], '[AO VIVO]'),
      ),
    );
    expect(await messagesOf(entry)).toEqual([]);
  });

  test('in one language is on that site alone, and keeps room for the other beside each text', async () => {
    const entry = await create({ name: 'Quem somos', start: 'about' });
    await edit(entry, typedOver);
    expect((await reviewOf(entry)).differences.map(({ label }) => label['pt-br']).join()).not.toMatch(
      /Brasil|Colômbia/,
    );
    await editor.publish([entry]);
    const keysIn = async (code) => (await school.snapshot(code)).pages.map(({ key }) => `pages/${key}`);
    expect([(await keysIn('br')).includes(entry), (await keysIn('co')).includes(entry)]).toEqual([
      true,
      false,
    ]);
    const { versions, draft, mistakes } = await editor.open(entry);
    expect([draft, mistakes, versions.co.blocks[2].items.length]).toEqual([null, [], 3]);
  });
});

test('each new block is fit to preview, or waits for one choice while the others show in their places', async () => {
  const { types } = fieldsIn(await editor.ask('/outlines/pages')).find(({ name }) => name === 'blocks');
  const entry = await create({ name: 'Tudo', start: 'blank' });
  const { mistakes } = await edit(entry, (all) =>
    withBlocks(all, (_, code) => types.map(({ starters }) => starters[code === 'br' ? 'pt-br' : 'wordless'])),
  );
  expect(mistakes.filter(({ path }) => path[0] !== 'br')).toEqual([]);
  const waiting = ['gallery', 'video', 'offer', 'countdown', 'event'];
  expect((await previewed(entry)).map((block) => block?.type)).toEqual(
    types.map(({ name }) => (waiting.includes(name) ? undefined : name)),
  );
});

const [HERO, FAQ, FORM] = [
  { type: 'hero', title: 'Topo' },
  { type: 'faq', items: [{ title: 'Quando?', text: 'Já.' }] },
  { type: 'form' },
];
const text = (title) => ({ type: 'richText', title, text: 'Texto' });

test('a preview leaves out a wrong value, and never takes one from the block that was published in its place', async () => {
  const entry = await published('Troca', [HERO, text('Um'), FAQ]);
  const blocks = [
    { type: 'richText', title: 'Sem texto' },
    { ...HERO, button: { label: 'Ir', link: 'errado' } },
    { ...FAQ, items: [{ title: 'Só' }, ...FAQ.items] },
  ];
  await edit(entry, (all) => withBlocks(all, () => blocks));
  expect(await previewed(entry)).toMatchObject([
    null,
    { title: 'Topo', button: { label: 'Ir', link: undefined } },
    FAQ,
  ]);
});

test('the review and the history say what was done to each block', async () => {
  const entry = await published('Passos', [HERO, text('Um'), text('Dois'), FAQ, FORM, { type: 'latest' }]);
  await edit(entry, (all) =>
    withBlocks(all, ([hero, one, two, faq, form], code) => [
      form,
      code === 'br' ? { ...hero, title: 'Novo topo' } : hero,
      one,
      { ...two, hidden: 'true' },
      faq,
      { type: 'offer', course },
    ]),
  );
  const linesOf = ({ differences }) =>
    differences.map(({ label, said, to }) => `${label['pt-br']}: ${said?.['pt-br'] ?? to}`).sort();
  const lines = [
    'Blocos › 1. Formulário: Passou da posição 5 para a 1.',
    'Blocos › 2. Abertura › Título (Brasil): Novo topo',
    'Blocos › 4. Texto: O bloco fica oculto.',
    'Blocos › 6. Eventos ou blog: O bloco foi removido.',
    'Blocos › 6. Oferta › Curso: Pães de fermentação natural',
    'Blocos › 6. Oferta: Bloco novo.',
  ];
  expect(linesOf(await reviewOf(entry))).toEqual(lines);
});

test.each([
  [{ type: 'offer', course }, 'needed'],
  [{ type: 'courses', courses: [course] }, 'widens'],
  [{ type: 'form', course }, undefined],
  [{ type: 'offer', course, hidden: 'true' }, undefined],
])('deleting the course of %j names the page, with the obstacle %s', async (block, obstacle) => {
  const entry = await create({ name: 'Usa o curso', start: 'blank' });
  await edit(entry, (all) => withBlocks(all, (blocks) => [...blocks, block]));
  const referrers = await editor.ask('/content/courses/course-0/referrers');
  expect(referrers.filter(({ title }) => title === 'Usa o curso').map((each) => each.obstacle)).toEqual([
    obstacle,
  ]);
  const { status } = await school.admin('br', '/content/courses/course-0/removal', { method: 'PUT' });
  expect(status).toBe(obstacle ? 409 : 204);
});

describe('two edits of the blocks', () => {
  const [A, B] = [text('A'), text('B')];
  const of = (blocks) => ({ br: { blocks } });
  const [longerA, renamedB] = [{ ...A, text: 'Mais' }, text('B2')];

  test.each([
    ['in different blocks', [longerA, B], [A, renamedB], [longerA, renamedB]],
    ['of which one swaps two of a type', [longerA, B], [B, A], [B, longerA]],
    ['of which one adds a block', [HERO, A, B], [A, renamedB], [HERO, A, renamedB]],
  ])('are joined %s', (_, mine, theirs, both) => {
    expect(merge(of([A, B]), of(mine), of(theirs))).toEqual({ versions: of(both), clashes: [] });
  });

  test.each([
    ['one removes what the other changed', [B], [longerA, B]],
    ['both arrange', [B, A], [A, B, FORM]],
  ])('clash as a whole when %s', (_, mine, theirs) => {
    expect(merge(of([A, B]), of(mine), of(theirs))).toEqual({
      versions: of(mine),
      clashes: [{ path: ['br', 'blocks'], other: theirs }],
    });
  });

  test('clash at the one field that both changed, and the clash follows its block', async () => {
    const entry = await published('Juntos', [HERO, A]);
    const { versions: base } = await editor.open(entry);
    const path = ['br', 'blocks', 1, 'title'];
    await put(entry, base, withValue(base, path, 'Dela'));
    expect((await put(entry, base, withValue(base, path, 'Minha'))).clashes).toEqual([
      { path, other: 'Dela' },
    ]);

    const { clashes, versions } = await edit(entry, (all) =>
      withBlocks(all, (blocks) => blocks.toReversed()),
    );
    expect(clashes.map((clash) => [tidy(typedAt(versions, clash.path)), clash.other])).toEqual([
      ['Minha', 'Dela'],
    ]);
    expect(followClashes(clashes, versions, of([HERO]))).toEqual([]);
  });
});
