import { beforeEach, describe, expect, onTestFinished, test } from 'vitest';
import { createLog } from '#src/server/log.ts';
import { startServer } from '#src/server/start.ts';
import { chatOf } from '../support/chat.ts';
import { HOUR, MINUTE, schedule, START, twoDays, VENUE, writeEvent } from '../support/events.ts';
import { clientOf } from '../support/http.ts';
import { uniqueEmail } from '../support/leads.ts';
import { DAY, FREE, LETTERING, openShop, SOLD_OUT, SPEAKING } from '../support/shop.ts';

const EVENTS = {
  maratona: { schedule: twoDays },
  'dois-servidores': { schedule },
  'sem-chat': { schedule, chat: false },
  presencial: { schedule, venue: VENUE, places: 10 },
  oferta: { schedule },
  recusas: { schedule },
  funil: { schedule },
};
const shop = await openShop({
  prepare: (school) =>
    Object.entries(EVENTS).forEach(([slug, facts], index) =>
      writeEvent(school, slug, { id: 201 + index, ...facts }),
    ),
});
const { school, services, staff } = shop;

const at = (minutes) => void (shop.clock.ahead = START + minutes * MINUTE - Date.now());
beforeEach(() => at(-60));

const admin = (path, method, json) => school.admin('br', `/events/${path}`, { method, json });
const write = (server = { services }) => server.services.jobs.run('attendance');

async function enrol(slug, name = 'Ana Lima') {
  const form = { name, email: uniqueEmail(), consent: 'on' };
  const { secret } = (await school.send('br', `/api/events/${slug}/registrations`, { form })).json().data;
  const headers = { 'x-attendee': secret };
  const { attendee } = (await school.send('br', `/api/events/${slug}/attendance`, { headers })).json().data;
  const listed = async () => (await staff(`/events/${slug}/attendees?email=${form.email}`))[0];
  return { ...attendee, slug, headers, listed, minutes: async () => (await listed()).minutesPresent };
}

/** `leave` resolves once the server has seen them go. */
async function watch({ slug, id = '' }, { stream = 'chat', server = { services, port: school.port } } = {}) {
  const reader = await chatOf(clientOf(server.port), slug).read({ stream, query: `?attendee=${id}` });
  const leave = async () => {
    if (reader.response.destroyed) return;
    const before = server.services.chat.streams;
    reader.response.destroy();
    await expect.poll(() => server.services.chat.streams).toBeLessThan(before);
  };
  reader.response.on('error', () => undefined);
  onTestFinished(leave);
  const offer = () => reader.events.findLast(({ settings }) => settings).settings.offer;
  return Object.assign(reader, { leave, offer });
}

async function secondServer() {
  const server = await startServer(school.workspace(), {
    port: 0,
    now: services.now,
    log: createLog('silent'),
  });
  let stopping;
  const stop = () => (stopping ??= server.stop());
  onTestFinished(stop);
  return { ...server, stop };
}

