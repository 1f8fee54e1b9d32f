/** One Brazilian site whose events lie in 2040, on a server whose clock the tests set. */
import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { json } from 'node:stream/consumers';
import {
  expect,
  expectAccessible,
  fillLead,
  holdScripts,
  hydratedForm,
  test,
  uniqueEmail,
} from '../support/browser.ts';
import {
  HOUR,
  mailTo,
  MINUTE,
  personalLinkIn,
  schedule,
  START,
  twoDays,
  VENUE,
  writeEvent,
} from '../support/events.ts';
import { mockService } from '../support/http.ts';
import { createSchool } from '../support/school.ts';
import { staticHost } from '../support/static-host.ts';

test.describe.configure({ mode: 'default' });

const HOSTILE = '</script><img src=x onerror="window.broken=1">';
let school, service, ahead;
const serviceCalls = [];

test.beforeAll(async () => {
  test.setTimeout(180_000);
  service = await mockService(async (request, response) => {
    response.setHeader('Access-Control-Allow-Origin', '*').setHeader('Access-Control-Allow-Headers', '*');
    if (request.method === 'OPTIONS') return response.end();
    serviceCalls.push({ path: request.url, ...(request.method === 'POST' && (await json(request))) });
    if (request.method === 'POST')
      return response.end(JSON.stringify({ loginLink: `${service.origin}/room` }));
    response.setHeader('Content-Type', 'text/html').end('<h1>No ar</h1>');
  });
  school = await createSchool();
  school.set('br.yaml', { allowedOrigins: [service.origin], webinarLoginUrl: `${service.origin}/login` });
  rmSync(school.file('content/events'), { recursive: true });
  school.set('content/sales/career-week/sale.yaml', { endDate: '26.03.2040' });
  school.edit('content/directions.yaml', (yaml) =>
    yaml.replace(/^design:\n/m, '$&  eventMetaTitle: Aulas abertas de design\n'),
  );
  const promo = { sale: 'career-week', promoCode: 'AOVIVO' };
  const stream = `${service.origin}/stream`;
  const events = {
    maratona: { type: 'marathon', schedule: twoDays, stream, directions: 'data', registeredElsewhere: 1280 },
    aberto: { schedule, chat: false, promo },
    oficina: { type: 'workshop', schedule, venue: VENUE, places: 1, showPhoneField: true, chat: false },
    automatico: { schedule: [{ ...schedule[0], axlWebinarId: 'axl-7' }], chat: false },
  };
  Object.entries(events).forEach(([slug, facts], index) =>
    writeEvent(school, slug, { id: index + 1, ...facts }),
  );
  writeEvent(school, 'hostil', { id: 5, schedule, chat: false }, HOSTILE);
  const backToBack = [
    { id: 1, start: '29.04.2040 19:00', minutes: 60, stream },
    { id: 2, start: '29.04.2040 20:00', minutes: 240, stream: `${stream}/2` },
  ];
  writeEvent(school, 'seguido', { id: 6, schedule: backToBack, chat: false });
  for (let day = 10; day < 29; day++)
    writeEvent(
      school,
      `abril-${day}`,
      { id: day, schedule: [{ start: `${day}.04.2040 19:00` }] },
      `Reunião ${day}`,
    );
  await school.publish('br');
  await school.start({ now: () => new Date(Date.now() + ahead) });
});
test.beforeEach(() => setClock(-48 * HOUR));
test.afterAll(() => Promise.all([school, service].map((each) => each[Symbol.asyncDispose]())));

const setClock = (fromStart) => void (ahead = START + fromStart - Date.now());
const open = (page, path) => page.goto(school.url('br', `/pt-br${path}`));
const card = (page) => page.locator('#registration');
const heading = (page) => card(page).getByRole('heading');
const badge = (page) => page.locator('.event-hero .badges li:visible');
const titles = (page) => page.locator('[data-cards] h3');
const press = (page, name) => page.getByRole('button', { name }).click();
const attendees = async (slug, email) =>
  (await school.admin('br', `/events/${slug}/attendees?email=${email}`)).json().data;

