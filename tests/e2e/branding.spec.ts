import { expect, test } from '../support/browser.ts';
import { sample } from '../support/sample-site.ts';

test('a branding is previewed by its id, and only on request', async ({ page, expectedNoise }) => {
  const band = page.locator('[data-branding]');
  const requested = [];
  page.on('request', (request) => requested.push(request.url()));
  await page.goto(sample.url('br', '/pt-br/cursos'));
  await expect(band).toBeEmpty();
  expect(requested.filter((url) => url.includes('preview'))).toEqual([]);

  await page.goto(sample.url('br', '/pt-br/cursos?branding=1'));
  await expect(band).toContainText('PréviaVolta às aulas');
  await expect(band.getByRole('link')).toHaveAttribute('href', '/pt-br/cursos?free=true');
  await expect(band.locator('img')).toHaveJSProperty('naturalWidth', 400);
  expect((await band.boundingBox()).height, 'a compact band').toBeLessThan(220);

  const data = { id: 7, title: '<b>2 < 3</b> & "más"', link: 'javascript:void 0', backgroundColor: null };
  await page.route('**/courses-branding-preview/7?*', (route) => route.fulfill({ json: { data } }));
  await page.goto(sample.url('mx', '/cursos?branding=7'));
  await expect(band).toHaveText(`Vista previa${data.title}`);
  await expect(band.getByRole('link')).toHaveCount(0);

  expectedNoise.push(/404/);
  const refusal = page.waitForResponse((response) => response.status() === 404);
  await page.goto(sample.url('mx', '/cursos?branding=99'));
  await refusal;
  await expect(band).toBeEmpty();
});
