import { randomUUID } from 'node:crypto';
import {
  expect,
  expectAccessible,
  fillLead,
  holdScripts,
  tabTo,
  test,
  uniqueEmail,
} from '../support/browser.ts';
import {
  add,
  basketCount,
  card,
  checkOut,
  expectMail,
  openBasket,
  signInByMail,
  staff,
} from '../support/buying.ts';
import { removeStorage, translate } from '../support/real-browsers.ts';
import { sample } from '../support/sample-site.ts';

const SALE = sample.url('br', '/pt-br/sale');
const total = (dialog) => dialog.locator('dd').last();
const newCode = async (terms) =>
  (await staff('br', '/promo-codes', { code: randomUUID().slice(0, 8), ...terms })).code;

test('Brazil: from a campaign link, with a code, to the access mail', async ({ page }) => {
  const code = await newCode({ percent: 70 });
  await page.goto(`${SALE}?utm_campaign=natal`);
  await add(page, 'Analista de dados');
  await card(page, 'Analista de dados')
    .getByRole('button', { name: /^Ir para o carrinho/ })
    .click();
  const dialog = page.getByRole('dialog');
  await expect(total(dialog)).toHaveText('R$ 2.395,20');

  await dialog.getByLabel('Cupom').fill('nenhum');
  await page.keyboard.press('Enter');
  await expect(dialog).toContainText('Cupom não encontrado.');
  await dialog.getByLabel('Cupom').fill(` ${code.toLowerCase()}`);
  await dialog.getByRole('button', { name: 'Aplicar' }).click();
  await expect(total(dialog)).toHaveText('R$ 1.796,40');
  await expect(dialog).toContainText('ou 12x de R$ 149,70 no cartão');
  await expectAccessible(page);

  const email = await checkOut(page, '21987650001');
  await expect(page.getByRole('banner')).toHaveText(/nenhum valor real/);
  await page.getByRole('button', { name: 'Aprovar' }).click();
  await expect(page.locator('h1')).toHaveText('Pronto! Sua inscrição está confirmada');
  await expect(basketCount(page)).toBeEmpty();
  await expectAccessible(page);
  expect(
    await page.evaluate(() => window.dataLayer.find(({ event }) => event === 'purchase').ecommerce),
  ).toMatchObject({ value: 1796.4, currency: 'BRL' });

  await expectMail(email, 'Seu acesso está liberado');
  expect(await sample.leadsOf(email)).toMatchObject([
    { tracking: { utm_campaign: 'natal', promo_code: code } },
  ]);
});

test('Mexico: two for one, by keyboard alone', async ({ page }) => {
  const press = async (...keys) => {
    for (const key of keys) await page.keyboard.press(key);
  };
  await page.goto(sample.url('mx', '/sale/dos-por-uno'));
  for (const name of ['Analista de datos', 'Desarrollador front-end']) {
    await tabTo(card(page, name).locator('[data-basket=add]'));
    await press('Enter');
  }
  await expect(basketCount(page)).toHaveText('2');
  await press('Enter');
  const dialog = page.getByRole('dialog');
  await expect(dialog).toBeVisible();
  await press('Escape');
  await expect(card(page, 'Desarrollador front-end').locator('[data-basket=add]')).toBeFocused();
  await press('Enter');
  await expect(dialog.getByRole('listitem').first()).toContainText('Gratis por el 2x1');
  await expect(total(dialog)).toHaveText('$9,595.20');

  await press(...Array(6).fill('Tab'));
  await expect(dialog.getByRole('button', { name: 'Continuar' })).toBeFocused();
  await press('Enter');
  await expect(dialog.getByLabel('Nombre')).toBeFocused();
  const email = uniqueEmail();
  for (const text of ['Luz Ortega', email, '', '5512345678']) {
    await page.keyboard.type(text);
    await press('Tab');
  }
  await press('Enter');
  await expect(dialog.getByRole('checkbox')).toHaveAttribute('aria-invalid', 'true');
  await expect(dialog.getByRole('checkbox')).toBeFocused();
  await press('Space', 'Enter');
  await page.waitForURL(/sandbox/);
  await press('Tab', 'Enter');
  await expect(page.locator('h1')).toHaveText('¡Listo! Tu inscripción está confirmada');
  await expectMail(email, 'Tu acceso está listo');
});

