/** From a page's variant to the drafts that keep it, with a manifest in place of a build. */
import { afterAll, expect, test } from 'vitest';
import { experimentsOf } from '#src/build/experiments.ts';
import { readSnapshot } from '#src/content/store.ts';
import { planPages } from '#src/routing/plan.ts';
import { pageData } from '#src/views/pages.ts';
import { wholeSite } from '#src/views/site.ts';
import { editorOf } from '../support/drafts.ts';
import { publishFiles } from '../support/hand-made-site.ts';
import { newLead } from '../support/leads.ts';
import { until } from '../support/publishing.ts';
import { createBlankSchool } from '../support/school.ts';
import { editForTest } from '../support/small-school.ts';

const school = await createBlankSchool(['br', 'co']);
school.write(
  'content/pages/guia.yaml',
  `title: { pt-br: Guia, es-mx: Guía }
slug: guia
blocks:
  - type: hero
    title: { pt-br: Leia o guia, es-mx: Lee la guía }
`,
);
const { services } = await school.start();
afterAll(() => school[Symbol.asyncDispose]());
const editor = editorOf(school.admin);

async function contentOf(country) {
  await school.snapshot(country);
  const { countries, paths } = school.workspace();
  return { settings: countries[country], snapshot: await readSnapshot(paths.snapshot(country)) };
}
async function release(country = 'br') {
  const running = experimentsOf(await contentOf(country));
  const id = await publishFiles(school, country, { '/index.html': '' }, [], running);
  await until(() => services.releases.of(country)?.id === id);
  return running[0];
}
async function publish(...entries) {
  expect(await editor.publish(entries)).toMatchObject({ isWritten: true });
}
const addVariant = async (goal) =>
  `variants/${(await editor.ask('/experiments/variants', { json: { page: 'guia', goal } })).key}`;
const keep = (id, letter) => school.admin('br', `/experiments/${id}/keep`, { json: { letter } });
const headings = async () =>
  Object.values((await editor.open('pages/guia')).versions).map(({ blocks }) => blocks[0].title);
let variant;

test('a variant is built beside its page, under no address of its own', async () => {
  variant = await addVariant('orders');
  await editor.save(variant, {
    br: {
      countries: ['br'],
      blocks: [
        { type: 'hero', title: 'Baixe agora' },
        { type: 'form', questions: [{ label: 'Cidade' }] },
      ],
    },
    co: { countries: ['br'] },
  });
  await publish(variant);
  const [br, co] = [await contentOf('br'), await contentOf('co')];
  const own = planPages(br, [br, co]).filter(({ route }) => route === 'page');
  expect(own).toMatchObject([
    { path: '/pt-br/guia', isIndexable: true, experiment: 'guia_a' },
    { path: '/pt-br/guia/_b', isIndexable: false, experiment: 'guia_b' },
  ]);
  expect(JSON.stringify(own.map(({ alternates }) => alternates))).not.toContain('_b');
  expect(experimentsOf(br)).toMatchObject([{ goal: 'orders' }]);
  expect(experimentsOf(co)).toEqual([]);
});

test("a variant's own question reaches the lead, under the page's form", async () => {
  const content = await contentOf('br');
  const site = wholeSite(content, planPages(content, [content]), Date.now());
  const { view } = pageData(
    site,
    site.pages.find((page) => page.variant),
  );
  const { form, version } = view.blocks[1].block;
  const lead = newLead({ form, form_version: version, answer_cidade: 'Recife' });
  await school.send('br', '/api/leads', { form: lead });
  expect(await editor.ask(`/leads?email=${lead.email}`)).toMatchObject([
    { form: 'guia', answers: [{ label: 'Cidade', value: 'Recife' }] },
  ]);
});

test.each([
  [{ page: 'nada' }, 'page: '],
  [{ page: 'guia', goal: 'leads' }, 'goal: differs'],
  [{ page: 'guia', goal: 'orders', blocks: [{ type: 'countdown' }] }, 'sale: '],
])('a variant with %j stops a publish', async (fields, problem) => {
  const text = JSON.stringify({ title: 'Outra', blocks: [{ type: 'form' }], ...fields });
  editForTest(school, 'content/variants/outra.yaml', () => text);
  await expect(school.snapshot('br')).rejects.toThrow(problem);
});

test('a page cannot be deleted from under its variant, and a missing page gets none', async () => {
  expect((await school.admin('br', '/content/pages/guia/removal', { method: 'PUT' })).status).toBe(409);
  expect((await school.admin('br', '/experiments/variants', { json: { page: 'nada' } })).status).toBe(404);
});

test('other blocks or another variant make a new test, and a name or an address does not', async () => {
  const { id } = await release();
  await editor.save('pages/guia', { br: { slug: 'o-guia' } });
  await editor.save(variant, { br: { title: 'Mais direta' } });
  await publish('pages/guia', variant);
  expect((await release()).id).toBe(id);

  await editor.save('pages/guia', { br: { blocks: [{ type: 'hero', title: 'Leia já' }] } });
  await publish('pages/guia');
  const edited = (await release()).id;
  await publish(await addVariant('leads'));
  const widened = await release();
  expect(new Set([id, edited, widened.id]).size).toBe(3);
  expect(widened.goal).toBe('orders');
  expect((await keep(id, 'b')).status).toBe(409);
});

test('keeping a variant gives the page its blocks where it was shown, and can be undone until it is published', async () => {
  const { id } = await release();
  await release('co');
  const chosen = async () => (await editor.ask('/experiments')).find((each) => each.id === id).chosen;
  expect((await keep(id, 'z')).status).toBe(422);
  await keep(id, 'b');
  await keep(id, 'a');
  expect(await headings()).toEqual(['Leia já', 'Lee la guía']);
  await school.admin('br', `/content/${variant}/removal`, { method: 'DELETE' });
  expect(await chosen()).toBeNull();

  await keep(id, 'b');
  await keep(id, 'b');
  await publish();
  expect(await headings()).toEqual(['Baixe agora', 'Lee la guía']);
  expect([await release(), await release('co')]).toEqual([undefined, undefined]);
  expect(await chosen()).toBe('b');
});
