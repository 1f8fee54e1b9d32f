import { readFile } from 'node:fs/promises';
import { devices } from '@playwright/test';
import { expect, expectAccessible, tabTo, test, uniqueEmail } from '../support/browser.ts';
import { BUDGETS, expectFirstViewWithinBudgets, recordTransfers, scriptBytes } from '../support/budgets.ts';
import { expectMail, mailedLink, staff } from '../support/buying.ts';
import { sample } from '../support/sample-site.ts';

const LETTERING = 131;
const PASSWORD = 'uma senha bem longa';
const ACCOUNT = { br: sample.url('br', '/pt-br/account'), mx: sample.url('mx', '/account') };

const { viewport, userAgent, hasTouch, isMobile } = devices['Galaxy S8'];
test.use({ viewport, userAgent, hasTouch, isMobile });

const section = (page, name) => page.getByRole('region', { name, exact: true });
const button = (scope, name) => scope.getByRole('button', { name, exact: true });
const studyLinks = (scope) => scope.getByRole('link', { name: /^Estudar/ });

async function expectUsable(page) {
  // A phone widens its viewport to fit what overflows. The addresses here are long enough to.
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(viewport.width);
  await expectAccessible(page);
}

async function pressByKeyboard(control) {
  await tabTo(control);
  await control.page().keyboard.press('Enter');
}

async function unfold(page, title) {
  const fold = page.locator('main details', { has: page.locator('summary', { hasText: title }) });
  await pressByKeyboard(fold.locator('summary'));
  return fold;
}

/** An offer whose first part has been to the checkout. */
async function sell(country, fields, outcome = 'approved') {
  const email = uniqueEmail().replaceAll('-', '');
  const offer = { name: 'Ana Lima', email, courseIds: [LETTERING], total: 90_000, ...fields };
  const { id } = await staff(country, '/offers', offer);
  const send = (url, options) => sample.send(country, url.replace(sample.url(country), ''), options);
  const checkout = (await send((await staff(country, `/orders/${id}`)).parts[0].payUrl)).headers.location;
  await send(checkout, { form: { outcome } });
  return { id, email };
}

/** Signed in by the access mail, and on their page. */
async function openAsBuyer(page, country) {
  const order = await sell(country);
  await page.goto((await mailedLink(order.email)).href);
  await expect(page).toHaveURL(/sample-classroom/);
  await page.goto(ACCOUNT[country]);
  await expect(page.locator('#courses')).toContainText('Lettering');
  return order;
}

async function decide(country, orderId, decision, json = {}) {
  const requests = await staff(country, '/refund-requests?status=waiting');
  const { id } = requests.find(({ order }) => order.id === orderId);
  await staff(country, `/refund-requests/${id}/${decision}`, json);
}

test('pays the second of three parts, and prints the receipt', async ({ page }) => {
  const { email } = await sell('br', { parts: 3 });
  await page.goto(ACCOUNT.br);
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', /noindex/);
  await button(page.locator('main'), 'Receber um link de acesso').click();
  await page.locator('main').getByLabel('E-mail').fill(email);
  await page.keyboard.press('Enter');
  await page.goto((await mailedLink(email)).href);

  const toPay = section(page, 'A pagar');
  await expect(toPay.getByRole('heading', { level: 3 })).toHaveText([
    /300 · Parte 2 de 3/,
    /300 · Parte 3 de 3/,
  ]);
  await expect(toPay).toContainText('O acesso é liberado com o último pagamento');
  await expectUsable(page);
  await pressByKeyboard(toPay.getByRole('link', { name: 'Pagar: Parte 2 de 3' }));
  await button(page, 'Aprovar').click();
  await expect(page.locator('h1')).toHaveText('Recebemos o seu pagamento');

  await button(page, 'Abrir o menu').click();
  await page.getByRole('link', { name: /Meus cursos/ }).click();
  await expect(toPay.getByRole('heading', { level: 3 })).toHaveText([/Parte 3 de 3/]);
  await expect(studyLinks(page)).toHaveCount(0);

  const receipt = page.getByRole('link', { name: /^Recibo/ });
  await pressByKeyboard(receipt);
  await expect(page.getByRole('heading', { name: 'Recibo' })).toBeFocused();
  await expect(page.getByRole('article')).toContainText(
    /Parte 1 de 3.*Parte 2 de 3.*pagoR\$\s600.*pagarR\$\s300/,
  );
  await expectUsable(page);
  await page.emulateMedia({ media: 'print' });
  await expect(page.locator('header:visible, footer:visible, button:visible')).toHaveCount(0);
  await expect(page.getByRole('article')).toBeVisible();
  await page.emulateMedia({ media: 'screen' });
  await page.goBack();
  await expect(receipt).toBeFocused();
});