/** The page's own clock is fourteen years behind throughout. It only measures how much time passes. */
async function openOnClock(page, path) {
  await page.clock.install();
  await Promise.all([page.waitForResponse('**/api/time'), open(page, path)]);
  await page.clock.runFor(1000);
  return async (fromStart) => {
    const before = ahead;
    setClock(fromStart);
    await page.clock.fastForward(ahead - before);
  };
}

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

test('an open page moves from countdown to live to finished, on the server’s clock', async ({ page }) => {
  const moveTo = await openOnClock(page, '/webinars/maratona');
  const countdown = page.getByRole('timer');
  const topicBadges = page.locator('.event-schedule .badges li:visible');
  const opinion = page.getByRole('heading', { name: 'O que você achou?' });
  await countdown.scrollIntoViewIfNeeded();
  await moveTo(-26 * HOUR - 30 * MINUTE);
  await expect(countdown).toContainText(/25 de março, 19:00\s*01dias02horas(29|30)min/);
  await expect(page.locator('back-to-top')).toHaveCount(0);

  await moveTo(-11 * MINUTE);
  await expect(countdown).toContainText(/00horas1[01]min/);
  await expect(badge(page)).toHaveText('Grátis');
  await expect(opinion).toBeHidden();

  await moveTo(-9 * MINUTE);
  await expect(badge(page)).toHaveText('Ao vivo');
  await expect(countdown).toBeHidden();
  await expect(opinion).toBeVisible();
  expect(serviceCalls).toEqual([]);
  await page.locator('#stream').getByRole('link').click();
  await expect(page.frameLocator('#stream iframe').getByRole('heading')).toHaveText('No ar');

  await moveTo(3 * HOUR + MINUTE);
  await expect(badge(page)).toHaveText('Em andamento');
  await expect(countdown).toContainText('Próximo encontro: segunda-feira, 26 de março, 19:00');
  await expect(page.locator('iframe')).toHaveCount(0);

  await moveTo(24 * HOUR);
  await expect(topicBadges).toHaveText(['Encerrado', 'Ao vivo']);
  await expect(heading(page)).toHaveText('Garanta sua vaga');

  await moveTo(27 * HOUR + MINUTE);
  await expect(badge(page)).toHaveText('Encerrado');
  await expect(heading(page)).toHaveText('Este evento já terminou');
  await expect(page.locator('.chat')).toBeVisible();

  await moveTo(54 * HOUR + MINUTE);
  await expect(page.locator('.chat')).toBeHidden();
});

test('a stream runs to its topic’s end, and a live event without one says so', async ({ page }) => {
  const first = 35 * 24 * HOUR;
  const moveTo = await openOnClock(page, '/webinars/seguido');
  const streams = page.locator('.event-stream:visible');
  for (const [minutes, count] of [
    [49, 1],
    [55, 2],
    [61, 1],
    [295, 1],
    [301, 0],
  ]) {
    await moveTo(first + minutes * MINUTE);
    await expect(streams).toHaveCount(count);
  }

  setClock(MINUTE);
  await open(page, '/webinars/aberto');
  await expect(page.getByText('A transmissão ainda não está disponível.')).toBeVisible();
  await Promise.all([page.waitForEvent('load'), page.getByRole('link', { name: 'Recarregar' }).click()]);
});

test('a registration that one tab forgets does not return from another', async ({ page, context }) => {
  await open(page, '/webinars/hostil');
  await hydrate(page);
  const email = await register(page);
  const other = await context.newPage();
  await open(other, '/webinars/hostil');
  await expect(card(other).getByText(email)).toBeVisible();
  await press(page, 'Usar outro e-mail');
  await expect(heading(other)).toHaveText('Garanta sua vaga');
});

test('times name the country’s zone, and add the visitor’s where it differs', async ({ browser }) => {
  for (const [timezoneId, local] of [
    ['America/Recife', ''],
    ['Asia/Tokyo', 'No seu horário: 26.03, 07:00'],
  ]) {
    await using page = await browser.newPage({ timezoneId });
    await open(page, '/webinars/aberto');
    await expect(page.locator('.event-facts')).toContainText(/25 de março, 19:00.*Brasília, GMT-3/);
    await expect(page.locator('local-time')).toHaveText([local, local]);
  }
});