test('Chile: in pesos from the course page, through a decline and a pending payment', async ({
  page,
  context,
}) => {
  await page.goto(sample.url('cl', '/course-page/analista-de-datos'));
  await page.getByRole('button', { name: /^Agregar al carrito/ }).click();
  await expect(total(await openBasket(page))).toHaveText('$431.520');
  const email = await checkOut(page, '987654321');
  await page.waitForURL(/sandbox/);
  await expect(page.locator('main b')).toHaveText('$431.520');
  const checkout = page.url();

  await page.getByRole('button', { name: 'Rechazar' }).click();
  await expect(page.locator('h1')).toHaveText('Hubo un error en el pago');
  const failurePage = page.url();
  const forged = failurePage.replace('/fail', '/success') + '&status=approved';
  await page.goto(forged);
  await expect(page.locator('.order-card')).toBeVisible();
  await expect(page.locator('h1')).toHaveText('Hubo un error en el pago');
  await page.goto(forged.replace(/payment_id=[^&]+/, 'payment_id=unknown'));
  await expect(page.locator('.order-card')).toBeVisible();
  await expect(page.locator('h1')).toHaveText('Estamos confirmando tu pago');

  await page.goto(failurePage);
  await page.getByRole('link', { name: 'Intentar de nuevo' }).click();
  await page.getByRole('button', { name: 'Dejar pendiente' }).click();
  await expect(page.locator('h1')).toHaveText('Tu pago está pendiente');
  await expect(basketCount(page)).toHaveText('1');

  const bank = await context.newPage();
  await bank.goto(checkout);
  await bank.getByRole('button', { name: 'Aprobar' }).click();
  await expect(page.locator('h1')).toHaveText('¡Listo! Tu inscripción está confirmada');
  await expectMail(email, 'Tu acceso está listo');
});

test('the basket survives a reload, a filter and Back, and follows another tab', async ({
  page,
  context,
}) => {
  await page.goto(SALE);
  await add(page, 'Analista de dados');
  await page.reload();
  await page.getByRole('searchbox').fill('analista de dados');
  await expect(page.locator('[data-cards] .card').nth(10)).toBeHidden();
  await expect(page.getByRole('button', { name: /^Ir para o carrinho/ })).toBeVisible();

  const other = await context.newPage();
  await other.goto(SALE);
  await add(other, 'Desenvolvedor front-end');
  await expect(basketCount(page)).toHaveText('2');

  await page.goto(sample.url('br', '/pt-br/about-us'));
  await (await openBasket(page)).getByRole('button', { name: 'Remover Analista de dados' }).click();
  await page.goBack();
  await expect(card(page, 'Analista de dados').getByRole('button', { name: /^Adicionar/ })).toBeVisible();
  await expect(basketCount(other)).toHaveText('1');
});

test('it says when a price changed, a course sold out or one is gone', async ({ page }) => {
  const items = [108, 132, 999].map((id) => ({ id, seen: 100_000 }));
  await page.addInitScript(
    (basket) => localStorage.setItem('vereda:basket', basket),
    JSON.stringify({ items }),
  );
  await page.goto(sample.url('br', '/pt-br'));
  await expect((await openBasket(page)).getByRole('status').first().locator('p')).toHaveText([
    'Ilustração de livros infantis ficou sem vagas e saiu do seu carrinho.',
    'Um dos seus cursos não está mais no catálogo e saiu do seu carrinho.',
    'O preço de Analista de dados mudou de R$ 1.000 para R$ 2.395,20.',
  ]);
  await expect(basketCount(page)).toHaveText('1');
});

