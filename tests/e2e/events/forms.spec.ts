import { expect, expectAccessible, holdScripts, tabTo, uniqueEmail } from '../../support/browser.ts';
import {
  card,
  heading,
  open,
  openOnClock,
  press,
  school,
  service,
  serviceCalls,
  setClock,
  test,
} from '../../support/event-site.ts';
import { HOUR, MINUTE, personalLinkIn } from '../../support/events.ts';
import { keptMail } from '../../support/mailbox.ts';

const attendees = async (slug, email) =>
  (await school.admin('br', `/events/${slug}/attendees?email=${email}`)).json().data;

async function register(page, email = uniqueEmail(), phone) {
  const form = card(page).locator('[data-unknown] form');
  await form.getByLabel('Nome').fill('Ana Lima');
  await form.getByLabel('E-mail').fill(email);
  if (phone) await form.locator('[name=phone]').fill(phone);
  await form.getByRole('button').click();
  return email;
}

async function hydrate(page) {
  await card(page).getByLabel('Nome').click();
  await expect(card(page).locator('[data-unknown] form')).toHaveAttribute('novalidate');
}

test('a registration that one tab forgets does not return from another', async ({ page, context }) => {
  await open(page, '/webinars/hostil');
  await hydrate(page);
  const email = await register(page);
  const other = await context.newPage();
  await open(other, '/webinars/hostil');
  await expect(card(other).getByText(email)).toBeVisible();
  await press(page, 'Inscrever outra pessoa');
  await expect(heading(other)).toHaveText('Garanta sua vaga');
});

test('a visitor registers and invites a friend by keyboard alone, is remembered, and moves to another device', async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, '/eventos/aberto?utm_source=radio');
  const [name, email] = [card(page).getByLabel('Nome'), uniqueEmail()];
  await tabTo(card(page).getByRole('button', { name: 'Inscrever-me grátis' }));
  await expect(card(page).locator('[data-unknown] form')).toHaveAttribute('novalidate');
  await page.keyboard.press('Enter');
  await expect(name).toBeFocused();
  await expect(name).toHaveAccessibleDescription('Digite seu nome');
  await page.keyboard.type('Ana Lima');
  await page.keyboard.press('Tab');
  await page.keyboard.type(`${email}\n`);
  await expect(page.locator('#registered')).toBeFocused();
  await expect(page.locator('[data-members]')).toHaveText('1');
  await expect(page.getByRole('timer')).toBeVisible();
  await expectAccessible(page);

  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('link', { name: 'Link copiado' })).toBeVisible();
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(
    school.url('br', '/pt-br/webinars/aberto'),
  );
  expect(await context.cookies()).toContainEqual(
    expect.objectContaining({ name: 'last_schedule_event', value: 'aberto' }),
  );

  const release = await holdScripts(page);
  await page.reload({ waitUntil: 'commit' });
  await expect(heading(page)).toHaveText('Sua vaga está garantida');
  release();

  await expect.poll(() => keptMail(school.workspace(), email)).toHaveLength(1);
  await using laptop = await browser.newPage();
  await laptop.goto(personalLinkIn((await keptMail(school.workspace(), email))[0]));
  await expect(laptop).toHaveURL(school.url('br', '/pt-br/webinars/aberto'));
  await laptop.getByText('Não vai poder participar?').click();
  expect(await attendees('aberto', email)).toMatchObject([{ status: 'registered' }]);
  await press(laptop, 'Cancelar minha inscrição');
  await expect(laptop.getByText('Sua inscrição foi cancelada.')).toBeFocused();

  await page.reload();
  await expect(heading(page)).toHaveText('Garanta sua vaga');
});