describe('attendance', () => {
  test('counts only while a topic is live, once for two tabs, and through a short break', async () => {
    const [ana, early] = [await enrol('maratona'), await enrol('maratona')];
    const [first, gone] = [await watch(ana), await watch(early)];
    at(-11);
    await gone.leave();
    await write();
    expect((await ana.listed()).cameAt).toBeNull();

    at(5);
    const second = await watch(ana, { stream: 'live' });
    at(20);
    await write();
    expect(await ana.listed()).toMatchObject({ minutesPresent: 30, sawOfferAt: null });
    await first.leave();
    await second.leave();

    // Three reconnections of 24 seconds each, then ten minutes away.
    for (const minute of [20, 21, 22]) {
      at(minute + 0.4);
      const again = await watch(ana);
      at(minute + 1);
      await again.leave();
    }
    at(33);
    await watch(ana);
    at(12 * 60);
    await write();
    expect(await ana.minutes()).toBe(33 + 57);
    at(24 * 60 + 5);
    await write();
    expect(await ana.minutes()).toBe(33 + 57 + 15);
    expect(await early.listed()).toMatchObject({ cameAt: null, minutesPresent: 0 });

    const [registration] = (await staff('/people/export', { email: ana.email })).registrations;
    expect(registration).toMatchObject({ came_at: '2040-03-25T21:50:00.001Z', presence: { length: 3 } });
    expect(registration.seconds_present).toBeCloseTo(105 * 60, -1.5);
  });

  test('two servers count a moment once in whatever order they write, and one that stops loses nothing', async () => {
    const ana = await enrol('dois-servidores');
    const other = await secondServer();
    at(0);
    const laptop = await watch(ana);
    at(10);
    await watch(ana, { server: other });
    at(20);
    await laptop.leave();
    await write(other);
    expect(await ana.minutes()).toBe(10);
    await Promise.all([write(), write(other)]);
    expect(await ana.minutes()).toBe(20);

    // All that a kill would lose: a stream that stays open is written each minute.
    at(21.1);
    await write(other);
    expect(await ana.minutes()).toBe(21);
    at(21.9);
    await other.stop();
    expect(await ana.minutes()).toBe(22);
  });

  test('needs no chat, counts a leave for a room elsewhere, and takes no one else’s id', async () => {
    const [ana, beto, cancelled] = [
      await enrol('sem-chat'),
      await enrol('sem-chat'),
      await enrol('sem-chat'),
    ];
    const stranger = await enrol('maratona');
    const post = (path, { headers }) =>
      school.send('br', `/api/events/sem-chat/${path}`, { method: 'POST', headers });
    await post('cancellation', cancelled);
    at(0);
    for (const { id } of [ana, cancelled, stranger, { id: crypto.randomUUID() }])
      await watch({ slug: 'sem-chat', id }, { stream: 'live' });
    expect([(await post('arrival', beto)).status, (await post('arrival', stranger)).status]).toEqual([
      204, 401,
    ]);
    expect((await school.send('br', '/api/events/sem-chat/live?attendee=ana')).status).toBe(422);
    at(40);
    await write();

    expect(await staff('/events/sem-chat/attendees?came=true')).toMatchObject([
      { email: ana.email, minutesPresent: 40 },
      { email: beto.email, minutesPresent: 0 },
    ]);
    expect((await stranger.listed()).cameAt).toBeNull();
    expect((await admin(`sem-chat/attendees/${ana.id}`, 'PATCH', { came: false })).status).toBe(409);

    const sheet = (await admin('sem-chat/attendees.csv?status=registered')).text.trim().split('\r\n');
    expect(sheet.map((row) => row.split(';').slice(-3).join())).toEqual([
      'Compareceu,Minutos,Viu a oferta',
      'Sim,40,Não',
      'Sim,,Não',
    ]);
    expect((await admin('sem-chat/attendees.csv?language=es-mx')).text).toMatch(/Nombre,.*,Asistió,/);
    expect((await admin('sem-chat/attendees.csv?language=fr')).status).toBe(422);
  });

  test('at a venue, staff tick who came, and opening the page is not coming', async () => {
    const ana = await enrol('presencial');
    at(0);
    await watch(ana);
    at(30);
    await write();
    expect((await ana.listed()).cameAt).toBeNull();

    at(3 * 24 * 60);
    const tick = (came, id = ana.id) => admin(`presencial/attendees/${id}`, 'PATCH', { came });
    expect((await tick(true)).json().data.cameAt).toBe('2040-03-25T23:30:00.000Z');
    expect(await staff('/events/presencial/funnel')).toMatchObject({ registered: 1, came: 1 });
    expect((await tick(false)).json().data.cameAt).toBeNull();
    expect([(await tick('sim')).status, (await tick(true, 'nobody')).status]).toEqual([422, 404]);
  });
});

