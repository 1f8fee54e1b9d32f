import { expect, expectAccessible, fillLead, hydratedForm, test, uniqueEmail } from '../support/browser.ts';
import { BUDGETS, expectFirstViewWithinBudgets, recordTransfers, scriptBytes } from '../support/budgets.ts';
import { add, card, mailedLink, openBasket, signInByMail, staff } from '../support/buying.ts';
import { translate } from '../support/real-browsers.ts';
import { sample } from '../support/sample-site.ts';

const DAY = 86_400_000;
const sale = (slug) => sample.url('mx', `/sale/${slug}`);
const serverAt = (page, now) =>
  page.route('**/api/time', (route) => route.fulfill({ json: { data: { now: now() } } }));

for (const slug of ['temporada-de-carrera', 'ruleta-de-premios', 'catalogo-del-equipo', 'beca-tecnologia']) {
  test(`${slug} keeps to the budgets, until its form works`, async ({ page }) => {
    const transfers = recordTransfers(page);
    await expectFirstViewWithinBudgets(page, sale(slug));
    if (await page.getByRole('timer').count()) await expect(page.getByRole('timer')).not.toContainText('––');
    expect(await scriptBytes(page, await transfers())).toBeLessThanOrEqual(BUDGETS.workingForm);
    await hydratedForm(page);
    expect(await scriptBytes(page, await transfers())).toBeLessThanOrEqual(BUDGETS.workingForm);
  });
}

test('the countdown runs on the server’s clock, and the page leaves when the sale ends', async ({ page }) => {
  const { endDate } = (await sample.send('mx', '/api/cms/public/v2/sale?slug=dos-por-uno')).json().data;
  await page.clock.install({ time: new Date('2001-01-01') });
  await serverAt(page, () => Date.parse(endDate) - 2 * DAY - 90 * 60_000);
  await page.goto(`${sale('dos-por-uno')}?utm_source=x`);
  await expect(page.getByRole('timer').locator('b')).toHaveText(['02', '01', /29|30/, /\d\d/]);

  await page.unrouteAll();
  await page.clock.fastForward(3 * DAY);
  await expect(page).toHaveURL(sample.url('mx', '/sale?utm_source=x&redirected=1'));
});

test('a page follows the server’s clock in a browser that reports no paint', async ({ page }) => {
  const { endDate } = (await sample.send('mx', '/api/cms/public/v2/sale?slug=dos-por-uno')).json().data;
  await page.addInitScript(() => (PerformanceObserver.prototype.observe = () => undefined));
  await serverAt(page, () => Date.parse(endDate) + DAY);
  // A blank landing: at that date the real one may move on too, and Chromium can hang if closed on the way.
  await page.route(/redirected=/, (route) => route.fulfill({ contentType: 'text/html', body: '' }));
  await page.goto(sale('dos-por-uno'), { waitUntil: 'commit' });
  await page.waitForURL(/redirected=/);
  await expect(page).toHaveURL(sample.url('mx', '/sale?redirected=1'));
});

test('an ended sale redirects, with its query', async () => {
  const { status, headers } = await sample.send('mx', '/sale/semana-de-los-videojuegos?utm_source=x');
  expect([status, headers.location]).toEqual([302, '/sale?utm_source=x']);
});

test('filters work in place and without scripts, starting from the sale’s own type', async ({
  page,
  browser,
}) => {
  const kinds = async (on) =>
    new Set((await on.locator('.card-kind').allTextContents()).map((text) => text.split(' ')[0]));
  await page.goto(sale('cursos-al-doble'));
  expect(await kinds(page)).toEqual(new Set(['Curso']));
  await page.locator('label', { hasText: 'Datos' }).click();
  await page.locator('label', { hasText: 'Todos' }).click();
  await expect(page).toHaveURL(/\?types=all&direction=datos$/);
  await expect.poll(() => kinds(page)).toEqual(new Set(['Curso', 'Profesión']));

  const plain = await browser.newPage({ javaScriptEnabled: false });
  await plain.goto(page.url());
  await expect(plain.locator('[data-cards] h3')).toHaveText(
    await page.locator('[data-cards] h3').allTextContents(),
  );
  await plain.getByRole('link', { name: 'Quiero inscribirme' }).first().click();
  await fillLead(plain.locator('#lead form[data-tracked]'), { email: uniqueEmail(), phone: '5512345678' });
  await plain.keyboard.press('Enter');
  await expect(plain).toHaveURL(sample.url('mx', '/sale/thankyou?sale=cursos-al-doble'));
  await plain.close();
});

