import { expect, expectAccessible, fillLead, test, uniqueEmail } from '../support/browser.ts';
import { sample } from '../support/sample-site.ts';

test('the hero is one of four, downloads one picture and shifts nothing', async ({ context }) => {
  const shown = new Set();
  for (const luck of [0, 0.3, 0.6, 0.9]) {
    const page = await context.newPage();
    await page.addInitScript((value) => (Math.random = () => value), luck);
    await page.goto(sample.url('mx'));
    const { fetched, shift } = await page.evaluate(async () => {
      const all =
        [...document.querySelectorAll('head template')].map(({ innerHTML }) => innerHTML).join() +
        document.querySelector('random-hero > picture').outerHTML;
      const observer = new PerformanceObserver(() => undefined);
      await document.fonts.ready;
      observer.observe({ type: 'layout-shift', buffered: true });
      return {
        fetched: performance
          .getEntriesByType('resource')
          .map(({ name }) => new URL(name).pathname)
          .filter((path) => all.includes(path)),
        shift: observer.takeRecords().reduce((sum, { value }) => sum + value, 0),
      };
    });
    expect(fetched).toHaveLength(1);
    expect(shift).toBeLessThanOrEqual(0.01);
    shown.add(fetched[0]);
  }
  expect(shown.size).toBe(4);
});

test('the burger menu locks the page, and closes itself on a wide screen', async ({ page }) => {
  await page.goto(sample.url('br', '/pt-br'));
  await page.getByRole('button', { name: 'Abrir o menu' }).press('Enter');
  await expect(page.getByRole('navigation', { name: 'Menu' })).toBeVisible();
  await expect(page.locator('html')).toHaveCSS('overflow', 'hidden');
  await expectAccessible(page);

  await page.setViewportSize({ width: 1024, height: 740 });
  await expect(page.getByRole('navigation', { name: 'Menu' })).toBeHidden();
  await expect(page.locator('html')).toHaveCSS('overflow', 'visible');
});

for (const [country, has] of [
  ['br', { company: true, cards: false, guarantee: true }],
  ['mx', { company: true, cards: true, guarantee: true }],
  ['pe', { company: false, cards: false, guarantee: false }],
]) {
  test(`the footer and the 404 page of ${country} have its own parts`, async ({ page, expectedNoise }) => {
    expectedNoise.push(/status of 404/);
    await page.goto(sample.url(country, '/nowhere'));
    const footer = page.getByRole('contentinfo');
    await expect(footer.getByText(/Ltda\.|S\.A\. de C\.V\./)).toHaveCount(Number(has.company));
    await expect(footer.getByAltText('Visa')).toHaveCount(Number(has.cards));
    await expect(footer.getByRole('link', { name: /emp\w+abilidad/ })).toHaveCount(Number(has.guarantee));
    await expect(page.locator('main a[href$="jobGuarantee=true"]')).toHaveCount(Number(has.guarantee));
  });
}

test('the brand marks come from one file, and each shows its own shape', async ({ page }) => {
  await page.goto(sample.url('mx', '/blog'));
  const marks = await page.locator('img[src*=brand-marks]').evaluateAll((images) =>
    Promise.all(
      images.map(async (image) => {
        image.loading = 'eager';
        await image.decode();
        const canvas = new OffscreenCanvas(48, 48).getContext('2d');
        canvas.drawImage(image, 0, 0, 48, 48);
        const { data } = canvas.getImageData(0, 0, 48, 48);
        return { file: new URL(image.src).pathname, ink: data.reduce((sum, value) => sum + value) };
      }),
    ),
  );
  expect(new Set(marks.map(({ file }) => file)).size).toBe(1);
  expect(new Set(marks.map(({ ink }) => ink).filter(Boolean)).size).toBe(8);
});

