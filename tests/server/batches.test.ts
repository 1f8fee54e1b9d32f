/** From drafts to the files and the countries' queues. No site is built here. */
import { existsSync, mkdirSync, renameSync, rmSync, symlinkSync } from 'node:fs';
import { globalAgent } from 'node:http';
import { join } from 'node:path';
import { afterAll, afterEach, expect, test } from 'vitest';
import { LISTS } from '#src/content/collections/index.ts';
import { changeDraft, workingCopyOf } from '#src/server/editing/drafts.ts';
import { BATCH_JOB } from '#src/server/publishing/batches/routes.ts';
import { prepare } from '../../scripts/commands/start.ts';
import { editorOf, holdQueues } from '../support/drafts.ts';
import { publishFiles } from '../support/hand-made-site.ts';
import { createSchool } from '../support/school.ts';
import { swap } from '../support/small-school.ts';
import { newMember } from '../support/staff.ts';

const school = await createSchool({}, ['br', 'mx', 'co']);
let time = Date.parse('2031-03-01T12:00:00Z');
const start = async () => (await school.start({ now: () => new Date(time) })).services;
let services = await start();
await holdQueues(services.db, ['br', 'mx', 'co']);
afterAll(() => school[Symbol.asyncDispose]());
afterEach(async () => {
  for (const table of ['drafts', 'publishes']) await services.db.deleteFrom(table).execute();
});

const editor = editorOf(school.admin);
const queued = async () =>
  (await services.db.selectFrom('publishes').select('country').execute()).map(({ country }) => country);
const messagesOf = ({ problems }) => problems.map(({ message }) => message['pt-br']);
const remove = (collection, key) =>
  changeDraft(services, workingCopyOf(services.workspace), { collection, key }, 'Rita', (entry) => ({
    ...entry,
    isRemoval: true,
  }));
const everywhere = (changes) => ({ br: changes, mx: changes, co: changes });

test('a review says what changes, for whom, in labels and names', async () => {
  const spanish = { summary: 'Un resumen nuevo.' };
  await editor.save('courses/seo', everywhere({ direction: 'data', cover: '/courses/devops/cover.svg' }));
  await editor.save('courses/seo', { br: { price: '1290' }, mx: spanish, co: spanish });
  await editor.save('courses/devops', { co: { price: 'caro' } });

  const drafts = Object.fromEntries((await editor.review()).drafts.map((draft) => [draft.key, draft]));
  expect(drafts.seo).toMatchObject({ kind: 'Curso', countries: ['br', 'mx', 'co'], savedBy: 'ADMIN_TOKEN' });
  expect(drafts.seo.differences.map(({ label, to }) => [label['pt-br'], ...to]).sort()).toEqual([
    ['Capa', { isFile: true }],
    ['Preço cheio (Brasil)', 'R$\u00a01.290'],
    ['Resumo (Espanhol)', 'Un resumen nuevo.'],
    ['Área', 'Dados'],
  ]);
  expect(drafts.devops).toMatchObject({
    countries: ['co'],
    problems: [{ entry: { field: ['co', 'price'] } }],
  });
  expect(messagesOf(drafts.devops)).toEqual([
    expect.stringMatching(/^Curso “.+” › Preço cheio \(Colômbia\): "caro"/),
  ]);
  expect((await editor.send([drafts.devops])).status).toBe(409);
});

test('only what was seen is published', async () => {
  await editor.save('courses/seo', { br: { name: 'Visto' } });
  const { drafts } = await editor.review('courses/seo');
  await editor.save('courses/seo', { br: { name: 'Não visto' } });
  const reply = await editor.send(drafts);
  expect([reply.status, reply.json().error.message]).toEqual([
    409,
    expect.stringContaining('“Não visto” mudou'),
  ]);

  await school.admin('br', '/content/courses/seo/draft', { method: 'DELETE' });
  expect((await editor.send(drafts)).json().error.message).toContain('descartado');
});

test('a publish keeps the files’ comments and later typing, and a country left out waits, through a start too', async () => {
  const file = 'content/courses/seo/course.yaml';
  school.edit(file, swap('  br: 1908', '  # Combinado com o financeiro\n  br: 1908 # à vista'));
  const before = school.read(file);
  const member = editorOf((await newMember(school, 'editor')).call);
  await member.save('courses/seo', { br: { price: '1290' }, mx: { price: '5000' } });
  await member.save('courses/devops', { br: { name: 'Não escolhido' } });

  const { id } = (
    await member.send((await member.review('courses/seo')).drafts, { countries: ['br'] })
  ).json().data;
  await member.save('courses/seo', { br: { price: '1390' } });
  expect(await member.reaches(id, ({ isWritten }) => isWritten)).toMatchObject({ status: 'publishing' });

  expect(await member.open('courses/seo')).toMatchObject({
    versions: { br: { price: '1390' } },
    published: { br: { price: 'R$\u00a01.290' } },
    clashes: [],
  });
  expect(school.read(file)).toBe(before.replace('1908', '1290').replace('6828', '5000'));
  expect(school.read('content/courses/devops/pt-br.md')).not.toContain('Não escolhido');
  expect(await queued()).toEqual(['br']);
  const entry = (await editor.ask('/audit')).find(({ target }) => target === id);
  expect(entry).toMatchObject({
    actor: expect.stringContaining('@'),
    details: { subject: expect.stringContaining('SEO') },
  });

  expect((await member.review()).waiting).toEqual(['br', 'mx']);
  await publishFiles(school, 'mx', { 'index.html': 'as it was' });
  await prepare(school.workspace(), ['mx']);
  expect(await queued()).toEqual(['br']);
});