test('the detail dialog has the sale’s price and button, and a sold-out course has none', async ({
  page,
}) => {
  await page.goto(sample.url('mx', '/sale/new-design?q=libros'));
  await expect(card(page, 'Ilustración de libros infantiles')).toContainText('Cupo lleno');
  await expect(page.locator('basket-button')).toHaveCount(0);

  await page.goto(sale('paquetes-de-carrera'));
  await expect(card(page, 'Desarrollador Python')).toContainText('Incluye de regalo: SQL');
  await page.getByRole('link', { name: 'Desarrollador Python' }).click();
  const dialog = page.locator('dialog[open]');
  await expect(dialog).toContainText('Temario');
  await expect(dialog.locator('.price:visible')).toHaveText(/−50%/);
  await dialog.getByRole('button', { name: /^Agregar/ }).click();
  await dialog.getByRole('button', { name: /^Ir al carrito/ }).click();
  await expect(page.locator('[role=dialog] dd').last()).toHaveText('$11,394');
});

test('with shopping off, a card leads to the consultant, and the thank-you page names the sale', async ({
  page,
}) => {
  const email = uniqueEmail();
  await page.goto(sale('beca-tecnologia'));
  await expect(page.locator('basket-button')).toHaveCount(0);
  await page.locator('.card').first().getByRole('link', { name: 'Hablar con un asesor' }).click();
  const form = await hydratedForm(page);
  await form.getByLabel('Cupón').fill('AMIGA');
  await fillLead(form, { email, phone: '5512345678' });
  await page.keyboard.press('Enter');

  await expect(page.getByRole('link', { name: /^Volver a la promoción: Beca/ })).toHaveAttribute(
    'href',
    '/sale/beca-tecnologia',
  );
  expect(await sample.leadsOf(email)).toMatchObject([
    { form: 'sale', sourceId: 11000, tracking: { sale: 'beca-tecnologia', promo_code: 'AMIGA' } },
  ]);
});

test('a partner’s code is filled in and read-only, in the form and in the basket', async ({ page }) => {
  await page.goto(sale('club-farol'));
  await add(page, 'Liderazgo de equipos');
  for (const place of [page.locator('#lead'), await openBasket(page)]) {
    await expect(place.getByLabel('Cupón')).toHaveValue('FAROL60');
    await expect(place.getByLabel('Cupón')).not.toBeEditable();
  }
  await expect(page.getByRole('dialog')).toContainText('60% de descuento');
});

test('a company’s catalogue needs a proven login, then goes from request to study', async ({
  page,
  context,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 403/);
  const email = uniqueEmail();
  const course = card(page, 'Liderazgo de equipos');
  await page.goto(sale('catalogo-del-equipo'));
  await course.getByRole('button', { name: /^Obtener curso/ }).click();
  await expect(page.getByRole('dialog')).toContainText('Debe estar autorizado en LMS');

  const account = { name: 'Luz Ortega', email, password: 'una clave larga' };
  const { access_token } = (await sample.send('mx', '/api/lms/auth/register', { json: account })).json();
  await context.addCookies([{ name: 'a_token', value: access_token, url: sample.url('mx') }]);
  await page.keyboard.press('Escape');
  await course.getByRole('button', { name: /^Obtener curso/ }).click();
  await expect(page.getByRole('alert').filter({ visible: true })).toContainText('Confirma primero tu e-mail');

  await signInByMail(context, 'mx', email);
  await page.reload();
  await course.getByRole('button', { name: /^Obtener curso/ }).click();
  await expect(course.getByText('Solicitud en proceso')).toBeVisible();
  expect(await sample.leadsOf(email)).toMatchObject([{ form: 'company-catalogue', courseId: 141 }]);

  await staff('mx', '/enrolments', { email, courseIds: [141] });
  await page.reload();
  await expect(course.getByRole('link', { name: 'Estudiar' })).toBeVisible();
});