for (const [state, breakStorage] of Object.entries({
  corrupt: () => localStorage.setItem('vereda:basket', '{"items":7'),
  blocked: () =>
    Object.defineProperty(window, 'localStorage', {
      get() {
        throw new DOMException('Denied', 'SecurityError');
      },
    }),
})) {
  test(`${state} storage is an empty basket that still works`, async ({ page }) => {
    await page.addInitScript(breakStorage);
    await page.goto(SALE);
    await add(page, 'Analista de dados');
    await expect(total(await openBasket(page))).toHaveText('R$ 2.395,20');
  });
}

test('a tap before the scripts arrive shows at once and is kept', async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto(SALE, { waitUntil: 'commit' });
  await card(page, 'Analista de dados')
    .getByRole('button', { name: /^Adicionar/ })
    .click();
  await expect(card(page, 'Analista de dados').getByText('Ir para o carrinho')).toBeVisible();
  await expect(card(page, 'Analista de dados').getByRole('button', { name: /^Remover/ })).toBeVisible();
  release();
  await expect(basketCount(page)).toHaveText('1');
});

test('on a slow network, a tap on “go to the basket” opens it, and more taps open it once', async ({
  page,
}) => {
  const release = await holdScripts(page);
  const dialogScript = Promise.withResolvers();
  await page.route('**/BasketDialog*.js', (route) => dialogScript.promise.then(() => route.fallback()));
  await page.goto(SALE, { waitUntil: 'commit' });
  const button = card(page, 'Analista de dados').locator('[data-basket=add]');
  await button.click({ clickCount: 2 });
  release();
  await expect(page.locator('.page-spinner')).toBeVisible();
  await button.click();
  dialogScript.resolve();
  await expect(total(page.getByRole('dialog'))).toHaveText('R$ 2.395,20');
  await expect(page.locator('[role=dialog]')).toHaveCount(1);
});

test('a code that runs out during checkout shows the new total and keeps what was typed', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 409/);
  const promoCode = await newCode({ percent: 70, usageLimit: 1 });
  await page.goto(SALE);
  await add(page, 'Analista de dados');
  const dialog = await openBasket(page);
  await dialog.getByLabel('Cupom').fill(promoCode);
  await page.keyboard.press('Enter');
  await expect(total(dialog)).toHaveText('R$ 1.796,40');
  await dialog.getByRole('button', { name: 'Continuar' }).click();
  await fillLead(dialog, { email: uniqueEmail(), phone: '21987650001' });

  const json = {
    items: [108],
    promoCode,
    name: 'Outra',
    email: uniqueEmail(),
    phone: '21987650002',
    consent: true,
  };
  await sample.send('br', '/api/billing/orders', { json });
  await dialog.getByRole('button', { name: 'Pagar R$ 1.796,40' }).click();
  await expect(dialog.getByRole('alert')).toContainText('reservados para outros e-mails');
  await dialog.getByLabel('Cupom').clear();
  await page.keyboard.press('Enter');
  await dialog.getByRole('button', { name: 'Pagar R$ 2.395,20' }).click();
  await page.waitForURL(/sandbox/);
  await expect(page.locator('main b')).toHaveText('R$ 2.395,20');
});

test('a code that is typed and never applied counts, or stops the first tap on “pay”; Back keeps it all', async ({
  page,
}) => {
  const [code, email] = [await newCode({ percent: 70 }), uniqueEmail()];
  await page.goto(SALE);
  await add(page, 'Analista de dados');
  const dialog = await openBasket(page);
  await dialog.getByRole('button', { name: 'Continuar' }).click();
  await fillLead(dialog, { email, phone: '21987650001' });
  // The answer is held until after the tap, as on a slow network.
  async function typeAndPay(typed) {
    const { promise, resolve } = Promise.withResolvers();
    await page.route('**/shopping-cart', (route) => promise.then(() => route.fallback()), { times: 1 });
    await dialog.getByLabel('Cupom').fill(typed);
    await dialog.locator('[type=submit]').click();
    resolve();
  }

  await typeAndPay('nenhum');
  await expect(dialog.getByRole('alert')).toContainText('Cupom não encontrado.');
  expect(await sample.leadsOf(email)).toEqual([]);
  await typeAndPay(code);
  await page.waitForURL(/sandbox/);
  await expect(page.locator('main b')).toHaveText('R$ 1.796,40');

  await page.goBack();
  await expect(dialog.locator('[name=email]')).toHaveValue(email);
  await dialog.getByRole('button', { name: 'Pagar R$ 1.796,40' }).click();
  await page.waitForURL(/sandbox/);
});