test('a batch waits for a publish that would take it to a country left out', async () => {
  await school.admin('co', '/publishing/publishes', { json: {} });
  await editor.save('courses/podcast', everywhere({ duration: '7' }));
  const { id } = (await editor.send((await editor.review()).drafts, { countries: ['br'] })).json().data;
  await services.jobs.run(BATCH_JOB);
  expect(await editor.ask(`/publishing/batches/${id}`)).toMatchObject({ status: 'checking' });
  expect((await school.admin('br', `/publishing/batches/${id}/cancel`, { json: {} })).status).toBe(204);
});

test('drafts that others need go along', async () => {
  const { versions } = await editor.open('directions/data');
  await editor.save(
    'directions/cozinha',
    everywhere({ id: '90', slug: 'cozinha', name: 'Cozinha' }),
    versions,
  );
  await editor.save('courses/seo', everywhere({ direction: 'cozinha' }));
  const { drafts } = await editor.review('courses/seo');
  expect(drafts).toMatchObject([
    { key: 'seo', differences: [{ to: ['Cozinha'] }] },
    { name: 'Cozinha', change: 'added', neededBy: drafts[0].name },
  ]);
  expect((await editor.send([drafts[0]])).json().error.message).toContain('publicar “Cozinha”');

  await editor.save('pictures/courses%2Fseo%2Fcover.svg', everywhere({ description: 'Uma lupa' }));
  await remove(LISTS.directions, 'marketing');
  expect((await editor.review('directions/marketing')).drafts.map(({ key }) => key)).toEqual([
    'marketing',
    'seo',
    'cozinha',
    'courses/seo/cover.svg',
  ]);
});

test.each([
  [
    'courses/devops',
    { mx: { slug: 'seo-posicionamiento-en-buscadores' } },
    /^Curso “.*DevOps.*” › Endereço da página \(México\): .+ já está em uso/,
  ],
  [
    'posts/ux-versus-ui',
    { br: { body: '![](/images/nada.jpg)' } },
    /\(Brasil\): Não encontramos o arquivo "nada.jpg"/,
  ],
])('what only the whole site shows is refused before a file changes: %s', async (entry, changes, message) => {
  await editor.save(entry, changes);
  const batch = await editor.publish([entry]);
  expect(batch).toMatchObject({ status: 'failed', isWritten: false });
  expect(messagesOf(batch).filter((each) => message.test(each))).toHaveLength(1);
  expect((await editor.open(entry)).versions).toMatchObject(changes);
  expect((await editor.open(entry)).published).not.toMatchObject(changes);

  const query = `collection=${entry.replace('/', '&key=')}`;
  expect(await editor.ask(`/publishing/batches?${query}`)).toMatchObject([{ id: batch.id }]);
  await school.admin('br', `/publishing/batches/${batch.id}/dismiss`, { json: {} });
  expect(await editor.ask(`/publishing/batches?${query}`)).toEqual([]);
});

test('nothing is written through a link that leaves countries/', async () => {
  const outside = join(school.folder, 'elsewhere');
  mkdirSync(outside);
  symlinkSync(outside, school.file('content/courses/fora'));
  const { versions } = await editor.open('courses/seo');
  await editor.save('courses/fora', everywhere({ id: '900', slug: 'fora' }), versions);
  expect(await editor.publish(['courses/fora'])).toMatchObject({ problems: [{ code: 'unwritable' }] });
  expect(existsSync(join(outside, 'course.yaml'))).toBe(false);
  rmSync(school.file('content/courses/fora'));
});