test('opens a pending slip again, and then has the course', async ({ page }) => {
  const { email } = await sell('br', {}, 'pending');
  await sample.send('br', '/api/lms/auth/login-link', { json: { email } });
  await page.goto((await mailedLink(email)).href);

  const toPay = section(page, 'A pagar');
  await expect(toPay.getByRole('link')).toHaveText(['Pagar de outro jeito', 'Ver boleto ou Pix']);
  await expectUsable(page);
  await pressByKeyboard(toPay.getByRole('link', { name: /^Ver boleto/ }));
  await button(page, 'Aprovar').click();
  await page.getByRole('link', { name: 'Começar a estudar' }).click();
  await expect(studyLinks(page)).toHaveCount(1);
});

test('asks for a refund, is approved, and loses the course', async ({ page }) => {
  const { id, email } = await openAsBuyer(page, 'br');
  await expect(studyLinks(page)).toHaveAttribute('href', /sample-classroom\?course=131/);
  await section(page, 'Meus cursos').getByRole('link', { name: 'Lettering', exact: true }).click();
  await expect(studyLinks(page)).toHaveCount(2);
  const coursePage = page.url();
  await page.goBack();

  const fold = await unfold(page, 'Pedir reembolso');
  await tabTo(fold.getByLabel('Motivo'));
  await page.keyboard.type('Comprei o curso errado');
  await expectUsable(page);
  await pressByKeyboard(button(fold, 'Enviar a solicitação'));
  const orders = section(page, 'Pedidos e recibos');
  await expect(orders.getByText('Você pediu o reembolso')).toBeFocused();
  await expect(fold).toHaveCount(0);
  await expect(studyLinks(page)).toHaveCount(1);

  await decide('br', id, 'approve');
  await expectMail(email, 'Seu acesso está liberado', expect.stringMatching(/R\$\s900/));
  await page.reload();
  await expect(orders).toContainText(/Reembolsado.*Reembolso aprovado/);
  await expect(section(page, 'Meus cursos')).toContainText('Você ainda não tem cursos');
  await expectUsable(page);

  const asked = page.waitForResponse('**/users/self/courses');
  await page.goto(coursePage);
  expect((await (await asked).json()).data).toEqual([]);
  await expect(page.getByRole('button', { name: /^Adicionar/ }).first()).toBeVisible();
  await expect(studyLinks(page)).toHaveCount(0);
});

test('a request that was sent with no network is kept, and a declined one shows its reason', async ({
  page,
  context,
  expectedNoise,
}) => {
  expectedNoise.push(/ERR_INTERNET_DISCONNECTED/);
  const { id } = await openAsBuyer(page, 'mx');
  const fold = await unfold(page, 'Pedir un reembolso');
  await fold.getByLabel('Motivo').fill('No tengo tiempo');
  await context.setOffline(true);
  await button(fold, 'Enviar la solicitud').click();
  await expect(fold.getByRole('alert')).not.toBeEmpty();
  await context.setOffline(false);
  await button(fold, 'Enviar la solicitud').click();
  await expect(page.getByText('Pediste un reembolso')).toBeVisible();
  const requests = await staff('mx', '/refund-requests');
  expect(requests.filter(({ order }) => order.id === id)).toMatchObject([{ reason: 'No tengo tiempo' }]);

  await decide('mx', id, 'decline', { reason: 'Ya tienes el <b>certificado</b>' });
  await page.reload();
  await expect(page.getByText('La escuela no aprobó')).toContainText(
    'Motivo: Ya tienes el <b>certificado</b>',
  );
  await expect(page.getByRole('link', { name: 'Estudiar: Lettering' })).toBeVisible();
});

