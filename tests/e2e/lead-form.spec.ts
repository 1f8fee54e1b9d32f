import {
  expect,
  expectAccessible,
  fillLead,
  holdScripts,
  hydratedForm,
  test,
  uniqueEmail,
} from '../support/browser.ts';
import { BUDGETS, recordTransfers, scriptBytes } from '../support/budgets.ts';
import { sample } from '../support/sample-site.ts';

const HOMES = { br: '/pt-br', mx: '/', ar: '/' };

async function openForm(page, country = 'br') {
  await page.goto(sample.url(country, HOMES[country]));
  const form = await hydratedForm(page);
  return { form, phone: form.locator('[name=phone]'), submit: form.locator('[type=submit]') };
}

test('each empty field gets its message, and the focus goes to the first', async ({ page }) => {
  const { form, submit } = await openForm(page, 'mx');
  await submit.click();
  await expect(form.locator('[data-error-for]')).toHaveText([
    'Escribe tu nombre',
    'Escribe tu e-mail',
    'Escribe tu número de teléfono',
    'Acepta los términos para continuar',
  ]);
  await expect(form.getByLabel('Nombre')).toBeFocused();
  await expectAccessible(page);
  await expect(form.getByLabel('Nombre')).toHaveAccessibleDescription('Escribe tu nombre');
});

test('a misspelt domain, a short number and one that cannot exist are each explained', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 422/);
  const { form, phone, submit } = await openForm(page);
  await fillLead(form, { email: 'ana@gmial.com', phone: '2198' });
  await submit.click();
  await expect(form).toContainText('Endereço de email inválido. Você quis dizer gmail.com?');
  await expect(form).toContainText('Comprimento de campo incorreto');

  await fillLead(form, { email: uniqueEmail(), phone: '20 98765-0001' });
  await submit.click();
  await expect(phone).toHaveAccessibleDescription(/Número de telefone inválido/);
  await expect(phone).toBeFocused();
});

test('domains are suggested after the @', async ({ page }) => {
  const { form } = await openForm(page);
  await form.getByLabel('E-mail').pressSequentially('ana@');
  await expect(form.locator('datalist option')).toHaveCount(4);
  await form.getByLabel('E-mail').pressSequentially('u');
  await expect(form.locator('datalist option')).toHaveAttribute('value', 'ana@uol.com.br');
});

test('the caret stays put when the mask changes between 10 and 11 digits', async ({ page }) => {
  const { phone } = await openForm(page);
  const caret = () => phone.evaluate((input) => input.selectionStart);
  await phone.pressSequentially('2187650001');
  await expect(phone).toHaveValue('(21) 8765-0001');

  await phone.evaluate((input) => input.setSelectionRange(5, 5));
  await page.keyboard.type('9');
  await expect(phone).toHaveValue('(21) 98765-0001');
  expect(await caret()).toBe(6);

  await page.keyboard.type('7');
  await expect(phone).toHaveValue('(21) 98765-0001');
  await page.keyboard.press('Backspace');
  await expect(phone).toHaveValue('(21) 8765-0001');
  expect(await caret()).toBeLessThanOrEqual(5);
});

for (const [country, shown, spellings] of [
  ['br', '(21) 98765-0001', ['+55 (21) 98765-0001', '5521987650001', '021987650001']],
  ['mx', '55 1234 5678', ['+52 1 55 1234 5678', '044 55 1234 5678']],
  ['ar', '9 11 2345-6789', ['011 15-2345-6789', '+54 9 11 2345 6789']],
]) {
  test(`in ${country}, no digit of a pasted or typed number is cut`, async ({ page }) => {
    const { phone } = await openForm(page, country);
    for (const spelling of spellings) {
      await phone.fill(spelling);
      await expect(phone).toHaveValue(shown);
      await phone.clear();
      await phone.pressSequentially(spelling);
      await phone.blur();
      await expect(phone).toHaveValue(shown);
    }
  });
}