test('the wheel turns, translated, to the server’s prize, and its mail puts that in the basket', async ({
  page,
}) => {
  const email = uniqueEmail();
  await page.emulateMedia({ reducedMotion: 'no-preference' });
  await page.goto(sale('ruleta-de-premios'));
  await page.getByRole('link', { name: 'Girar la ruleta' }).click();
  const wheel = page.locator('#wheel');
  await expect(wheel.locator('form')).toHaveAttribute('novalidate');
  await translate(page);
  await fillLead(wheel, { email, phone: '5512345678' });
  await page.keyboard.press('Enter');
  await expect(wheel.getByRole('heading', { name: /^Tu premio: / })).toBeFocused();
  await expectAccessible(page);

  const cards = page.locator('course-catalogue .card');
  const before = await cards.count();
  await page.getByRole('searchbox').fill('liderazgo');
  // The search draws the cards again, and a click in that instant would land on one that is leaving.
  await expect(cards).not.toHaveCount(before);
  await add(page, 'Liderazgo de equipos');
  const { pathname, hash } = await mailedLink(email);
  await page.goto(sample.url('mx', pathname + hash));
  await expect(page.getByRole('dialog')).toContainText('Cupón aplicado');
  await expect(page).toHaveURL(sale('ruleta-de-premios'));
});

test('a main sale’s price is on the card and the course page, and leaves with the sale', async ({ page }) => {
  const prices = async (path, scope) => {
    await page.goto(sample.url('mx', path));
    return page.locator(`${scope} .price:visible mark`);
  };
  const places = [
    ['/cursos?q=analista+de+datos', '.card:first-child'],
    ['/course-page/analista-de-datos', '[data-detail=price]'],
  ];
  for (const place of places) await expect(await prices(...place)).toHaveText('−60%');
  await serverAt(page, () => Date.now() + 20 * DAY);
  await page.evaluate(() => sessionStorage.clear());
  for (const place of places) await expect(await prices(...place)).toHaveText('−40%');
});

test.describe('the banner', () => {
  const banner = (page) => page.getByRole('complementary', { name: 'Promoción' });

  test('is there from the first paint, only where it belongs, and stays closed', async ({ page }) => {
    await page.route('**/*.js', (route) => route.fulfill({ body: '', contentType: 'text/javascript' }));
    await page.goto(sample.url('mx'));
    await expect(banner(page).getByRole('link')).toHaveAttribute('href', '/sale/temporada-de-carrera');
    expect((await banner(page).boundingBox()).height).toBe(90);
    await page.unrouteAll();

    for (const [country, path] of [
      ['mx', '/cursos'],
      ['mx', '/sale'],
      ['mx', '/thank-you'],
      ['mx', '/payment/fail'],
      ['mx', '/webinars'],
      ['mx', '/no'],
      ['cl', '/'],
    ]) {
      expect((await sample.send(country, path)).text).not.toContain('data-banner=');
    }

    await page.reload();
    await banner(page).getByRole('button').click();
    await page.goto(sample.url('mx', '/blog'));
    await expect(banner(page)).toHaveCount(0);
  });

  test('follows the server’s clock, not the visitor’s', async ({ page }) => {
    await serverAt(page, () => Date.now() + 20 * DAY);
    await page.goto(sample.url('mx'));
    await expect(banner(page)).toContainText('Empieza hoy con un curso gratis');
  });
});

test('an overfull basket shows thirty courses, and the next once there is room', async ({ page }) => {
  const { data } = (await sample.send('mx', '/api/cms/public/v2/showcase')).json();
  const courses = data.filter(({ soldOut, comingSoon }) => !soldOut && !comingSoon).slice(0, 31);
  await page.addInitScript(
    (basket) => localStorage.setItem('vereda:basket', basket),
    JSON.stringify({ items: courses.map(({ id }) => ({ id, seen: 0 })) }),
  );
  await page.goto(sample.url('mx'));
  const lines = (await openBasket(page)).getByRole('listitem');
  await expect(lines).toHaveCount(30);
  await lines.first().getByRole('button').click();
  await expect(lines.last()).toContainText(courses[30].name);
});
