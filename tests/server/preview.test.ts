import { subscribe, unsubscribe } from 'node:diagnostics_channel';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import sharp from 'sharp';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { buildFiles } from '#src/build/files.ts';
import { mended } from '#src/content/editing/mend-version.ts';
import { takeSnapshot } from '#src/content/take.ts';
import { clientOf, mockService } from '../support/http.ts';
import { createLog } from '#src/server/log.ts';
import { startServer } from '#src/server/start.ts';
import { createSmallSchool, editForTest } from '../support/small-school.ts';

const DAY = 24 * 60 * 60_000;
const [FIGMA, SQL] = ['courses/figma-basics', 'courses/sql-for-analysis'];

const school = await createSmallSchool();
const children = [];
const noteChild = ({ process }) => children.push(process);
subscribe('child_process', noteChild);
afterAll(() => unsubscribe('child_process', noteChild));
let daysAhead = 0;
const { services } = await school.start({ now: () => new Date(Date.now() + daysAhead * DAY) });
afterAll(() => school[Symbol.asyncDispose]());
afterEach(async () => {
  daysAhead = 0;
  for (const table of ['drafts', 'preview_links']) await services.db.deleteFrom(table).execute();
});

const call = (entry, path, options) => school.admin('br', `/content/${entry}${path}`, options);
const versionsOf = async (entry) => (await call(entry, '')).json().data?.versions ?? {};
async function draft(entry, changes) {
  const base = await versionsOf(entry);
  const json = { base, versions: { ...base, br: { ...base.br, ...changes } } };
  expect((await call(entry, '/draft', { method: 'PUT', json })).status).toBe(200);
}
const pane = async (entry, json = {}) => (await call(entry, '/preview', { json })).json().data;
const share = async (entry, json = {}) => (await call(entry, '/preview-links', { json })).json().data;
const baseOf = (address) => /^\/preview\/[\w-]{43}/.exec(address)[0];
/** On another country's host, as the back office may be. */
async function visit(address, client = school) {
  const reply = await client.send('mx', address);
  return reply.status === 302 ? visit(reply.headers.location, client) : { ...reply, address };
}
const shown = async (entry, json) => (await visit((await pane(entry, json)).address)).text;

// This school was never built, so its first preview bundles.
beforeAll(() => pane(FIGMA), 180_000);

test('a draft shows at its own address, and touches neither the files nor the build', async () => {
  await draft(FIGMA, { name: 'Figma <novo>', slug: 'figma-novo', price: '1.234', free: '' });
  const preview = await pane(FIGMA);
  expect(preview).toMatchObject({ hasPage: true, unfinished: [], isRunning: true });
  expect(preview.address).toMatch(/\/pt-br\/course-page\/figma-novo$/);

  const { text, headers } = await visit(preview.address);
  expect(text).toContain('Figma &lt;novo&gt;</h1>');
  expect(text).toContain('1.234');
  expect(headers).toMatchObject({
    'cache-control': 'no-store',
    'referrer-policy': 'no-referrer',
    'x-robots-tag': 'noindex, nofollow',
  });
  expect(headers['content-security-policy']).toMatch(/^sandbox allow-scripts /);
  expect(headers['content-security-policy']).not.toMatch(/allow-same-origin|'self'/);

  const { paths } = school.workspace();
  expect(school.read('content/courses/figma-basics/pt-br.md')).not.toContain('figma-novo');
  expect([paths.snapshot('br'), buildFiles(paths, 'br').renderer].filter(existsSync)).toEqual([]);
  expect(school.logLines.join()).not.toContain(baseOf(preview.address).slice(-43));
});