test('the countries load at the first touch, and a foreign number picks its own', async ({ page }) => {
  const { form, phone, submit } = await openForm(page);
  const email = uniqueEmail();
  await expect(form.locator('select option')).toHaveCount(7);
  await form.getByLabel('Nome').focus();
  await expect.poll(() => form.locator('select option').count()).toBeGreaterThan(200);

  await fillLead(form, { email, phone: '+351 912 345 678' });
  await expect(form.locator('select')).toHaveValue('pt');
  await expect(phone).toHaveValue('912 345 678');
  await submit.click();
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await sample.leadsOf(email)).toMatchObject([{ phone: '+351912345678', sourceId: 8 }]);
  await expect(form.locator('select')).toHaveValue('br');
});

test('React is asked for before the form, and both come marked to be compiled ahead', async ({ page }) => {
  const scripts = [];
  page.on(
    'request',
    (request) => /\/(react|forms)\.[\w-]+\.js$/.test(request.url()) && scripts.push(request),
  );
  await openForm(page);
  expect(scripts.map((request) => /(\w+)\.[\w-]+\.js$/.exec(request.url())[1])).toEqual(['react', 'forms']);
  for (const request of scripts) {
    expect(await (await request.response()).text()).toMatch(/^\/\/# allFunctionsCalledOnLoad\n/);
  }
});

test('hydration keeps the text and the focus', async ({ page }) => {
  const release = await holdScripts(page);
  await page.goto(sample.url('br', '/pt-br'), { waitUntil: 'commit' });
  const form = page.locator('#lead form[data-tracked]');
  await form.getByLabel('Nome').fill('Ana');
  await form.locator('select').selectOption('cl');
  await form.locator('[name=phone]').pressSequentially('9876');

  release();
  await hydratedForm(page);
  await page.keyboard.type('54321');
  await expect(form.getByLabel('Nome')).toHaveValue('Ana');
  await expect(form.locator('[name=phone]')).toHaveValue('9 8765 4321');
});

test('a double tap makes one lead; the form resets, and the dialog closes by itself', async ({ page }) => {
  await page.clock.install();
  const transfers = recordTransfers(page);
  const { form, submit } = await openForm(page);
  const email = uniqueEmail();
  const { promise: answered, resolve: answer } = Promise.withResolvers();
  await page.route('**/api/leads', (route) => answered.then(() => route.continue()));

  await fillLead(form, { email, phone: '21987650001' });
  await submit.dblclick();
  await expect(submit).toHaveText('Enviando…');
  answer();
  await expect(page.getByRole('dialog')).toContainText('Recebemos seus dados!');
  await expect(form.getByLabel('Nome')).toBeEmpty();
  expect(await sample.leadsOf(email)).toHaveLength(1);
  expect(await page.evaluate(() => window.dataLayer)).toMatchObject([
    { event: 'generate_lead', form: 'home' },
  ]);
  expect(await scriptBytes(page, await transfers())).toBeLessThanOrEqual(BUDGETS.workingForm);

  await page.clock.fastForward(20_000);
  await expect(page.getByRole('dialog')).toBeHidden();
});

test('when the answer is lost, the snackbar shows, and trying again makes no second lead', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 502/);
  const { form, submit } = await openForm(page);
  const email = uniqueEmail();
  const storeThenFail = async (route) => {
    const headers = { 'idempotency-key': route.request().headers()['idempotency-key'] };
    await sample.send('br', '/api/leads', { form: route.request().postDataJSON(), headers });
    await route.fulfill({ status: 502 });
  };
  await page.route('**/api/leads', storeThenFail, { times: 1 });

  await fillLead(form, { email, phone: '21987650001' });
  await submit.click();
  await expect(form.getByRole('alert')).toContainText(
    'Ocorreu um erro. Por favor, tente novamente mais tarde.',
  );
  await submit.click();
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await sample.leadsOf(email)).toHaveLength(1);
});