test('a form sent before its scripts arrive is remembered too, and a full event has a waiting list', async ({
  page,
  browser,
}) => {
  const release = await holdScripts(page);
  await page.goto(school.url('br', '/pt-br/eventos/oficina'), { waitUntil: 'commit' });
  await register(page, uniqueEmail(), '21987650001');
  await expect(heading(page)).toHaveText('Sua vaga está garantida');
  release();
  await expect(page.getByText('Vagas disponíveis: 0 de 1')).toBeVisible();

  await using second = await browser.newPage();
  await open(second, '/eventos/oficina');
  await expect(second.getByText('As vagas acabaram.')).toBeVisible();
  const email = await register(second, uniqueEmail(), '21987650002');
  await expect(heading(second)).toHaveText('Você está na lista de espera');

  await using plain = await browser.newPage({ javaScriptEnabled: false });
  await expect(async () => {
    await open(plain, '/eventos/oficina');
    expect(await heading(plain).innerText()).toBe('Entre na lista de espera');
  }).toPass();
  await expect(plain.getByText('Vagas disponíveis: 0 de 1')).toBeVisible();
  await plain.getByText('Já se inscreveu?').click();
  await plain.getByLabel('Com qual endereço').fill(email);
  await press(plain, 'Receber meu link');
  await expect(plain.locator('#link-sent')).toBeVisible();
  await open(plain, '/webinars?type=workshop');
  await expect(plain.getByText('Lotado: lista de espera')).toBeVisible();
  expect(
    (await school.send('br', '/data/events.json'))
      .json()
      .map(({ html }) => html)
      .join(),
  ).toMatch(/data-if-full="3">Lotado/);

  // Their link, on a device that cannot reach the server, and then can.
  await using third = await browser.newPage();
  await third.route('**/attendance', (route) => route.abort());
  await expect.poll(() => keptMail(school.workspace(), email)).not.toEqual([]);
  await third.goto(personalLinkIn((await keptMail(school.workspace(), email))[0]));
  await expect(third.getByText('Não conseguimos conferir.')).toBeVisible();
  await third.reload();
  await expect(third.getByRole('button', { name: 'Tentar de novo' })).toBeVisible();
  await expect(card(third).getByText('Sua vaga está garantida')).toBeHidden();
  await third.unroute('**/attendance');
  await press(third, 'Tentar de novo');
  await expect(heading(third)).toHaveText('Você está na lista de espera');

  await page.getByText('Não vai poder participar?').click();
  await press(page, 'Cancelar minha inscrição');
  await expect(page.locator('#cancelled')).toBeVisible();
  await second.reload();
  await expect(heading(second)).toHaveText('Sua vaga está garantida');
});

test('a known user registers with one tap, unless a phone is missing, and is known elsewhere', async ({
  page,
  context,
  expectedNoise,
}) => {
  expectedNoise.push(/503/);
  const email = uniqueEmail();
  const account = { name: 'Bia Reis', email, password: 'uma senha bem longa' };
  const { access_token } = (await school.send('br', '/api/lms/auth/register', { json: account })).json();
  await context.addCookies([{ name: 'a_token', value: access_token, url: school.url('br') }]);

  await open(page, '/eventos/oficina');
  await expect(card(page).getByLabel('E-mail')).toHaveValue(email);
  await expect(card(page).getByLabel('Telefone ou WhatsApp')).toBeVisible();

  await open(page, '/webinars/aberto');
  await expect(card(page).getByText(email)).toBeVisible();
  await expect(card(page).getByRole('textbox')).toHaveCount(0);
  await press(page, 'Inscrever-me grátis');
  await expect(heading(page)).toHaveText('Sua vaga está garantida');
  expect(await attendees('aberto', email)).toMatchObject([{ name: 'Bia Reis' }]);

  // From another page, since the event's own may still be writing its registration down.
  await page.goto(school.url('br', '/pt-br/cookie-policy'));
  await page.evaluate(() => localStorage.clear());
  await page.route('**/access', (route) => route.fulfill({ status: 503 }), { times: 1 });
  await Promise.all([page.waitForResponse('**/access'), open(page, '/webinars/aberto')]);
  await expect(heading(page)).toHaveText('Sua vaga está garantida');
  await expect(page.getByText('Não vai poder participar?')).toBeHidden();
  await page.reload();
  await expect(page.getByText('Não vai poder participar?')).toBeVisible();

  await press(page, 'Usar outro e-mail');
  const otherEmail = await register(page);
  await expect(page.locator('[data-address]')).toContainText(otherEmail);
  expect(await attendees('aberto', email)).toMatchObject([{ status: 'cancelled' }]);

  await page.locator('button[aria-label=Sair]').first().dispatchEvent('click');
  await expect(heading(page)).toHaveText('Garanta sua vaga');
  expect(await page.evaluate(() => localStorage.getItem('vereda:registrations'))).toBeNull();
  for (const label of ['Nome', 'E-mail']) await expect(card(page).getByLabel(label)).toHaveValue('');
});

