import { routes } from '#src/routing/routes.ts';
import { expect, test, watchPrefetches } from '../support/browser.ts';
import { sample } from '../support/sample-site.ts';

const HOME = sample.url('br', '/pt-br');
const RULES = 'script[type=speculationrules]';
const catalogueLink = (page) => page.locator('main a[href="/pt-br/cursos"]').first();

test('a link that the pointer rests on opens with no request, and nothing is fetched before', async ({
  page,
}) => {
  const seen = await watchPrefetches(page);
  await page.goto(HOME);
  await expect.poll(() => seen.allowed).toContain(`${HOME}/cursos`);
  expect(seen.ready).toEqual([]);

  await catalogueLink(page).hover();
  await expect.poll(() => seen.ready).toEqual([`${HOME}/cursos`]);
  await catalogueLink(page).click();
  await page.waitForURL(`${HOME}/cursos`);
  expect(await page.evaluate(() => performance.getEntriesByType('navigation')[0].deliveryType)).toBe(
    'navigational-prefetch',
  );
});

test('no address with a secret, a side effect or a campaign is fetched ahead', async ({ page }) => {
  const never = [
    ...Object.values(routes).flatMap(({ isPrivate, path, alsoAt = path }) =>
      isPrivate ? [`/pt-br${path}`, `/pt-br${alsoAt}`] : [],
    ),
    ...['/api/billing/orders/1/parts/1/pay', '/admin', '/admin/leads', '/pt-br/account', '/pt-br/login/link'],
    ...['/pt-br/reset-password', '/pt-br/blog?utm_source=x', '/pt-br/blog?ab=guia_b', '/documents/a.pdf'],
    ...[`${HOME}/a-link-made-for-one-person`, '//localhost/elsewhere'],
  ];
  const seen = await watchPrefetches(page);
  await page.goto(HOME);
  await page
    .locator('body')
    .evaluate(
      (body, links) => (body.innerHTML = links.map((href) => `<a href="${href}">link</a>`).join('')),
      [...never, '/pt-br/administracao'],
    );
  await expect.poll(() => seen.allowed).toEqual([`${HOME}/administracao`]);
});

test.describe('a browser without speculation rules', () => {
  test.beforeEach(({ page }) => page.addInitScript(() => (HTMLScriptElement.supports = () => false)));

  test('is given a hint instead', async ({ page }) => {
    await page.goto(HOME);
    await expect(async () => {
      await catalogueLink(page).blur();
      await catalogueLink(page).focus();
      await expect(page.locator('link[rel=prefetch]')).toHaveAttribute('href', `${HOME}/cursos`, {
        timeout: 500,
      });
    }).toPass();
    await expect(page.locator(RULES)).toHaveCount(0);
  });
});

const onConnection = (value) => Object.defineProperty(navigator, 'connection', { value });
const withReducedData = () => {
  const ask = matchMedia;
  window.matchMedia = (query) => ask(query.includes('reduced-data') ? 'all' : query);
};

for (const [wish, script, value] of [
  ['a 2G link', onConnection, { effectiveType: 'slow-2g' }],
  ['Save-Data', onConnection, { effectiveType: '4g', saveData: true }],
  ['a preference for less data', withReducedData],
]) {
  test(`with ${wish}, nothing is fetched ahead`, async ({ page }) => {
    await page.addInitScript(script, value);
    await page.goto(HOME);
    // The same wait after the first paint writes this cookie.
    await page.waitForFunction(() => document.cookie.includes('locale='));
    await catalogueLink(page).hover();
    await expect(page.locator(`${RULES}, link[rel=prefetch]`)).toHaveCount(0);
  });
}
