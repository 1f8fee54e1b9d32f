import { once } from 'node:events';
import { createServer } from 'node:http';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { join, press, topDialog } from '../support/back-office.ts';
import { chatOf, fillRoom, numbered, setHidden } from '../support/chat.ts';
import { HOUR, writeEvent } from '../support/events.ts';
import { createSmallSchool } from '../support/small-school.ts';

test.describe.configure({ mode: 'default' });

const ROOMS = 10;
const NETWORK_NOISE = /Failed to load resource|EventSource/;
let school, server, room, slug;
let eventId = 1000;

test.beforeAll(async () => {
  test.setTimeout(200_000);
  school = await createSmallSchool();
  const schedule = [{ start: new Date(Date.now() - HOUR).toISOString(), minutes: 180 }];
  for (let id = eventId + 1; id <= eventId + ROOMS; id++) writeEvent(school, `sala-${id}`, { id, schedule });
  await school.publish('br');
  server = await school.start();
});
test.beforeEach(() => {
  slug = `sala-${++eventId}`;
  room = chatOf(school, slug);
});
test.afterAll(() => school[Symbol.asyncDispose]());

/** Opens the room's page at its chat. With a name, as an attendee who registered earlier. */
async function visit(page, name) {
  if (name) {
    const stored = JSON.stringify({ [slug]: { status: 'registered', secret: await room.register(name) } });
    await page.addInitScript((value) => localStorage.setItem('vereda:registrations', value), stored);
  }
  await page.goto(school.url('br', `/pt-br/webinars/${slug}`));
  const chat = page.getByRole('region', { name: 'Chat' });
  await chat.scrollIntoViewIfNeeded();
  await expect(chat).toContainText('assistindo');

  const field = chat.getByRole('textbox', { name: 'Sua mensagem' });
  const list = chat.getByRole('log');
  const send = (text) => field.fill(text).then(() => field.press('Enter'));
  return { chat, field, list, send, texts: list.locator('.chat-message > bdi') };
}

const watching = async () => (await room.admin('')).json().data.watching;

test('two browsers miss and repeat nothing through a restart', async ({ page, browser, expectedNoise }) => {
  // The form below the chat may ask for its script while the server is away.
  expectedNoise.push(NETWORK_NOISE, /Error hydrating/);
  await using otherBrowser = await browser.newContext();
  const ana = await visit(page, 'Ana Lima');
  const beto = await visit(await otherBrowser.newPage(), 'Beto Reis');
  await ana.send('Oi, <b>Beto</b>');
  await expect(beto.list).toContainText('Ana L. Oi, <b>Beto</b>');
  await expect(beto.field).toBeVisible();

  await school.stop();
  const proxy = createServer((_, response) => response.writeHead(502, { connection: 'close' }).end());
  await once(proxy.listen(school.port, '127.0.0.1'), 'listening');
  await page.waitForResponse((response) => response.url().includes('/chat') && response.status() === 502);
  await expect(ana.chat.getByRole('status')).toHaveText('Reconectando…');
  await beto.send('Caiu?');
  await expect(beto.chat.getByRole('alert')).toContainText('não foi enviada');
  proxy.close().closeAllConnections();

  let lag = 5000;
  server = await school.start({ now: () => new Date(Date.now() - lag) });
  // More than a newcomer's history, so only resuming brings them all. Dated earlier, they leave the room's rate free.
  await fillRoom(server, eventId, numbered(60));
  lag = 0;
  await beto.field.press('Enter');
  await expect(beto.field).toHaveValue('');
  await ana.send('Voltou');
  for (const { texts } of [ana, beto]) {
    await expect(texts).toHaveText(['Oi, <b>Beto</b>', ...numbered(60), 'Caiu?', 'Voltou'], {
      timeout: 30_000,
    });
  }
});

test('the chat loads nothing until it is near, and a reader gets no form', async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 400 });
  const requests = [];
  page.on('request', (request) => requests.push(request.url()));
  const counted = page.waitForResponse(/\/attendance/);
  await page.goto(school.url('br', `/pt-br/webinars/${slug}`));
  await counted;
  expect(requests.filter((url) => /\/chat\b/i.test(url))).toEqual([]);

  await visit(page);
  await expect(page.getByRole('link', { name: 'Inscreva-se para escrever' })).toBeVisible();
  expect(requests.filter((url) => /\/(Composer|forms)\./.test(url))).toEqual([]);
});

test('the chat goes on without a form that failed to load, which a reload brings', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 502/);
  await page.route(/\/Composer\.|robots\.txt/, (route) => route.fulfill({ status: 502 }));
  const { chat, field, texts } = await visit(page, 'Ana Lima');
  await expect(chat.getByRole('alert')).toContainText('Não conseguimos carregar o formulário');
  await room.announce('Ainda aqui');
  await expect(texts).toHaveText(['Ainda aqui']);

  await page.unrouteAll();
  await Promise.all([page.waitForEvent('load'), chat.getByRole('button', { name: 'Recarregar' }).click()]);
  await chat.scrollIntoViewIfNeeded();
  await expect(field).toBeVisible();
});

test('a message shows its time on the reader’s own 24-hour clock', async ({ browser }) => {
  const timeZone = 'Asia/Kathmandu';
  await using abroad = await browser.newContext({ timezoneId: timeZone, locale: 'en-US' });
  const { at } = await room.announce('Olá');
  const { list } = await visit(await abroad.newPage());
  await expect(list.locator('time')).toHaveText(
    new Date(at).toLocaleTimeString('pt-BR', { timeStyle: 'short', timeZone }),
  );
});

