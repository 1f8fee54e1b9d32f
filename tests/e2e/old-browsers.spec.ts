/** The oldest browsers that docs/hosting/browsers.md names, as far as Chromium can stand in for them. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder } from '#src/content/files/fingerprint.ts';
import { expect, fillLead, hydratedForm, test, uniqueEmail } from '../support/browser.ts';
import { add, checkOut, openBasket } from '../support/buying.ts';
import { makeOld } from '../support/real-browsers.ts';
import { sample, sampleWorkspace } from '../support/sample-site.ts';

const open = (page, path, options) => page.goto(sample.url('br', `/pt-br${path}`), options);
const phone = '21987650001';

test('without popover the menu opens, closes and leads to the log-in', async ({ page }) => {
  const json = { name: 'Luz Ortega', email: uniqueEmail(), password: 'uma senha longa', consent: 'on' };
  await sample.send('br', '/api/lms/auth/register', { json });
  await makeOld(page);
  await open(page, '');
  const [menu, burger] = [page.locator('#menu'), page.getByRole('button', { name: 'Abrir o menu' })];
  await expect(menu).not.toHaveAttribute('popover');
  await expect(menu).toBeHidden();
  await burger.click();
  await expect(menu).toHaveAttribute('data-open');
  expect(await menu.boundingBox()).toMatchObject({ x: 0, y: 0, height: 740 });
  await expect(page.locator('html')).toHaveCSS('overflow', 'hidden');
  await page.keyboard.press('Escape');
  await expect(menu).toBeHidden();
  await expect(burger).toBeFocused();

  await burger.click();
  await menu.locator('[data-account] a').first().click();
  await expect(menu).toBeHidden();
  await page.getByRole('dialog').getByLabel('E-mail').fill(json.email);
  await page.getByRole('dialog').getByLabel('Senha').fill(json.password);
  await page.keyboard.press('Enter');
  await expect(menu.locator('[data-name]')).toContainText('Luz');
});

test('without popover the filters and the search work, also after a tap that beat the script', async ({
  page,
}) => {
  await makeOld(page);
  const { promise, resolve } = Promise.withResolvers();
  await page.route('**/without-popover.*', (route) => promise.then(() => route.fallback()));
  await open(page, '/cursos', { waitUntil: 'commit' });
  await page.getByRole('button', { name: 'Filtros', exact: true }).click();
  await expect(page.locator('#filters')).toBeHidden();
  resolve();
  await page.getByRole('radio', { name: 'Profissões' }).check();
  await page.locator('[data-apply]').click();
  await expect(page.locator('#filters')).toBeHidden();
  await expect(page.locator('[data-total]')).toHaveText('20 profissões');
  await page.locator('[name=q]').fill('analista de dados');
  await page.keyboard.press('Enter');
  await expect(page.locator('[data-total]')).not.toHaveText('20 profissões');
  await expect(page.getByRole('link', { name: 'Analista de dados', exact: true })).toBeVisible();

  await page.setViewportSize({ width: 1280, height: 800 });
  await expect(page.locator('#filters')).toBeVisible();
  await expect(page.locator('#filters')).toHaveCSS('position', 'static');
});

test('without the newer functions a visitor lists events, sends a lead and pays', async ({ page }) => {
  await makeOld(page);
  await open(page, '/webinars');
  await page.locator('main select').first().selectOption({ index: 1 });
  await expect(page).toHaveURL(/\?|webinars\/./);

  await open(page, '');
  const [form, email] = [await hydratedForm(page), uniqueEmail()];
  await fillLead(form, { email, phone });
  await form.locator('[type=submit]').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await sample.leadsOf(email)).toHaveLength(1);

  await open(page, '/sale');
  await add(page, 'Analista de dados');
  await openBasket(page);
  await checkOut(page, phone);
  await page.getByRole('button', { name: 'Aprovar' }).click();
  await expect(page.locator('h1')).toHaveText('Pronto! Sua inscrição está confirmada');
});

test('a browser with popover loads no stand-in', async ({ page }) => {
  const asked = [];
  page.on('request', (request) => asked.push(request.url()));
  await open(page, '');
  await hydratedForm(page);
  expect(asked.filter((url) => url.includes('without-popover'))).toEqual([]);
});

test('the build has no syntax that iOS 16.0 cannot read', () => {
  const dist = sampleWorkspace.paths.dist('br');
  const found = (files, pattern) =>
    new Set(
      filesUnder(dist)
        .filter((file) => files.test(file))
        .flatMap((file) => readFileSync(join(dist, file), 'utf8').match(pattern) ?? []),
    );
  const sheets = [...found(/\.html$/, /<style>.*?<\/style>/gs)].join('');
  expect(sheets).toContain('@media (min-width:');
  // A range, a bare `not`, and a nested rule.
  expect(sheets.match(/@media [^{]*[<>][^{]*|@media not \([^{]*|[{;}]&[^{]*/g)).toBeNull();
  // A class's static block, and a lookbehind.
  expect([...found(/\.js$/, /[{;}]static\{.{20}|[=(,]\/\(\?<[=!].{20}/g)]).toEqual([]);
});
