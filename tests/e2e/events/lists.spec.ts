import { join } from 'node:path';
import { expect, expectAccessible } from '../../support/browser.ts';
import { badge, open, openOnClock, press, school, setClock, test, titles } from '../../support/event-site.ts';
import { HOUR, MINUTE, START } from '../../support/events.ts';
import { staticHost } from '../../support/static-host.ts';

test('a list filters in place, and reorders itself as events finish', async ({ page }) => {
  setClock(HOUR);
  const moveTo = await openOnClock(page, '/webinars?utm_source=x');
  await expect(titles(page).first()).toHaveText('Evento maratona');
  await page.getByLabel('Situação').selectOption('finished');
  await expect(page.getByRole('heading', { name: 'Não há eventos com esses filtros' })).toBeVisible();
  await moveTo(2 * HOUR);
  await expect(titles(page)).toHaveCount(4);
  await expect(page.locator('[data-cards] .badges li:visible')).toHaveText(Array(4).fill('Encerrado'));

  await page.getByLabel('Tipo').selectOption('workshop');
  await expect(titles(page)).toHaveText(['Evento oficina']);
  await expect(page).toHaveURL(/\/webinars\?status=finished&type=workshop&utm_source=x$/);
  await page.getByRole('searchbox').fill('nada disso');
  await expect(page.getByRole('heading', { name: 'Não encontramos resultados' })).toBeVisible();
  await expectAccessible(page);
});

test('on a static host, the page’s own script applies the filters and the time', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 404/);
  await using host = await staticHost(join(school.folder, 'dist/br'));
  await page.clock.install({ time: START + 4 * HOUR });
  await page.goto(`${host.origin}/pt-br/eventos?status=finished&type=workshop`);
  await expect(titles(page)).toHaveText(['Evento oficina']);
  await expect(page.getByLabel('Tipo')).toHaveValue('workshop');
  await page.goto(`${host.origin}/pt-br/eventos/oficina`);
  await expect(badge(page)).toHaveText(['Encerrado']);
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('the lists page by 11 then 12, and filter', async ({ page }) => {
    await open(page, '/webinars');
    for (const count of [11, 12, 2]) {
      await expect(titles(page)).toHaveCount(count);
      if (count > 2) await page.getByRole('link', { name: 'Próxima' }).click();
    }
    await page.getByRole('searchbox').fill('REUNIAO');
    await press(page, 'Aplicar filtros');
    await page.getByRole('link', { name: 'Próxima' }).click();
    await expect(titles(page)).toHaveCount(19 - 11);
    await expect(page.getByRole('searchbox')).toHaveValue('REUNIAO');

    await open(page, '/eventos?status=upcoming');
    await page.locator('[data-directions]').getByRole('link', { name: 'Dados' }).click();
    await expect(page).toHaveURL(/\/eventos\/dados\?status=upcoming$/);
    await expect(titles(page)).toHaveText(['Evento maratona']);

    await open(page, '/webinars/design');
    await expect(page.locator('[data-empty=filters]')).toBeVisible();
    await expect(page).toHaveTitle(/Aulas abertas de design/);
  });

  test('the event, its list and the home slider are right at any moment', async ({ page }) => {
    for (const [fromStart, status, next, slides] of [
      [-11 * MINUTE, 'Grátis', 'Evento maratona', 4],
      [24 * HOUR, 'Ao vivo', 'Evento maratona', 2],
      [28 * HOUR, 'Encerrado', 'Reunião 10', 1],
    ]) {
      setClock(fromStart);
      await open(page, '/webinars/maratona');
      await expect(badge(page)).toHaveText(status);
      await open(page, '/webinars');
      await expect(titles(page).first()).toHaveText(next);
      await open(page, '');
      const slider = page.locator('card-slider .card:not([hidden]) h3');
      await expect(slider).toHaveCount(slides);
      await expect(slider.first()).toHaveText(next);
    }
  });
});