test('set times are read on a country’s clock, survive a restart, and publish the drafts as they were', async () => {
  const [entry, price] = ['courses/podcast', async () => (await editor.open(entry)).published.co.price];
  const schedule = (at) => editor.publish([entry], { at, clock: 'co' });
  await editor.save(entry, { co: { price: '100.000' } });
  for (const at of ['01/03/2031 06:59', '02/03/2031', 'amanhã', '31/02/2031 10:00']) {
    const reply = await editor.send((await editor.review()).drafts, { at, clock: 'co' });
    expect([reply.status, Object.keys(reply.json().error.fields)]).toEqual([422, ['at']]);
  }
  const first = await schedule('05/03/2031 19h');
  expect(first).toMatchObject({
    status: 'scheduled',
    schedule: { at: '2031-03-06T00:00:00.000Z', clock: 'co' },
  });
  await editor.save(entry, { co: { price: '200.000' } });
  const second = await schedule('06/03/2031 19:00');
  await editor.save(entry, { co: { price: '300.000' } });
  const third = await schedule('07/03/2031 19:00');
  await school.admin('br', `/publishing/batches/${third.id}/cancel`, { json: {} });

  await school.stop();
  globalAgent.destroy();
  services = await start();
  const priceAt = async (moment) => {
    time = Date.parse(moment);
    await services.jobs.run(BATCH_JOB);
    return price();
  };
  expect(await priceAt('2031-03-05T23:59:00Z')).not.toContain('100.000');
  expect(await priceAt('2031-03-06T00:00:00Z')).toContain('100.000');
  expect(await priceAt('2031-04-01T00:00:00Z')).toContain('200.000');
  expect(await editor.open(entry)).toMatchObject({ versions: { co: { price: '300.000' } }, clashes: [] });
  expect((await school.admin('br', `/publishing/batches/${second.id}/cancel`, { json: {} })).status).toBe(
    409,
  );
});

test('a scheduled draft does not overwrite a later edit, and its failure stays in sight', async () => {
  await editor.save('courses/devops', { br: { name: 'Agendado' } });
  const { id } = await editor.publish(['courses/devops'], { at: '01/01/2032 10:00' });
  school.edit('content/courses/devops/pt-br.md', swap(/^name: .*/m, 'name: À mão'));
  time = Date.parse('2032-01-02');
  await services.jobs.run(BATCH_JOB);
  const batch = (await editor.ask('/publishing/batches')).find((each) => each.id === id);
  expect(messagesOf(batch)).toEqual([expect.stringContaining('Nome (Brasil): Alguém mudou')]);
  expect(school.read('content/courses/devops/pt-br.md')).toContain('À mão');
});

test('the history brings back the first version, and a deleted entry', async () => {
  const { published } = await editor.open('courses/comics');
  await editor.save('courses/comics', { br: { name: 'Gibis' } });
  await editor.publish(['courses/comics']);
  await remove(LISTS.courses, 'comics');
  expect(await editor.publish(['courses/comics'])).toMatchObject({ status: 'published' });
  expect(await editor.open('courses/comics')).toBeUndefined();

  const history = await editor.ask('/publishing/history?collection=courses&key=comics');
  expect(history).toMatchObject([
    { change: 'removed', name: 'Gibis', publishedBy: 'ADMIN_TOKEN' },
    { change: 'changed', countries: ['br'], differences: [{ from: [published.br.name], to: ['Gibis'] }] },
  ]);
  const restore = ({ id }, version) => school.admin('br', `/publishing/history/${id}`, { json: { version } });
  expect((await restore(history[0], 'after')).status).toBe(404);
  await restore(history[1], 'before');
  await editor.publish(['courses/comics']);
  expect(await editor.open('courses/comics')).toMatchObject({ published, draft: null });
});

test('an editor neither sees nor publishes the settings, nor their history', async () => {
  const member = await newMember(school, 'editor');
  const own = editorOf(member.call);
  await editor.save('settings/settings', { br: { whatsappDelaySeconds: '9' } });
  const { drafts } = await editor.review();
  expect([drafts.length, (await own.review()).drafts]).toEqual([1, []]);
  expect((await own.send(drafts)).status).toBe(409);

  const { id } = await editor.publish(['settings/settings']);
  const [edit] = await editor.ask('/publishing/history');
  expect(edit).toMatchObject({ collection: 'settings', countries: ['br'] });
  expect((await own.ask('/publishing/history')).map((each) => each.id)).not.toContain(edit.id);
  expect((await member.call('br', `/publishing/batches/${id}`)).status).toBe(404);
  const restore = { json: { version: 'before' } };
  expect((await member.call('br', `/publishing/history/${edit.id}`, restore)).status).toBe(404);
});

test('the sample that came with Vereda is never written', async () => {
  await using bare = await createSchool();
  renameSync(bare.file('.'), join(bare.folder, 'unused'));
  await bare.start();
  const visitor = editorOf(bare.admin);
  await visitor.save('courses/seo', { br: { name: 'Meu' } });
  const { drafts, problems } = await visitor.review();
  expect(problems).toMatchObject([{ code: 'unwritable', details: [expect.stringContaining('vereda init')] }]);
  expect((await visitor.send(drafts)).status).toBe(409);
});
