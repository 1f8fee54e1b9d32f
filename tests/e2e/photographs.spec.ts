import { expect, test } from '@playwright/test';
import { BUDGETS, weighBeforeScroll } from '../../scripts/bench/bytes.ts';
import { dressAsRealSchool } from '../../scripts/bench/photographs.ts';
import { expectFirstViewWithinBudgets, recordTransfers } from '../support/budgets.ts';
import { createSchool } from '../support/school.ts';

const [HOME, CATALOGUE] = ['/pt-br', '/pt-br/cursos'];
const [COURSE, CAMPAIGN] = ['/pt-br/course-page/desenvolvedor-front-end', '/pt-br/semana-dos-dados'];

test.describe.configure({ mode: 'default' });
test.use({ viewport: { width: 412, height: 823 }, deviceScaleFactor: 3, isMobile: true });

let school;
test.beforeAll(async () => {
  test.setTimeout(300_000);
  school = await createSchool();
  dressAsRealSchool(school.workspace().paths.content);
  await school.publish('br');
  await school.start();
});
test.afterAll(() => school[Symbol.asyncDispose]());

for (const [path, budget] of [
  [HOME, BUDGETS.beforeScroll.home],
  [CATALOGUE, BUDGETS.beforeScroll.courses],
]) {
  test(`all that ${path} loads before a scroll is within its budget`, async ({ page }) => {
    expect(await weighBeforeScroll(page, school.url('br', path))).toBeLessThanOrEqual(budget);
  });
}

for (const path of [HOME, COURSE, CAMPAIGN]) {
  test(`${path} opens with one light picture and one font`, async ({ page }) => {
    const transfers = recordTransfers(page);
    await expectFirstViewWithinBudgets(page, school.url('br', path));
    const first = await page.locator('img[fetchpriority=high]').evaluate(({ currentSrc }) => currentSrc);
    const all = await transfers();
    const sizesOfIt = all.filter(({ url }) => url.startsWith(first.split('.jpg')[0]));
    expect(sizesOfIt).toMatchObject([{ url: expect.stringMatching(/\.avif$/) }]);
    expect(sizesOfIt[0].bytes).toBeLessThan(25_000);
    expect(all.filter(({ type }) => type === 'font')).toHaveLength(1);
  });
}

test('the pictures under the hero wait for it, and come even if the site’s script never does', async ({
  page,
}) => {
  const asked = [];
  const hero = Promise.withResolvers();
  await page.route('**/*.js', (route) => route.abort());
  await page.route('**/*.avif', (route) => hero.promise.then(() => route.continue()));
  page.on('request', (request) => asked.push(request.url()));
  await page.goto(school.url('br', HOME), { waitUntil: 'domcontentloaded' });
  const card = page.locator('.card img').first();
  await expect(card).toHaveCSS('translate', '-9999px');
  expect(asked.filter((url) => url.endsWith('.webp'))).toEqual([]);

  hero.resolve();
  await expect.poll(() => card.evaluate((image) => image.naturalWidth)).toBeGreaterThan(0);
});

test('a browser without AVIF gets a WebP for phones, and a wide screen a larger one', async ({ page }) => {
  await page.goto(school.url('br', COURSE));
  const first = page.locator('img[fetchpriority=high]');
  const shown = () => first.evaluate((image) => image.naturalWidth && image.currentSrc);
  await page.locator('source[type]').evaluate((source) => (source.type = 'image/unknown'));
  await expect.poll(shown).toMatch(/\.656x437-.*\.webp$/);
  await page.setViewportSize({ width: 1280, height: 800 });
  await expect.poll(shown).toMatch(/\.1040x693-.*\.webp$/);
});

test('text shows before a late typeface, and next to nothing moves when that arrives', async ({
  context,
}) => {
  for (const path of [HOME, CATALOGUE, COURSE, CAMPAIGN]) {
    const page = await context.newPage();
    const painted = Promise.withResolvers();
    await page.route('**/*.woff2', (route) => painted.promise.then(() => route.continue()));
    await page.goto(school.url('br', path), { waitUntil: 'domcontentloaded' });
    await page.waitForFunction(() => performance.getEntriesByName('first-contentful-paint').length);
    const shifts = await page.evaluateHandle(() => {
      const values = [];
      const observer = new PerformanceObserver((list) =>
        values.push(...list.getEntries().map((e) => e.value)),
      );
      observer.observe({ type: 'layout-shift' });
      return values;
    });
    painted.resolve();
    await page.evaluate(async () => {
      await document.fonts.load('1em own');
      for (let frames = 3; frames--;) await new Promise(requestAnimationFrame);
    });
    const moved = (await shifts.jsonValue()).reduce((sum, value) => sum + value, 0);
    expect.soft(moved, path).toBeLessThanOrEqual(0.01);
  }
});