test('changes details, password and mail, downloads the data, and erases the account', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 422/);
  const { email } = await openAsBuyer(page, 'br');
  const details = await unfold(page, 'Nome e telefone');
  await details.getByLabel('Nome').fill('Bia Reis');
  await details.getByLabel('Telefone').fill('12');
  await page.keyboard.press('Enter');
  await expect(details.getByLabel('Telefone')).toHaveAttribute('aria-invalid', 'true');
  await details.getByLabel('Telefone').fill('21987650002');
  await page.keyboard.press('Enter');
  await expect(details).toContainText('Alterações salvas');
  await expect(details.getByLabel('Nome')).toHaveValue('Bia Reis');
  await expect(page.locator('[data-name]').first()).toContainText('Bia');

  await (await unfold(page, 'Criar uma senha')).getByLabel('Nova senha').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(page.getByText('Senha salva')).toBeVisible();

  const mail = await unfold(page, 'E-mails que recebo');
  await tabTo(mail.getByLabel('Novidades'));
  await page.keyboard.press('Space');
  await pressByKeyboard(button(mail, 'Salvar'));
  await expect(mail).toContainText('Alterações salvas');
  await expect(mail.getByLabel('Novidades')).not.toBeChecked();

  const download = page.waitForEvent('download');
  await pressByKeyboard(button(await unfold(page, 'Baixar meus dados'), 'Baixar o arquivo'));
  expect(JSON.parse(await readFile(await (await download).path(), 'utf8'))).toMatchObject({
    accounts: [{ email, name: 'Bia Reis', phone: '+5521987650002' }],
    mailChoices: [{ wants_marketing: 0, wants_reminders: 1 }],
    orders: [{ courses: ['Lettering'] }],
  });

  const erasure = await unfold(page, 'Excluir minha conta');
  await expect(erasure).toContainText('sem reembolso, a: Lettering');
  await pressByKeyboard(button(erasure, 'Excluir para sempre'));
  await expect(erasure.getByRole('checkbox')).toBeFocused();
  await expectUsable(page);
  await page.keyboard.press('Space');
  await pressByKeyboard(button(erasure, 'Excluir para sempre'));
  await expect(page.getByText('Sua conta e seus dados foram excluídos')).toBeVisible();
  await expect(page.locator('h1')).toBeFocused();
  await expect(page.locator('html')).not.toHaveAttribute('data-signed-in');
  expect(Object.values(await staff('br', '/people/export', { email })).flat()).toEqual([]);
});

test('a new account proves its address, is told how to begin, and finds its events', async ({
  page,
  expectedNoise,
}) => {
  // The link ends the earlier session, whose last request may still be on its way.
  expectedNoise.push(/status of 401/);
  const email = uniqueEmail().replaceAll('-', '');
  await sample.send('mx', '/api/lms/auth/register', { json: { email, password: PASSWORD } });
  await page.goto(ACCOUNT.mx);
  const main = page.locator('main');
  await main.getByLabel('E-mail').fill(email);
  await main.getByLabel('Contraseña', { exact: true }).fill(PASSWORD);
  await page.keyboard.press('Enter');
  await pressByKeyboard(button(main, 'Enviarme el enlace'));
  await expect(main).toContainText('Busca el enlace en tu e-mail');
  await expectUsable(page);

  await page.goto((await mailedLink(email)).href);
  await expect(page.locator('.account-empty a')).toHaveText([
    'Ver los cursos',
    'Ver los eventos',
    'Elegir un curso',
  ]);
  await expectUsable(page);

  await staff('mx', '/enrolments', {
    email,
    webinarSlugs: ['un-personaje-en-una-hora', 'titulares-que-atrapan'],
  });
  await page.reload();
  const events = section(page, 'Eventos y grabaciones');
  await expect(events.getByRole('listitem')).toHaveText([/^Registro confirmado/, /^Finalizado/]);
  await events.getByRole('link').last().click();
  await expect(page).toHaveURL(/un-personaje-en-una-hora/);
});

