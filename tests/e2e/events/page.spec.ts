import { expect, fillLead, hydratedForm, uniqueEmail } from '../../support/browser.ts';
import {
  badge,
  card,
  heading,
  HOSTILE,
  open,
  openOnClock,
  school,
  serviceCalls,
  setClock,
  test,
  titles,
} from '../../support/event-site.ts';
import { HOUR, MINUTE } from '../../support/events.ts';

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

test('past its own end, an event says that it is over and offers its recording', async ({ page }) => {
  await page.setViewportSize({ width: 320, height: 640 });
  const moveTo = await openOnClock(page, '/webinars/aberto');
  await page.getByRole('timer').scrollIntoViewIfNeeded();
  await expect(page.getByRole('timer')).toContainText(/\d\dseg/);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(320);

  await moveTo(91 * MINUTE);
  await expect(badge(page)).toHaveText('Encerrado');
  await expect(heading(page)).toHaveText('Este evento já terminou');
  await expect(card(page).getByRole('link', { name: 'Ver a gravação' })).toBeVisible();
  await expect(page.getByText('A transmissão ainda não está disponível.')).toBeHidden();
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
