/** Driven by the route table, so a new route is held to the budgets and to axe without a new test. */
import { COMPANY_PAGES } from '#src/routing/block-pages.ts';
import { routes } from '#src/routing/routes.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { expectFirstViewWithinBudgets } from '../support/budgets.ts';
import { plannedPages, sample } from '../support/sample-site.ts';

async function checkTemplate(page, url) {
  await expectFirstViewWithinBudgets(page, url);
  await expect(page.locator('h1')).toHaveCount(1);
  expect(await page.evaluate(() => document.documentElement.scrollWidth <= innerWidth)).toBe(true);
  await expectAccessible(page);
}

for (const route of Object.keys(routes)) {
  // Brazil on a phone and Mexico on a desktop cover both languages and both layouts.
  for (const [preferred, viewport] of [
    ['br', { width: 360, height: 740 }],
    ['mx', { width: 1280, height: 800 }],
  ]) {
    test(`${route} is light and accessible at ${viewport.width} px`, async ({ page, expectedNoise }) => {
      const find = async (country) =>
        (await plannedPages(country)).find(
          ({ route: name, params }) => name === route && !/games|videojuegos/.test(params.sale),
        );
      const country = (await find(preferred)) ? preferred : preferred === 'br' ? 'mx' : 'br';
      if (route === 'not-found') expectedNoise.push(/status of 404/);

      await page.setViewportSize(viewport);
      await checkTemplate(
        page,
        sample.url(country, route === 'not-found' ? '/nowhere' : (await find(country)).path),
      );
    });
  }
}

for (const key of [...Object.values(COMPANY_PAGES), 'data-landing', 'illustration-landing', 'data-week']) {
  test(`the sample’s ${key} is light and accessible`, async ({ page }) => {
    const { path } = (await plannedPages('br')).find(({ identity }) => identity === `page/${key}/1`);
    await checkTemplate(page, sample.url('br', path));
  });
}

test('the catalogue-first root is light and accessible', async ({ page }) => {
  await checkTemplate(page, sample.url('cl'));
});