test('a call that is refused while a link replaces the session waits for the new one', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 401/);
  const { email } = await openAsBuyer(page, 'br');
  await sample.send('br', '/api/lms/auth/login-link', { json: { email } });
  await expectMail(email, 'Seu acesso está liberado', 'Seu link para entrar');

  // The header's call is refused, as the ended session's would be, before the link's reply is back.
  const { promise: linkSent, resolve } = Promise.withResolvers();
  const refused = page.waitForEvent('requestfinished', (request) => request.url().endsWith('/self/courses'));
  await page.route(
    '**/self/courses',
    (route) => linkSent.then(() => route.fulfill({ status: 401, json: {} })),
    { times: 1 },
  );
  await page.route('**/use-link', (route) => (resolve(), refused.then(() => route.continue())));
  const renewals = [];
  page.on('request', (request) => request.url().endsWith('/refresh-tokens') && renewals.push(request.url()));

  await page.goto((await mailedLink(email)).href);
  await expect(studyLinks(page)).toBeVisible();
  // Its refusal would delete the new session's cookie.
  expect(renewals).toEqual([]);
});

test('says so when it cannot load, and shows nothing of a student who has logged out', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/ERR_FAILED/);
  const { email } = await openAsBuyer(page, 'br');
  await page.route('**/users/self/account', (route) => route.abort());
  await page.reload();
  await expect(page.locator('main').getByRole('alert')).toContainText('Não foi possível carregar sua conta');
  await page.unrouteAll();
  await button(page, 'Tentar de novo').click();
  await expect(page.locator('main')).toContainText(email);

  await button(page, 'Abrir o menu').click();
  await button(page, 'Sair').click();
  await expect(page.locator('main')).toContainText('Entre na sua conta');
  await expect(page.locator('main')).not.toContainText(/Lettering|@example/);
});

test('the header follows a log-in on the page, and the page a log-out in another tab', async ({ page }) => {
  const email = uniqueEmail();
  await sample.send('mx', '/api/lms/auth/register', { json: { name: 'Luz', email, password: PASSWORD } });
  await page.goto(ACCOUNT.mx);
  const main = page.locator('main');
  await main.getByLabel('E-mail').fill(email);
  await main.locator('[name=password]').fill(PASSWORD);
  await page.keyboard.press('Enter');
  await expect(main).toContainText(email);
  await expect(page.locator('html')).toHaveAttribute('data-signed-in');

  // The order in which a browser sometimes delivers it: the storage first, and then the cookie.
  await page.evaluate(() => {
    localStorage.removeItem('vereda:user');
    dispatchEvent(new StorageEvent('storage', { key: 'vereda:user' }));
    document.cookie = 'a_token=; max-age=-1; path=/';
  });
  await expect(main).not.toContainText(email);
  await expect(page.locator('html')).not.toHaveAttribute('data-signed-in');
});

test('is light at first, and once it shows an account', async ({ page, browser }) => {
  await openAsBuyer(page, 'br');
  await using uncached = await browser.newContext({
    viewport,
    storageState: await page.context().storageState(),
  });
  const student = await uncached.newPage();
  const transfers = recordTransfers(student);
  await expectFirstViewWithinBudgets(student, ACCOUNT.br);
  await expect(studyLinks(student)).toBeVisible();
  expect(await scriptBytes(student, await transfers())).toBeLessThanOrEqual(BUDGETS.account);
});