test('a course from another sale leaves a pair alone, and a rise is named', async ({ page }) => {
  await page.goto(sample.url('br', '/pt-br/course-page/analista-de-dados'));
  await page.getByRole('button', { name: /^Adicionar ao carrinho/ }).click();
  await expect(basketCount(page)).toHaveText('1');
  await page.goto(sample.url('br', '/pt-br/sale/dois-por-um'));
  for (const name of ['Desenvolvedor front-end', 'Analista de dados']) await add(page, name);
  await page.goto(sample.url('br', '/pt-br/sale/clube-farol?q=oratoria'));
  await expect(page.locator('.card .price:visible')).toContainText('−60%');
  await add(page, 'Oratória e apresentações');

  const dialog = await openBasket(page);
  await expect(dialog.locator('li b')).toHaveText(['R$ 2.635,20', 'Grátis', 'R$ 331,20']);
  await dialog.getByRole('button', { name: 'Remover Desenvolvedor front-end' }).click();
  await expect(dialog).toContainText('O preço de Analista de dados mudou de R$ 0 para R$ 2.395,20.');
});

test('translated, and with no storage, a course is bought', async ({ page }) => {
  await removeStorage(page);
  await page.goto(SALE);
  await translate(page);
  for (const name of ['Analista de dados', 'Desenvolvedor front-end']) await add(page, name);
  const dialog = await openBasket(page);
  await dialog.getByRole('button', { name: 'Remover Desenvolvedor front-end' }).click();
  await expect(total(dialog)).toHaveText('R$ 2.395,20');
  await checkOut(page, '21987650001');
  await page.getByRole('button', { name: 'Aprovar' }).click();
  await expect(page.locator('h1')).toHaveText('Pronto! Sua inscrição está confirmada');
});

test('a signed-in owner finds their details and a warning, and the next user finds neither', async ({
  page,
  context,
}) => {
  const email = uniqueEmail();
  await staff('br', '/enrolments', { email, name: 'Ana Lima', courseIds: [108] });
  await sample.send('br', '/api/lms/auth/restore-password', { json: { email } });
  await page.goto(SALE);
  await add(page, 'Analista de dados');
  await signInByMail(context, 'br', email);
  await page.reload();
  const dialog = await openBasket(page);
  await expect(dialog).toContainText('Você já tem Analista de dados');
  await expect(dialog.getByRole('link', { name: /^Estudar/ })).toHaveAttribute('href', /course=108$/);
  await dialog.getByRole('button', { name: 'Continuar' }).click();
  await expect(dialog.locator('[name=email]')).toHaveValue(email);
  await fillLead(dialog, { email, phone: '21987650001' });
  await dialog.locator('[type=submit]').click();
  await expect(dialog.getByRole('alert')).toContainText('Você já tem');
  await dialog.locator('[type=submit]').click();
  await page.waitForURL(/sandbox/);

  await context.clearCookies();
  await page.goto(SALE);
  await (await openBasket(page)).getByRole('button', { name: 'Continuar' }).click();
  await expect(dialog.locator('[name=email]')).toHaveValue('');
  await expect(dialog).not.toContainText('Você já tem');
  expect(await page.evaluate(() => localStorage.getItem('vereda:basket'))).not.toContain('order');
});