test('a second user who logs in gets none of the first one’s registration, chat or details', async ({
  page,
  context,
}) => {
  const [ana, bia] = [uniqueEmail(), uniqueEmail()];
  async function logIn(name, email) {
    const json = { name, email, password: 'uma senha bem longa' };
    const { access_token } = (await school.send('br', '/api/lms/auth/register', { json })).json();
    await context.addCookies([{ name: 'a_token', value: access_token, url: school.url('br') }]);
  }
  await logIn('Ana Lima', ana);
  await open(page, '/webinars/maratona');
  await expect(card(page).getByText(ana)).toBeVisible();
  await press(page, 'Inscrever-me grátis');
  await page.locator('.chat').scrollIntoViewIfNeeded();
  await page.getByLabel('Sua mensagem').fill('Um rascunho');
  await expect(page.getByText('Inscreva-se para escrever')).toBeHidden();

  await logIn('Bia Reis', bia);
  await open(await context.newPage(), '/cookie-policy');
  await page.bringToFront();
  await page.evaluate(() => document.dispatchEvent(new Event('visibilitychange')));
  await expect(page.getByLabel('Sua mensagem')).toBeHidden();
  await expect(card(page).getByText(bia)).toBeVisible();
  await expect(card(page).getByLabel('E-mail')).toHaveValue(bia);
});

test('an automatic webinar sends an attendee to its login link as it goes live', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 503/);
  await page.route('**/attendance', (route) => route.fulfill({ status: 503 }));
  const moveTo = await openOnClock(page, '/webinars/automatico');
  await hydrate(page);
  const failed = page.waitForResponse((reply) => 'x-attendee' in reply.request().headers());
  const email = await register(page);
  await expect(heading(page)).toHaveText('Sua vaga está garantida');
  await failed;
  await page.unroute('**/attendance');
  await moveTo(-9 * MINUTE);
  await expect(page).toHaveURL(`${service.origin}/room`);
  expect(serviceCalls.filter(({ path }) => path === '/login')).toEqual([
    { path: '/login', email, axlWebinarId: 'axl-7', country: 'br' },
  ]);
});

test('an opinion is checked and sent in place', async ({ page }) => {
  setClock(HOUR);
  await open(page, '/webinars/aberto');
  const form = page.locator('.event-opinion form');
  await form.getByLabel('Seu comentário').fill('Ótima aula');
  await expect(form).toHaveAttribute('novalidate');
  await form.getByRole('button').click();
  await expect(form.getByText('Digite seu e-mail')).toBeVisible();
  await form.getByLabel('E-mail').fill(uniqueEmail());
  await form.getByRole('button').click();
  await expect(page.locator('#thanks')).toBeVisible();
  expect((await school.admin('br', '/events/aberto/feedback')).json().data).toMatchObject([
    { comment: 'Ótima aula' },
  ]);
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('a refused form comes back filled in, and then goes through', async ({ page, expectedNoise }) => {
    expectedNoise.push(/status of 422/);
    setClock(HOUR);
    await open(page, '/webinars/maratona');
    await register(page, 'ana@gmial.com');
    await expect(page.getByText('Você quis dizer gmail.com?')).toBeVisible();
    await expect(page.locator('main label')).toHaveText(['Nome', 'E-mail']);
    await page.getByLabel('E-mail').fill('ana@gmail.com');
    await press(page, 'Inscrever-me grátis');
    await expect(heading(page)).toHaveText('Sua vaga está garantida');
    expect(await attendees('maratona', 'ana@gmail.com')).toMatchObject([{ name: 'Ana Lima' }]);

    await page.getByLabel('Seu comentário').fill('<b>Bom</b>');
    await page.locator('.event-opinion').getByLabel('E-mail').fill('ana@gmial.com');
    await press(page, 'Enviar minha opinião');
    await page.getByLabel('E-mail').fill('ana@gmail.com');
    await expect(page.getByLabel('Seu comentário')).toHaveValue('<b>Bom</b>');
    await press(page, 'Enviar minha opinião');
    await expect(page.locator('#thanks')).toBeVisible();
  });
});