test('a hidden tab closes its stream, and catches up on return', async ({ page }) => {
  await room.announce('Antes');
  const { texts } = await visit(page);

  await setHidden(page, true);
  await expect.poll(watching).toBe(0);
  await room.announce('Durante');
  await setHidden(page, false);
  await expect(texts).toHaveText(['Antes', 'Durante']);
});

test('a busy room keeps a short list, and holds still while older messages are read', async ({ page }) => {
  const { chat, list, texts } = await visit(page);
  await fillRoom(server, eventId, numbered(200));
  await expect(texts).toHaveText(numbered(150, 51));
  await expect(texts.last()).toBeInViewport();

  const older = list.getByText('#120', { exact: true });
  await older.scrollIntoViewIfNeeded();
  await expect(chat.getByRole('button', { name: 'Ir para as mais recentes' })).toBeVisible();
  const place = await older.boundingBox();
  await fillRoom(server, eventId, numbered(200, 201));
  await room.admin('/messages/200', { method: 'DELETE' });
  await expect(texts).toHaveCount(149);
  expect((await older.boundingBox()).y).toBeCloseTo(place.y, -0.5);

  await chat.getByRole('button', { name: '200 mensagens novas' }).click();
  await expect(texts).toHaveText(numbered(150, 251));
  await expect(texts.last()).toBeInViewport();
});

test('a message whose answer is lost is sent again without appearing twice', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(NETWORK_NOISE);
  const { chat, field, send, texts } = await visit(page, 'Ana Lima');
  const loseAnswer = async (route) => {
    const headers = route.request().headers();
    await school.send('br', room.path, { json: route.request().postDataJSON(), headers });
    await route.abort();
  };
  await page.route(`**${room.path}`, loseAnswer, { times: 1 });
  await send('Uma vez');
  await expect(chat.getByRole('alert')).toContainText('não foi enviada');

  // What is typed while the answer is on its way stays.
  await page.route(`**${room.path}`, (route) => field.fill('Uma vez e outra').then(() => route.continue()), {
    times: 1,
  });
  await field.press('Enter');
  await expect(field).toHaveValue('e outra');
  await field.press('Enter');
  await expect(texts).toHaveText(['Uma vez', 'e outra']);
});

test('attendees see the pin, slow mode, a deletion and a mute', async ({ page, expectedNoise }) => {
  expectedNoise.push(/status of (429|403)/);
  const { chat, field, send, texts } = await visit(page, 'Ana Lima');
  const { id } = await room.announce('Material: https://example.com/aula.');
  await room.configure({ pinnedId: id, slowSeconds: 600 });
  await expect(chat.getByRole('note').getByRole('link')).toHaveAttribute('href', 'https://example.com/aula');
  await expect(field).toHaveAccessibleDescription(/Modo lento: uma mensagem a cada 600 s/);

  await send('Compre em https://example.com/spam');
  await expect(texts).toHaveCount(2);
  await expect(texts.last().getByRole('link')).toHaveCount(0);
  await send('De novo');
  await expect(chat.getByRole('alert')).toHaveText(/Aguarde \d+ s/);
  await expectAccessible(page);

  const [{ attendeeId }] = (await room.admin('/messages')).json().data;
  await room.admin(`/mutes/${attendeeId}?deleteMessages=true`, { method: 'PUT' });
  await expect(texts).toHaveCount(1);
  await field.press('Enter');
  await expect(chat.getByRole('alert')).toHaveText('Você não pode mais escrever neste chat.');
});

test('a screen reader hears a summary, and a stream gone silent is replaced', async ({ page }) => {
  await page.clock.install();
  const { chat, list, texts } = await visit(page);
  await page.clock.pauseAt((await page.evaluate(() => Date.now())) + 3000);
  const heardAfter = async (messages) => {
    await fillRoom(server, eventId, messages);
    await expect
      .poll(() => page.clock.runFor(200).then(() => texts.allTextContents()))
      .toContain(messages.at(-1));
    await page.clock.runFor(5000);
    return chat.locator('[aria-live=polite]');
  };

  await expect(await heardAfter(['Longe do chat'])).toHaveText('');
  await list.focus();
  await expect(await heardAfter(['Boa noite'])).toHaveText('Rita: Boa noite');
  await expect(await heardAfter(numbered(12))).toHaveText('12 mensagens novas');

  const resumed = page.waitForRequest(/chat\?after=14$/);
  await page.clock.runFor(33_000);
  await resumed;
});

test.describe('with a mouse', () => {
  test.use({ hasTouch: false });

  test('the moderator’s list holds still under the pointer, and the dialog quotes the message', async ({
    page,
  }) => {
    await room.post(await room.register('Beto Reis'), 'Compre seguidores');
    await join(page, 'manager', school);
    await page.setViewportSize({ width: 1280, height: 900 });
    await page.goto(school.url('br', `/admin#events/${slug}/chat`));
    const mute = page.getByRole('button', { name: 'Silenciar' });
    await mute.hover();
    const { x, y, width, height } = await mute.boundingBox();
    await room.post(await room.register(), 'Uma pergunta');
    await expect(page.getByRole('button', { name: 'Ver as mais recentes (1)' })).toBeEnabled();

    await page.mouse.click(x + width / 2, y + height / 2);
    await expect(topDialog(page).locator('blockquote')).toContainText(/Compre seguidores\s*Beto R\./);
    await press(topDialog(page), 'Silenciar');
    await expect(page.getByRole('row', { name: 'Compre seguidores' })).toContainText('Apagada');
    await page.mouse.move(0, 0);
    await expect(page.getByRole('row', { name: 'Uma pergunta' })).toBeVisible();
  });
});
