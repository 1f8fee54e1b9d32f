import { act, join, openScreen } from '../support/back-office.ts';
import { expect, fillLead, holdScripts, hydratedForm, test, uniqueEmail } from '../support/browser.ts';
import { add, checkOut, openBasket, staff } from '../support/buying.ts';
import { removeStorage, translate } from '../support/real-browsers.ts';
import { sample } from '../support/sample-site.ts';

const phone = '21987650001';

test.describe('on a translated page', () => {
  test('a lead typed before the script arrives is kept, its messages change, and it is sent', async ({
    page,
  }) => {
    const release = await holdScripts(page);
    await page.goto(sample.url('br', '/pt-br'), { waitUntil: 'commit' });
    await page.getByLabel('Nome').fill('Ana');
    await translate(page);
    release();
    const form = await hydratedForm(page);
    await expect(form.getByLabel('Nome')).toBeFocused();
    await expect(form.getByLabel('Nome')).toHaveValue('Ana');

    const submit = form.locator('[type=submit]');
    await submit.click();
    await expect(form.locator('[data-error-for=email] > font')).toHaveText('Digite seu e-mail');
    const email = uniqueEmail();
    const answered = Promise.withResolvers();
    await page.route('**/api/leads', (route) => answered.promise.then(() => route.continue()));
    await fillLead(form, { email, phone });
    await submit.click();
    await expect(submit.locator('> font')).toHaveText(['Enviando…']);
    answered.resolve();
    await expect(page.getByRole('dialog')).toBeVisible();
    await expect(submit).toHaveText('Quero receber contato');
    expect(await sample.leadsOf(email)).toHaveLength(1);
  });

  test('a student logs in at the second try', async ({ page, expectedNoise }) => {
    expectedNoise.push(/status of 401/);
    const json = { name: 'Luz Ortega', email: uniqueEmail(), password: 'una clave larga', consent: 'on' };
    await sample.send('mx', '/api/lms/auth/register', { json });
    await page.setViewportSize({ width: 1280, height: 800 });
    await page.goto(sample.url('mx'));
    await translate(page);
    await page.getByRole('banner').getByRole('link', { name: 'Iniciar sesión' }).click();
    const dialog = page.getByRole('dialog');
    await dialog.getByLabel('E-mail').fill(json.email);
    await dialog.getByLabel('Contraseña').fill('otra clave');
    await page.keyboard.press('Enter');
    await expect(dialog.locator('[role=alert] > font')).toBeVisible();
    await dialog.getByLabel('Contraseña').fill(json.password);
    await page.keyboard.press('Enter');
    await expect(page.locator('header > [data-account] [data-name]')).toContainText('Luz');
  });

  test('and with no storage, a basket is checked out', async ({ page }) => {
    await removeStorage(page);
    await page.goto(sample.url('mx', '/sale'));
    await translate(page);
    await add(page, await page.locator('.card:has(basket-button) h3').first().innerText());
    await openBasket(page);
    await checkOut(page, '5512345678');
    await expect(page).toHaveURL(/sandbox/);
  });

  test('a loan request outlives a reload, and goes without a complement', async ({ page }) => {
    const email = uniqueEmail();
    const request = { name: 'Ana Lima', email, courseIds: [131], parts: 2 };
    await page.goto((await staff('br', '/loan-requests', request)).url);
    await translate(page);
    const entries = {
      ...{ fullName: 'Ana Lima', document: '123.456.789-09\u200b', birthDate: '05/03/1990', email },
      ...{ confirmEmail: email, phone: '+351 912 345 678', postalCode: '01310-100', address: 'Rua Sete' },
      ...{ number: '10', neighbourhood: 'Centro', city: 'Santos', state: 'SP' },
    };
    await page.getByLabel('Nome completo').focus();
    await expect(page.locator('option[value=pt]')).toBeAttached();
    for (const [name, value] of Object.entries(entries)) await page.locator(`[name=${name}]`).fill(value);
    await page.locator('[name=consent]').check();

    await page.reload();
    await translate(page);
    const send = page.getByRole('button', { name: 'Enviar solicitação' });
    await expect(page.locator('[name=phone]')).toHaveValue('+351912345678');
    await send.click();
    await expect(page.locator('[aria-invalid=true]')).toHaveAttribute('name', 'complement');
    await page.getByLabel('Não tem complemento').check();
    await expect(page.locator('[aria-invalid=true]')).toHaveCount(0);
    await send.click();
    await expect(page.getByRole('dialog')).toContainText('Recebemos a sua solicitação');
    expect(await page.evaluate(() => JSON.stringify(sessionStorage))).not.toContain('Santos');
  });

  test('the back office changes screens and creates an offer', async ({ page }) => {
    await join(page, 'manager');
    await translate(page);
    await openScreen(page, 'Leads');
    await openScreen(page, 'Pedidos');
    await act(page, 'Criar oferta', async (form) => {
      await form.getByLabel('Nome').fill('Caio Prado');
      await form.getByLabel('E-mail').fill(uniqueEmail());
      await form.getByLabel('Cursos').selectOption({ label: 'Analista de dados' });
    });
    await expect(page.getByRole('button', { name: 'Copiar' }).last()).toBeVisible();
  });
});

test('a form that crashes says so and keeps its input, twice over', async ({ page, expectedNoise }) => {
  expectedNoise.push(/NotFoundError|status of 502/);
  await page.route('**/api/leads', (route) => route.fulfill({ status: 502 }), { times: 2 });
  await page.goto(sample.url('br', '/pt-br'));
  const form = await hydratedForm(page);
  const email = uniqueEmail();
  await fillLead(form, { email, phone });
  // As a browser extension might: React then fails to remove what is no longer there.
  const crash = async () => {
    await form.locator('[type=submit]').click();
    await form.getByRole('alert').evaluate((snackbar) => {
      snackbar.querySelector('button').click();
      snackbar.remove();
    });
    await expect(page.locator('#lead').getByRole('alert')).toContainText('Algo deu errado');
  };

  await crash();
  await expect(form.getByLabel('E-mail')).toHaveValue(email);
  await crash();
  await page.getByRole('button', { name: 'Tentar de novo' }).click();
  await form.locator('[type=submit]').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await sample.leadsOf(email)).toMatchObject([{ phone: `+55${phone}` }]);
});