describe('an offer', () => {
  test('reaches readers, viewers, late joiners and another server, at the checkout’s price', async () => {
    const [ana, left, late] = [await enrol('oferta'), await enrol('oferta'), await enrol('oferta')];
    const promoCode = await shop.newCode({ percent: 25 });
    const other = await secondServer();
    const chat = chatOf(school, 'oferta');
    at(0);
    const [reader, away] = [await watch(ana), await watch(left)];
    const viewer = await watch({ slug: 'oferta' }, { stream: 'live', server: other });
    await chat.announce('Boa noite');
    at(80);
    await away.leave();

    // The talk has run over by ten minutes.
    at(100);
    const choice = { courseId: LETTERING, promoCode: ` ${promoCode.toLowerCase()} `, text: 'Só <b>hoje</b>' };
    await Promise.all([1, 2].map(() => admin('oferta/offer', 'PUT', { ...choice, total: 1 })));
    await chat.configure({ slowSeconds: 5 });
    // SQLite has no notifications between servers.
    await other.services.jobs.run('chat heartbeat');
    const { total, instalment } = await shop.cart({ items: [LETTERING], promoCode });
    const shown = { promoCode, text: 'Só <b>hoje</b>', listPrice: 106_800, total, instalment };
    const resumed = await chat.read({ query: `?after=${away.lastId}` });
    for (const each of [reader, viewer, await watch(late), await watch(late, { stream: 'live' })])
      await expect.poll(each.offer).toMatchObject(shown);
    expect(resumed.last('settings').settings.offer).toEqual(reader.offer());
    resumed.response.destroy();
    expect(total).toBe(80_100);
    expect(reader.offer().url).toMatch(new RegExp(`/pt-br/.+\\?comprar&cupom=${promoCode}$`));
    expect(new Set(reader.events.flatMap(({ settings }) => settings?.offer?.id ?? [])).size).toBe(1);
    expect(viewer.texts()).toEqual([]);

    await write();
    const saw = await Promise.all(
      [ana, left, late].map(async ({ listed }) => Boolean((await listed()).sawOfferAt)),
    );
    expect(saw).toEqual([true, false, false]);

    at(101);
    expect((await admin('oferta/offer', 'DELETE')).status).toBe(204);
    await expect.poll(reader.offer).toBeUndefined();
    at(102);
    await watch(left);
    await write();
    expect((await left.listed()).sawOfferAt).toBeNull();
  });

  test('is refused with the cause, and comes down when its code or the broadcast ends', async () => {
    const show = (choice) => admin('recusas/offer', 'PUT', { courseId: LETTERING, ...choice });
    const cause = async (choice) => (await show(choice)).json().error.fields;
    expect((await show()).status).toBe(409);
    expect((await admin('recusas/offer/preview', 'POST', { courseId: LETTERING })).json().data.total).toBe(
      106_800,
    );

    at(0);
    for (const courseId of [FREE, SOLD_OUT, 999_999])
      expect((await cause({ courseId })).courseId).toMatch(/não está à venda/);
    expect(await cause({ promoCode: 'NADA' })).toEqual({ promoCode: 'Cupom não encontrado.' });
    const forAnother = await shop.newCode({ percent: 10, courseIds: [SPEAKING] });
    expect((await cause({ promoCode: forAnother })).promoCode).toMatch(/não é válido para o curso/);
    expect(Object.keys(await cause({ text: 'x'.repeat(101) }))).toEqual(['text']);

    const reader = await watch({ slug: 'recusas' }, { stream: 'live' });
    const review = () => services.jobs.run('live offers').then(() => staff('/events/recusas/offer'));
    const promoCode = await shop.newCode({ freeCourseId: SPEAKING });
    await show({ promoCode });
    expect((await review()).shown).toMatchObject({ total: 106_800, gift: expect.any(String) });
    await school.admin('br', `/promo-codes/${promoCode}`, { method: 'PATCH', json: { active: false } });
    expect((await review()).last.ending).toBe('code');
    await expect.poll(reader.offer).toBeUndefined();

    await show();
    await expect.poll(reader.offer).toMatchObject({ promoCode: '' });
    at(181);
    expect(await review()).toMatchObject({ isOnAir: false, last: { ending: 'offAir' } });
    await expect.poll(reader.offer).toBeUndefined();
  });
});

test('the funnel counts people, and the money that they paid in its window and did not get back', async () => {
  const names = ['saw', 'twin', 'came', 'absent', 'early', 'late', 'refunded', 'free'];
  const who = {};
  for (const name of names) who[name] = await enrol('funil');
  const buy = async (email, fields) => {
    const order = await shop.placed({ email, ...fields });
    if (order.total) await shop.pay(order.payUrl);
    return shop.detail(order.id);
  };
  const refund = ({ payments }, amount) => staff(`/payments/${payments[0].id}/refunds`, { amount });
  await buy(who.early.email);

  at(0);
  const came = await watch(who.came);
  for (const each of [who.saw, who.twin]) await watch(each);
  at(10);
  await came.leave();
  at(11);
  await admin('funil/offer', 'PUT', { courseId: LETTERING });
  await write();

  // One person registered twice, and bought under a third address.
  const third = uniqueEmail();
  await refund(await buy(third), 6800);
  await services.jobs.run('gather-people');
  const addresses = services.db.selectFrom('person_addresses').select('person_id');
  const person = await addresses.where('email', '=', who.saw.email).executeTakeFirstOrThrow();
  await services.db
    .updateTable('person_addresses')
    .set(person)
    .where('email', 'in', [who.twin.email, third])
    .execute();

  const inParts = await staff('/offers', {
    name: 'Ana',
    email: who.came.email,
    courseIds: [SPEAKING],
    total: 60_000,
    parts: 3,
  });
  await shop.pay((await shop.detail(inParts.id)).parts[0].payUrl);
  await refund(await buy(who.refunded.email));
  await buy(who.free.email, { promoCode: await shop.newCode({ percent: 100 }) });
  await buy(uniqueEmail());
  at((14 * DAY + HOUR) / MINUTE);
  await buy(who.absent.email, { items: [SPEAKING] });
  at((14 * DAY + 2 * HOUR) / MINUTE);
  await buy(who.late.email);

  expect(await staff('/events/funil/funnel')).toEqual({
    ...{ registered: 7, came: 2, sawOffer: 1, paid: 3, cameAndPaid: 2, sawOfferAndPaid: 1 },
    revenue: 100_000 + 20_000 + 82_800,
    window: { from: '2040-03-25T21:50:00.001Z', until: '2040-04-08T23:30:00.000Z' },
  });
});