test.describe('with no network', () => {
  async function submitOffline(page, context) {
    const { form, submit } = await openForm(page);
    const email = uniqueEmail();
    await fillLead(form, { email, phone: '21987650001' });
    await context.setOffline(true);
    await submit.click();
    await expect(form.getByRole('alert')).toContainText('Sem conexão');
    await expect(form.getByLabel('E-mail')).toHaveValue(email);
    return email;
  }

  test.beforeEach(({ expectedNoise }) => void expectedNoise.push(/ERR_INTERNET_DISCONNECTED/));

  test('the form keeps its fields, says so, and is sent when the connection returns', async ({
    page,
    context,
  }) => {
    const email = await submitOffline(page, context);
    await context.setOffline(false);
    await expect(page.getByRole('dialog')).toBeVisible();
    expect(await sample.leadsOf(email)).toHaveLength(1);
  });

  test('leads from tabs that were closed are sent by the next page', async ({ page, context }) => {
    const other = await context.newPage();
    const second = await openForm(other);
    const emails = [await submitOffline(page, context), uniqueEmail()];
    await fillLead(second.form, { email: emails[1], phone: '21987650001' });
    await second.submit.click();
    await expect(second.form.getByRole('alert')).toContainText('Sem conexão');

    await Promise.all([page.close(), other.close()]);
    await context.setOffline(false);
    await (await context.newPage()).goto(sample.url('br', '/pt-br/cursos'));
    for (const email of emails) await expect.poll(() => sample.leadsOf(email)).toHaveLength(1);
  });
});

test('a failed script reloads the page once, and what was typed survives', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 404|Error hydrating/);
  let loads = 0;
  const failedLoads = [];
  page.on('load', () => loads++);
  page.on('console', (message) => message.text().includes('Error hydrating') && failedLoads.push(loads));
  const typed = Promise.withResolvers();
  await page.route('**/LeadForm*', (route) => typed.promise.then(() => route.fulfill({ status: 404 })));
  await page.goto(sample.url('br', '/pt-br'));
  await page.getByLabel('Nome').fill('Ana');
  typed.resolve();
  await expect.poll(() => loads).toBe(2);

  await page.getByLabel('E-mail').focus();
  await expect.poll(() => failedLoads).toContain(2);
  await expect(page.getByLabel('Nome')).toHaveValue('Ana');
  expect(loads).toBe(2);
});

test('a script that fails while the site is down leaves the page as it is', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 502|Error hydrating/);
  await page.goto(sample.url('br', '/pt-br'));
  await page.route('**/*', (route) => route.fulfill({ status: 502 }));
  const gaveUp = page.waitForEvent('console', (message) => message.text().includes('Error hydrating'));
  await page.getByLabel('Nome').fill('Ana');
  await gaveUp;
  await page.evaluate(() => fetch('/robots.txt'));
  await expect(page.getByLabel('Nome')).toHaveValue('Ana');
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('a refused form comes back filled in, with its errors and its course', async ({
    page,
    expectedNoise,
  }) => {
    expectedNoise.push(/status of 422/);
    const [email, name] = [uniqueEmail(), '"><img src=x> Ana'];
    await page.goto(sample.url('mx', '/course-page/108?gclid=abc'));
    await fillLead(page.locator('#lead form[data-tracked]'), { name, email, phone: '1234 5678' });
    await page.keyboard.press('Enter');

    await expect(page.getByLabel('Nombre')).toHaveValue(name);
    await expect(page.locator('[name=phone]')).toHaveAccessibleDescription('Longitud de campo incorrecta');
    await page.locator('[name=phone]').fill('55 1234 5678');
    await page.keyboard.press('Enter');
    await expect(page).toHaveURL(/thank-you/);
    expect(await sample.leadsOf(email)).toMatchObject([
      { name, courseId: 108, form: 'course', tracking: { gclid: 'abc' } },
    ]);
  });
});

test('a lead that met a failure, and is typed again after a reload, is stored once', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/status of (429|502)/);
  const lead = { email: uniqueEmail(), phone: '21987650001' };
  const failures = [502, 429];
  await page.route('**/api/leads', (route) => route.fulfill({ status: failures.shift() }), { times: 2 });
  const first = await openForm(page);
  await fillLead(first.form, lead);
  await first.submit.click();
  await expect(first.form.getByRole('alert')).toBeVisible();

  // The next page's attempt meets a rate limit, which must not cost the lead either.
  await Promise.all([page.waitForResponse('**/api/leads'), page.reload()]);
  const { form, submit } = await openForm(page);
  await expect.poll(() => sample.leadsOf(lead.email)).toHaveLength(1);
  await fillLead(form, lead);
  await submit.click();
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await sample.leadsOf(lead.email)).toHaveLength(1);
});