test('every address in a page and in the catalogue’s data stays inside, and answers', async () => {
  await draft(FIGMA, { name: 'Figma novo' });
  const { address } = await pane(FIGMA);
  const { text } = await visit(address);
  const cards = (await visit(`${baseOf(address)}/data/catalogue.json`)).json().map(({ html }) => html);
  expect(cards.join()).toContain('Figma novo');

  const named = (text + cards.join()).matchAll(/(?:(?:href|src|component-url)="|url\("?)(\/[^"#?)]*)/g);
  const addresses = [...new Set(named.map(([, each]) => each))];
  expect(addresses.length).toBeGreaterThan(20);
  expect(addresses.filter((each) => !each.startsWith(baseOf(address)))).toEqual([]);
  for (const each of addresses) expect.soft((await visit(each)).status, each).toBe(200);
  for (const path of ['/admin', '/_astro/..%2f..%2fpackage.json', '/pt-br/nada/nada/nada'])
    expect.soft((await visit(baseOf(address) + path)).status, path).toBe(404);
});

test.each([
  ['directions/design', /\/pt-br\/design$/],
  ['posts/ux-versus-ui', /\/pt-br\/blog\/.+/],
  ['pages/about-us', /\/pt-br\/about-us$/],
  ['catalogue/catalogue', /\/pt-br\/cursos$/],
  ['not-found/not-found', /\/404$/],
  ['school/school', /\/pt-br$/],
])('%s has its page', async (entry, address) => {
  expect(await pane(entry)).toMatchObject({ address: expect.stringMatching(address), hasPage: true });
});

test('an event shows on its page, and a teacher on a course of theirs', async () => {
  const [event] = readdirSync(school.file('content/events'));
  expect(await pane(`events/${event}`)).toMatchObject({
    address: expect.stringMatching(/\/(webinars|eventos)\/.+/),
    start: expect.stringMatching(/^\d{4}-\d\d-\d\dT\d\d:\d\d$/),
  });
  const teacher = `teachers/${(await versionsOf(FIGMA)).br.teachers[0]}`;
  await draft(teacher, { name: 'Professora Nova' });
  expect((await pane(teacher)).address).toContain('/course-page/');
  expect(await shown(teacher)).toContain('Professora Nova');

  await draft('teachers/sem-curso', { id: '9001', name: 'Sem Curso' });
  expect(await pane('teachers/sem-curso')).toMatchObject({
    hasPage: false,
    address: expect.stringMatching(/pt-br$/),
  });
});

test('a sale that has not begun redirects today, and at its start has its page and its prices', async () => {
  const sale = {
    id: '9001',
    name: 'Virada',
    slug: 'virada',
    summary: 'Só em março',
    main: 'true',
    discount: '90',
  };
  await draft('sales/virada', { ...sale, startDate: '05/03/2031 19:00', endDate: '10/03/2031' });
  await draft(FIGMA, { price: '7.770', free: '' });
  const today = await pane('sales/virada');
  expect(today).toMatchObject({ isRunning: false, start: '2031-03-05T19:00', unfinished: [] });
  expect((await visit(today.address)).address).not.toMatch(/virada$/);

  const then = await pane('sales/virada', { moment: today.start });
  const page = await visit(then.address);
  expect([then.isRunning, page.address]).toEqual([true, then.address]);
  expect(page.text).toContain('do site em 05/03/2031, 19:00');
  expect(page.text).toContain(`"now":${Date.parse('2031-03-05T22:00Z')}`);

  const priceAt = async (moment) => /"price":"?([\d.]+)/.exec(await shown(FIGMA, { moment }))[1];
  expect([await priceAt('2031-03-05T18:59'), await priceAt(today.start)].map(Number)).toEqual([7770, 777]);
  const refused = await call(FIGMA, '/preview', { json: { moment: '2031-02-30T10:00' } });
  expect([refused.status, Object.keys(refused.json().error.fields)]).toEqual([422, ['moment']]);
});

test('unfinished drafts break nothing: the entry keeps its sound fields, and a new one says what it lacks', async () => {
  const { br: analyst } = await versionsOf('courses/data-analyst');
  await draft(SQL, { name: 'SQL quebrado', price: 'caro' });
  await draft('courses/data-analyst', { name: 'Analista quebrado', direction: 'nenhuma' });
  await draft('courses/nova', { id: '9001', name: 'Nova' });
  await draft('directions/design', { name: 'Desenho' });
  await draft(FIGMA, { name: 'Figma novo', price: 'caro', slug: analyst.slug });

  const preview = await pane(FIGMA);
  expect(preview.unfinished).toEqual(['Preço cheio', 'Endereço da página']);
  const { text } = await visit(preview.address);
  expect(text).toContain('Figma novo</h1>');
  expect(text).toContain('Desenho');
  expect((await visit(`${baseOf(preview.address)}/pt-br/cursos`)).text).not.toContain('quebrado');

  expect(await pane('courses/nova')).toMatchObject({
    address: null,
    unfinished: expect.arrayContaining(['Endereço da página']),
  });
  expect((await visit((await share('courses/nova')).address)).text).toContain('ainda não está pronta');
});

test('a post whose address is taken keeps its other edits', async () => {
  await draft('posts/ux-versus-ui', { title: 'Título novo', slug: 'design' });
  expect((await pane('posts/ux-versus-ui')).unfinished).toEqual(['Endereço da página']);
  expect(await shown('posts/ux-versus-ui')).toContain('Título novo');
});

test('an unfinished item of a list goes alone', () => {
  const [first, second] = [1, 2].map((n) => ({ title: `P${n}`, text: `R${n}` }));
  const edited = { ...second, text: 'Outra' };
  expect(
    mended({ faq: [first, { title: 'Nova' }, edited] }, { faq: [first, second] }, ['faq', 1, 'text']),
  ).toEqual({
    faq: [first, edited],
  });
  expect(mended({ faq: [{ title: 'P' }, edited] }, { faq: [first, second] }, ['faq', 0, 'text'])).toEqual({
    faq: [{ title: 'P', text: 'R1' }, edited],
  });
});

test('an entry that is off the site shows, with the school’s drafted name and a new photo in its sizes', async () => {
  editForTest(school, 'content/courses/figma-basics/course.yaml', (yaml) => `${yaml}published: false\n`);
  const background = { r: Date.now() % 255, g: 90, b: 160 };
  const photo = await sharp({ create: { width: 1600, height: 1200, channels: 3, background } })
    .jpeg()
    .toBuffer();
  editForTest(school, 'content/images/nova.jpg', () => photo);
  await draft('school/school', { name: 'Escola Renomeada' });
  await draft(FIGMA, { cover: '/images/nova.jpg' });

  const text = await shown(FIGMA);
  expect(text).toContain('| Escola Renomeada</title>');
  const [, address, width] = /src="([^"]+\.jpg\.(\d+)[^"]*webp)"/.exec(text);
  expect((await sharp((await visit(address)).bytes).metadata()).width).toBe(Number(width));
});

test('a shared link shows its entry and the new ones that it names, but no other draft and no classroom', async () => {
  await draft('teachers/nova', { id: '9001', name: 'Professora Nova' });
  await draft(SQL, { name: 'SQL secreto' });
  await draft(FIGMA, { name: 'Figma novo', teachers: ['nova'], studyUrl: 'https://aulas.example/secreto' });
  const { address } = await share(FIGMA);
  const seen = await Promise.all(
    ['', '/pt-br/cursos', '/data/catalogue.json'].map((path) => visit(address + path)),
  );
  expect(seen[0].text).toContain('Professora Nova');
  for (const { text } of seen)
    expect([text.includes('Figma novo'), text.includes('secreto')]).toEqual([true, false]);

  const wide = await share(FIGMA, { hasOtherDrafts: true });
  expect((await visit(`${wide.address}/pt-br/cursos`)).text).toContain('SQL secreto');
});

test('a link works on another server, until it is revoked or expires', async () => {
  await draft(FIGMA, { name: 'Figma novo' });
  const [link, dated, own] = [
    await share(FIGMA),
    await share(FIGMA, { moment: '2031-03-05T19:00' }),
    await pane(FIGMA),
  ];
  expect((await share(FIGMA)).address).toBe(link.address);
  expect((await call(FIGMA, '/preview-links')).json().data).toHaveLength(2);

  const other = await startServer(school.workspace(), { port: 0, log: createLog('silent') });
  const there = await visit(link.address, clientOf(other.port)).finally(other.stop);
  expect(there.text).toContain('Figma novo');

  await call(FIGMA, `/preview-links/${dated.id}`, { method: 'DELETE' });
  const statuses = () =>
    Promise.all([link, dated, own].map(async ({ address }) => (await visit(address)).status));
  expect(await statuses()).toEqual([200, 404, 200]);
  daysAhead = 6.9;
  expect(await statuses()).toEqual([200, 404, 404]);
  daysAhead = 7.1;
  expect((await visit(link.address)).text).toContain('Este enlace ya no funciona');
  expect((await call('courses/nenhum', '/preview-links', { json: {} })).status).toBe(404);
});

test('one process draws all previews, and another takes over if it dies', async () => {
  await draft(FIGMA, { name: 'Figma novo' });
  await shown(FIGMA);
  const running = children.filter(
    ({ signalCode, spawnargs }) => !signalCode && /preview.child/.test(spawnargs),
  );
  expect(running).toHaveLength(1);
  running[0].kill();
  await once(running[0], 'close');
  expect(await shown(FIGMA)).toContain('Figma novo');
});

test('a form sent without scripts stores nothing, and says why', async () => {
  const { address } = await share(FIGMA);
  const actions = [...(await visit(address)).text.matchAll(/<form[^>]* action="([^"]+)"/g)].map(
    ([, each]) => each,
  );
  expect(actions).not.toEqual([]);
  for (const action of actions) {
    expect(action.startsWith(address)).toBe(true);
    const form = { name: 'Ana Lima', email: 'ana@example.com', phone: '11987654321' };
    const { status, text } = await school.send('br', action, { form });
    expect([status, text]).toEqual([403, expect.stringContaining('Isto é só uma prévia')]);
  }
  expect(await school.leadsOf('ana@example.com')).toEqual([]);
});

test('one visitor’s flood of a link is stopped, and spares the other links', async () => {
  const [{ address }, other] = [await share(FIGMA), await share(SQL)];
  const replies = await Promise.all(Array.from({ length: 125 }, () => school.send('br', address)));
  expect(replies.filter(({ status }) => status === 429)).toHaveLength(5);
  expect((await visit(other.address)).status).toBe(200);
});

test('snapshots for one preview ask an outside blog once', async () => {
  let requests = 0;
  await using feed = await mockService((_, response) => void (++requests, response.end('{"posts":[]}')));
  const { paths, countries } = school.workspace();
  const country = {
    ...countries.br,
    blog: { ...countries.br.blog, tildaBlog: true, getBlogsUrl: feed.origin },
  };
  const take = (fetchedFor) => takeSnapshot(country, paths, { isDryRun: true, fetchedFor, warn: () => {} });
  const preview = {};
  for (const fetchedFor of [preview, preview, preview]) await take(fetchedFor);
  expect(requests).toBe(1);
  await take({});
  expect(requests).toBe(2);
});