test('the fullest header fits the narrowest desktop', async ({ page }) => {
  await page.setViewportSize({ width: 1024, height: 700 });
  await page.goto(sample.url('mx', '/blog'));
  await expect(page.getByRole('banner').getByRole('link', { name: 'Eventos' })).toBeVisible();
  expect(await page.getByRole('banner').evaluate((row) => row.scrollWidth - row.clientWidth)).toBe(0);
});

test('the country switcher keeps the page', async ({ page }) => {
  await page.goto(sample.url('br', '/pt-br/course-page/analista-de-dados'));
  await page.getByRole('navigation', { name: 'País' }).getByRole('link', { name: 'Chile' }).click();
  await expect(page).toHaveURL(sample.url('cl', '/course-page/analista-de-datos'));
});

test('back to top appears after two screens', async ({ page }) => {
  await page.goto(sample.url('mx', '/cursos'));
  const button = page.getByRole('link', { name: 'Volver arriba' });
  await page.evaluate(() => scrollTo(0, innerHeight * 1.9));
  await expect(button).toBeHidden();
  await page.evaluate(() => scrollTo(0, innerHeight * 2.1));
  await button.click();
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(0);
});

test('the WhatsApp widget opens a new tab, and shows its dot after five seconds', async ({ page }) => {
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(sample.url('br', '/pt-br'));
  const widget = page.locator('.whatsapp');
  await expect(widget).toHaveAttribute('href', 'https://wa.me/5511955550100');
  await expect(widget).toHaveAttribute('target', '_blank');

  const seek = (ms) =>
    widget.evaluate(
      (link, time) =>
        link.getAnimations({ subtree: true }).forEach((each) => (each.pause(), (each.currentTime = time))),
      ms,
    );
  await seek(4900);
  await expect(widget.getByText('1')).toBeHidden();
  await seek(5100);
  await expect(widget.getByText('1')).toBeVisible();
  await expect(widget.getByText('Dúvidas?')).toBeVisible();
});

test('a testimonial plays in a dialog', async ({ page }) => {
  await page.goto(sample.url('mx'));
  await page
    .getByRole('link', { name: /Ver video: la historia/ })
    .first()
    .click();
  await expect
    .poll(() => page.locator('dialog[open] video').evaluate((video) => video.duration))
    .toBeGreaterThan(5);
});

test('a spinner shows while something loads', async ({ page }) => {
  const { promise, resolve } = Promise.withResolvers();
  await page.route('**/catalogue.json', (route) => promise.then(() => route.continue()));
  await page.goto(sample.url('mx', '/cursos'));
  await page.getByRole('searchbox', { name: 'Buscar cursos' }).fill('datos');
  await expect(page.locator('.page-spinner')).toBeVisible();
  resolve();
  await expect(page.locator('.page-spinner')).toBeHidden();
});

test('cache_time is refreshed to the present', async ({ page }) => {
  await page.clock.setFixedTime(1_800_000_000_000);
  await page.goto(sample.url('mx', '/cursos?cache_time=1&free=true'));
  await expect(page).toHaveURL(/\?cache_time=1800000000000&free=true$/);
});

test('in Mexico the support button opens a message form, which is stored as a lead', async ({ page }) => {
  const email = uniqueEmail();
  await page.goto(sample.url('mx', '/about-us'));
  await page.getByRole('link', { name: 'Soporte' }).click();
  const dialog = page.getByRole('dialog');
  await fillLead(dialog, { email, phone: '5512345678' });
  await dialog.getByRole('button', { name: 'Enviar mensaje' }).click();
  await expect(dialog.getByLabel('Mensaje')).toHaveAccessibleDescription('Escribe tu comentario');
  await expectAccessible(page);

  await dialog.getByLabel('Mensaje').fill('¿Dan factura?');
  await dialog.getByRole('button', { name: 'Enviar mensaje' }).click();
  await dialog.getByRole('button', { name: 'Listo' }).click();
  await expect(page.getByRole('link', { name: 'Soporte' })).toBeFocused();
  expect(await sample.leadsOf(email)).toMatchObject([{ form: 'support', comment: '¿Dan factura?' }]);
});
