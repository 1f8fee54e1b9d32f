import { buildFiles } from '#src/build/files.ts';
import { Renderer, renderPage } from '#src/build/renderer.ts';
import { blocks } from '#src/blocks/declarations.ts';
import { MEDIA_PATH } from '#src/content/media/names.ts';
import { fileToServe } from '#src/content/media/variants.ts';
import sharp from 'sharp';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { expectFirstViewWithinBudgets } from '../support/budgets.ts';
import { everyBlock } from '../support/every-block.ts';
import { sample, sampleWorkspace } from '../support/sample-site.ts';
import { createSchool } from '../support/school.ts';

const CAMPAIGN = '/pt-br/semana-dos-dados';

test('the campaign page is light, and has only its own blocks’ styles', async ({ page }) => {
  await expectFirstViewWithinBudgets(page, sample.url('br', CAMPAIGN));
  await expect(page.locator('[data-block]')).toHaveCount(10);
  await expect(page.locator('main img:not([loading=lazy])')).toHaveAttribute('fetchpriority', 'high');
  const html = await page.content();
  expect([html.includes('.b-faq'), html.includes('.b-video'), html.includes('"FAQPage"')]).toEqual([
    true,
    false,
    true,
  ]);

  await page.getByRole('link', { name: 'Ver preço e me matricular' }).click();
  await page.locator(':target [data-basket=add]').click();
  await expect(page.locator('basket-button[data-added]')).toBeVisible();
  await page.goto(sample.url('br', '/pt-br/cursos'));
  expect(await page.content()).not.toMatch(/\.b-[a-z]/);
});

for (const javaScriptEnabled of [true, false]) {
  test.describe(javaScriptEnabled ? 'with scripts' : 'without scripts', () => {
    test.use({ javaScriptEnabled });

    test('a lead ends on the page’s thank-you, and is stored under the page', async ({ page }) => {
      const email = `${crypto.randomUUID()}@example.com`;
      await page.goto(sample.url('br', CAMPAIGN));
      const form = page.locator('#lead form[data-tracked]');
      await form.locator('[name=name]').fill('Ana Lima');
      await form.locator('[name=email]').fill(email);
      await form.locator('[name=phone]').fill('21987654321');
      for (const box of await form.getByRole('checkbox').all()) await box.check();
      await form.locator('[name=phone]').press('Enter');
      await expect(page.locator('h1')).toHaveText('Primeiro passo dado!');
      await expect(page.getByRole('link', { name: 'Ver cursos grátis' })).toHaveAttribute(
        'href',
        '/pt-br/cursos?free=true',
      );
      const { data } = (await sample.admin('br', `/leads?search=${email}`)).json();
      expect(data).toMatchObject([{ form: 'data-week', courseName: 'Analista de dados' }]);
    });
  });
}

/** The shared site's bundle draws another school's snapshot, so nothing is built. */
test.describe('every block', () => {
  test.describe.configure({ mode: 'default', timeout: 120_000 });
  const BACKGROUNDS = ['plain', 'soft', 'brand', 'dark'];
  let school, snapshot, renderer;

  test.beforeAll(async () => {
    school = await createSchool({}, ['br']);
    const photo = sharp({ create: { width: 1800, height: 1200, channels: 3, background: '#cde' } });
    school.write('content/images/photo.jpg', await photo.jpeg().toBuffer());
    for (const background of BACKGROUNDS) {
      school.write(
        `content/pages/${background}.yaml`,
        everyBlock(background, background, '../images/photo.jpg'),
      );
      school.write(`content/pages/${background}-long.yaml`, everyBlock(`${background}-long`, background));
    }
    school.write(
      'content/pages/terms.yaml',
      'slug: terms\ntitle: Termos\nblocks:\n- { type: offer, course: 999 }\n- { type: faq, items: [{ title: a, text: b }] }',
    );
    snapshot = await school.snapshot('br');
    renderer = new Renderer(buildFiles(sampleWorkspace.paths, 'br'));
  });
  test.afterAll(() => Promise.all([renderer, school].map((each) => each[Symbol.asyncDispose]())));

  async function open(page, slug, brandColor) {
    const copy = { ...snapshot.copy, school: { ...snapshot.copy.school, brandColor } };
    const content = { settings: sampleWorkspace.countries.br, snapshot: { ...snapshot, copy } };
    const { html, policy } = await renderPage(renderer, content, `/pt-br/${slug}`, Date.now());
    const [url, { mediaCache }] = [sample.url('br', `/pt-br/${slug}`), school.workspace().paths];
    const headers = { 'content-type': 'text/html; charset=utf-8', 'content-security-policy': policy };
    await page.route(url, (route) => route.fulfill({ body: html, headers }));
    await page.route(/\.(avif|webp|svg)$/, async (route) => {
      const name = new URL(route.request().url()).pathname.slice(MEDIA_PATH.length);
      const path = await fileToServe({ sources: mediaCache, cache: mediaCache }, name);
      await (path ? route.fulfill({ path }) : route.fallback());
    });
    await page.goto(url);
  }

  BACKGROUNDS.forEach((background, row) =>
    ['#FFD400', '#0B1F4B'].forEach((colour, column) => {
      const isLong = (row + column) % 2 === 1;
      test(`is accessible on ${background} in ${colour}, ${isLong ? 'with long text' : 'with photographs'}`, async ({
        page,
      }) => {
        await open(page, background + (isLong ? '-long' : ''), colour);
        await expect(page.locator('h1')).toHaveCount(1);
        for (const width of row % 2 ? [1280, 360] : [360, 1280]) {
          await page.setViewportSize({ width, height: 800 });
          const spilt = await page
            .locator('[data-block] > *')
            .evaluateAll((all) =>
              all
                .filter((each) => each.scrollWidth > each.clientWidth + 24)
                .map(({ className }) => className),
            );
          expect.soft(spilt, `at ${width}`).toEqual([]);
        }
        await expectAccessible(page);
      });
    }),
  );

  test('is on the test page, where a video plays and an event takes a registration', async ({ page }) => {
    await open(page, 'plain');
    for (const type of Object.keys(blocks.shape.types))
      await expect(page.locator(`.b-${type}`).first()).toBeAttached();
    await page.locator('.b-video a').click();
    await expect(page.locator('.b-video video')).toBeFocused();

    const form = page.locator('#registration-form');
    await form.locator('[name=name]').fill('Ana Lima');
    await expect(form).toHaveAttribute('novalidate');
    await form.locator('[name=email]').fill(`${crypto.randomUUID()}@example.com`);
    await form.locator('[name=phone]').fill('21987654321');
    for (const box of await form.getByRole('checkbox').all()) await box.check();
    await form.getByRole('button', { name: 'Inscrever-me grátis' }).click();
    await expect(page.locator('#registered')).toBeVisible();
  });

  test('whose course is gone is left out, and a page with no hero has its title on top', async ({ page }) => {
    await open(page, 'terms');
    await expect(page.locator('h1')).toHaveText('Termos');
    await expect(page.locator('[data-block]')).toHaveAttribute('data-block', '1');
  });
});
