import { expect, expectAccessible, holdScripts, test } from '../support/browser.ts';
import { sample } from '../support/sample-site.ts';

test.use({ viewport: { width: 1280, height: 800 } });

const names = (page) => page.locator('[data-cards] h3');
const heading = (page) => page.getByRole('heading', { level: 1 });
const total = (page) => page.locator('[data-total]');
const scrollTop = (page) => page.evaluate(() => scrollY);

test('filters combine, count, live in the address and clear, with no React', async ({ page }) => {
  const scripts = [];
  page.on('request', (request) => request.resourceType() === 'script' && scripts.push(request.url()));
  await page.goto(sample.url('mx', '/cursos?utm_source=ads'));

  await page.getByRole('checkbox', { name: 'Gratis' }).check();
  await expect(total(page)).toHaveText('4 cursos');
  await expect(heading(page)).toHaveText('Cursos gratis');
  await expect(page.locator('[data-count="types=profession"]')).toHaveText('0');
  await page.getByRole('searchbox', { name: 'Buscar un tema' }).fill('CALCULO');
  await expect(page.locator('[data-topics] label:visible')).toHaveCount(1);
  await page.getByRole('checkbox', { name: 'Hojas de cálculo' }).check();
  await expect(names(page)).toHaveText(['Excel desde cero']);
  await expect(page).toHaveURL(/\?topics=hojas-de-calculo&free=true&utm_source=ads$/);
  expect(scripts.join()).not.toMatch(/_astro\/(client|react|forms)\./);

  await page.getByRole('link', { name: 'Quitar 2 filtros' }).click();
  await expect(total(page)).toHaveText('50 cursos');
  await expect(heading(page)).toHaveText('Todos los cursos');
  await expect(page.getByRole('checkbox', { checked: true })).toHaveCount(0);
});

test('search ignores accents, and an empty result offers a way out', async ({ page }) => {
  await page.goto(sample.url('br', '/pt-br/cursos'));
  const search = page.getByRole('searchbox', { name: 'Buscar cursos' });
  await search.fill('INTELIGENCIA trabalho');
  await expect(names(page)).toHaveText(['Inteligência artificial no trabalho']);

  await search.fill('alquimia');
  await page.getByRole('link', { name: 'Limpar os filtros' }).click();
  await expect(names(page)).toHaveCount(24);
  await expect(search).toBeEmpty();
});

test('a search draws the same list in the browser as on the server', async ({ page }) => {
  const drawn = () =>
    page.locator('course-catalogue').evaluate((root) => ({
      text: root.textContent,
      links: [...root.querySelectorAll('a')].map(({ href }) => href),
      hidden: root.querySelectorAll('[hidden]').length,
    }));
  await page.goto(sample.url('br', '/pt-br/cursos'));
  await page.getByRole('searchbox', { name: 'Buscar cursos' }).fill('curso de IA');
  await expect(page.locator('[data-cards] h3').first()).toHaveText('Inteligência artificial no trabalho');
  const inBrowser = await drawn();

  await page.reload();
  await expect(page.locator('course-catalogue')).not.toHaveAttribute('data-painted');
  expect(await drawn()).toEqual(inBrowser);
});

test('a direction keeps the filters, and its topics are the second level', async ({ page }) => {
  await page.goto(sample.url('mx', '/cursos?types=profession'));
  await expect(heading(page)).toHaveText('Profesiones');
  await page.locator('[data-directions]').getByRole('link', { name: 'Datos' }).click();
  await expect(page).toHaveURL(/\/datos\?types=profession$/);
  await expect(total(page)).toHaveText('3 profesiones');
  await expect(heading(page)).toHaveText('Cursos de Datos');
  await page.getByRole('link', { name: 'SQL', exact: true }).click();
  await expect(page).toHaveURL(/\/datos\/sql$/);
});

test('a filter keeps the scroll position, and Back brings back both', async ({ page }) => {
  await page.goto(sample.url('mx', '/cursos'));
  await page.evaluate(() => scrollTo(0, 400));
  await page.getByRole('radio', { name: 'Profesiones' }).check();
  await expect(total(page)).toHaveText('20 profesiones');
  expect(await scrollTop(page)).toBe(400);

  await names(page).last().scrollIntoViewIfNeeded();
  const position = await scrollTop(page);
  await names(page).last().getByRole('link').click();
  await expect(page).toHaveURL(/course-page/);
  await page.goBack();
  await expect(page.getByRole('radio', { name: 'Profesiones' })).toBeChecked();
  await expect.poll(() => scrollTop(page)).toBe(position);

  await page.goBack();
  await expect(total(page)).toHaveText('50 cursos');
  await expect(page.getByRole('radio', { name: 'Todos' })).toBeChecked();
});

test('the list pages by real files, and a filtered one in place', async ({ page }) => {
  await page.goto(sample.url('mx', '/cursos'));
  await page.getByRole('link', { name: 'Página 3' }).click();
  await expect(page).toHaveURL(/\/cursos\/pagina\/3$/);
  await expect(names(page)).toHaveCount(2);

  await page.getByRole('radio', { name: 'Cursos' }).check();
  await page.getByRole('link', { name: 'Siguiente' }).click();
  await expect(page).toHaveURL(/\/cursos\?types=course&page=2$/);
  await expect(names(page)).toHaveCount(6);

  await page.evaluate(() => history.go(-2));
  await expect(page).toHaveURL(/\/cursos\/pagina\/3$/);
  await expect(names(page)).toHaveCount(2);
});

test('a box ticked before the script arrives counts', async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto(sample.url('mx', '/cursos'), { waitUntil: 'commit' });
  await page.getByRole('checkbox', { name: 'Cupo lleno' }).check();
  release();
  await expect(total(page)).toHaveText('1 curso');
});

test('the quick view shows the details and the trailer, and gives the focus back', async ({ page }) => {
  await page.goto(sample.url('br', '/pt-br/cursos'));
  const opener = page.getByRole('link', { name: 'Ver resumo: Analista de dados' });
  await opener.press('Enter');
  const dialog = page.getByRole('dialog', { name: 'Detalhes do curso' });
  await expect(dialog).toContainText('R$ 299,40');
  await expect(dialog).toContainText('Camila Quispe');
  await expectAccessible(page);
  await expect(dialog.getByRole('link', { name: 'Baixar o programa' })).toHaveAttribute('href', /\.pdf$/);

  await dialog.getByRole('link', { name: 'Assistir ao trailer' }).click();
  await expect.poll(() => page.locator('video').evaluate((video) => video.currentTime)).toBeGreaterThan(0);
  await page.keyboard.press('Escape');
  await expect(page.locator('video')).not.toHaveAttribute('src');
  await page.keyboard.press('Escape');
  await expect(opener).toBeFocused();
});

test('the quick view closes when its details fail to load', async ({ page, expectedNoise }) => {
  expectedNoise.push(/status of 404/);
  await page.goto(sample.url('mx', '/cursos'));
  await page.route('**/course-page/*', (route) => route.fulfill({ status: 404 }));
  await page.locator('.quick-view').first().click();
  await expect(page.getByRole('alert')).toContainText('Ocurrió un error');
  await expect(page.getByRole('dialog')).toBeHidden();
});