test('a visitor registers, invites a friend, is remembered, and moves to another device', async ({
  page,
  context,
  browser,
}) => {
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await open(page, '/eventos/aberto?utm_source=radio');
  await hydrate(page);
  await press(page, 'Inscrever-me grátis');
  await expect(card(page).getByText('Digite seu nome')).toBeVisible();
  const email = await register(page);
  await expect(page.locator('#registered')).toBeFocused();
  await expect(page.locator('[data-members]')).toHaveText('1');
  await expect(page.getByRole('timer')).toBeVisible();
  await expectAccessible(page);

  await page.getByRole('link', { name: 'Convidar um amigo' }).click();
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

  await expect.poll(() => mailTo(school.workspace(), email)).toHaveLength(1);
  await using laptop = await browser.newPage();
  await laptop.goto(personalLinkIn((await mailTo(school.workspace(), email))[0]));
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
  await register(second, uniqueEmail(), '21987650002');
  await expect(heading(second)).toHaveText('Você está na lista de espera');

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
  await expect(heading(page)).toHaveText('Garanta sua vaga');
  await page.reload();
  await expect(page.getByText('Não vai poder participar?')).toBeVisible();

  await press(page, 'Usar outro e-mail');
  const otherEmail = await register(page);
  await expect(page.locator('[data-address]')).toContainText(otherEmail);

  await page.locator('button[aria-label=Sair]').first().dispatchEvent('click');
  await expect(heading(page)).toHaveText('Garanta sua vaga');
  expect(await page.evaluate(() => localStorage.getItem('vereda:registrations'))).toBeNull();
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

test('the promo block leads to the event’s sale and its thank-you page, until the sale ends', async ({
  page,
}) => {
  const sale = '/pt-br/webinars/aberto/temporada-da-carreira';
  await open(page, '/webinars/aberto');
  await expect(page.getByText('Cupom: AOVIVO')).toBeVisible();
  await page.getByRole('link', { name: 'Ver a oferta' }).click();
  const form = await hydratedForm(page);
  await fillLead(form, { email: uniqueEmail(), phone: '21987650001' });
  await form.getByRole('button').click();
  await expect(page).toHaveURL(school.url('br', `${sale}/thankyou?sale=temporada-da-carreira`));

  setClock(30 * HOUR);
  await open(page, '/webinars/aberto');
  await expect(page.getByText('Cupom: AOVIVO')).toBeHidden();
  expect((await school.send('br', sale)).status).toBe(302);
});

test('a list filters in place, and reorders itself as events finish', async ({ page }) => {
  setClock(2 * HOUR);
  const moveTo = await openOnClock(page, '/webinars?utm_source=x');
  await expect(titles(page).first()).toHaveText('Evento maratona');
  await page.getByLabel('Situação').selectOption('finished');
  await expect(page.getByRole('heading', { name: 'Não há eventos com esses filtros' })).toBeVisible();
  await moveTo(4 * HOUR);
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
  await expect(badge(page)).toHaveText('Encerrado');
});

test('an event describes itself in JSON-LD, and its text stays text', async ({ page }) => {
  const described = async (path) => {
    await open(page, path);
    const scripts = await page.locator('script[type="application/ld+json"]').allTextContents();
    return scripts.map((text) => JSON.parse(text)).find((thing) => thing['@type'] === 'Event');
  };
  expect(await described('/webinars/oficina')).toMatchObject({
    url: school.url('br', '/pt-br/eventos/oficina'),
    startDate: '2040-03-25T19:00:00-03:00',
    location: { '@type': 'Place', address: { addressLocality: 'Recife' } },
  });
  expect((await described('/webinars/hostil')).name).toBe(HOSTILE);
  await expect(page.locator('h1')).toHaveText(HOSTILE);
  await open(page, '/webinars?q=onerror');
  await expect(titles(page)).toHaveText([HOSTILE]);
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
