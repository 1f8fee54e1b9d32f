import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, onTestFinished, test } from 'vitest';
import { createLog } from '#src/server/log.ts';
import { startServer } from '#src/server/start.ts';
import {
  as,
  attendance,
  call,
  clock,
  enrol,
  sendNotices,
  inbox,
  inviteIn,
  listed,
  now,
  person,
  post,
  school,
  server,
  subjects,
  useEventSchool,
} from '../support/event-school.ts';
import {
  HOUR,
  MINUTE,
  personalLinkIn,
  schedule,
  START,
  twoDays,
  VENUE,
  writeEvent,
} from '../support/events.ts';
import { clientOf, mockService } from '../support/http.ts';
import { on, outsideCms, withFields } from '../support/outside-cms.ts';
import { editForTest, swap } from '../support/small-school.ts';

const EVENTS = {
  aberto: { schedule },
  lotado: { schedule, venue: VENUE, places: 12, registeredElsewhere: 2 },
  ultimo: { schedule, venue: VENUE, places: 1 },
  ampliado: { schedule, venue: VENUE, places: 1 },
  telefone: { schedule, showPhoneField: true },
  maratona: { schedule: twoDays },
  adiado: { schedule },
};

let crm;
const received = [];

useEventSchool(EVENTS, async () => {
  crm = await mockService(async (request, response) => {
    received.push({ path: request.url, ...Object.fromEntries(new URLSearchParams(await text(request))) });
    response.end();
  });
  school.set('br.yaml', {
    endpoints: { webinar: `${crm.origin}/webinar`, feedback: `${crm.origin}/feedback` },
  });
  writeEvent(school, 'marcado', { id: 100, schedule }, 'Vírgula, <b> & ponto; e vírgula');
});
afterAll(() => crm[Symbol.asyncDispose]());

async function secondServer() {
  const second = await startServer(school.workspace(), { port: 0, now, log: createLog('silent') });
  onTestFinished(second.stop);
  return second;
}

describe('registering', () => {
  test('mails an invite in UTC, the hour in the named zone, and a link for another device', async () => {
    const ana = await enrol('marcado');
    const [mail] = await inbox(ana);
    expect(mail.subject).toBe('Inscrição confirmada: Vírgula, <b> & ponto; e vírgula');
    expect(mail.html).toContain('Vírgula, &lt;b&gt; &amp; ponto');
    expect(mail.text).toMatch(/25 de março, 19:00 \(.*Brasília, GMT-3\)/);
    expect(inviteIn(mail)).toMatch(/DTSTART:20400325T220000Z\r\nDTEND:20400325T233000Z/);
    expect(inviteIn(mail)).toContain('SUMMARY:Vírgula\\, <b> & ponto\\; e vírgula');
    expect(inviteIn(mail)).not.toContain('attendee=');

    const [page, secret] = personalLinkIn(mail).split('#attendee=');
    expect(page).toBe(school.url('br', '/pt-br/webinars/marcado'));
    expect(await attendance('marcado', { secret })).toEqual({
      members: 1,
      attendee: { id: expect.any(String), status: 'registered', email: ana.email },
    });
    expect((await attendance('aberto', { secret })).attendee).toBeUndefined();
    expect(school.logLines.join()).not.toMatch(new RegExp(`${ana.email}|${secret}`));
  });

  test('takes names, addresses and phones as people type them, and tells the CRM', async () => {
    const typed = { name: " María José D'Ávila-Núñez ", email: ' Maria@Example.com ', utm_source: 'radio' };
    await enrol('telefone', person({ ...typed, phone: '021987650001' }));
    const stored = { name: "María José D'Ávila-Núñez", email: 'maria@example.com', phone: '+5521987650001' };
    expect((await listed('/telefone/attendees?email=MARIA@example.com')).data).toMatchObject([stored]);
    await inbox(stored);
    expect(received.filter(({ email }) => email === stored.email)).toMatchObject([
      { ...stored, path: '/webinar', event_slug: 'telefone', status: 'registered', utm_source: 'radio' },
    ]);
  });

  test('names each faulty field, and stores nothing', async () => {
    const before = await attendance('telefone');
    expect((await post('telefone', {})).json().error.fields).toEqual({
      name: 'Digite seu nome',
      email: 'Digite seu e-mail',
      phone: 'Digite seu número de telefone',
    });
    expect((await post('telefone', person({ phone: '(00) 00000-0000' }))).status).toBe(422);
    expect((await post('nenhum', person())).status).toBe(404);
    expect((await school.send('cl', '/api/events/aberto/registrations', { form: person() })).status).toBe(
      404,
    );
    expect(await attendance('telefone')).toEqual(before);
  });

  test.each([{}, { 'idempotency-key': 'one-tap' }])(
    'twice at once makes one attendee: %o',
    async (headers) => {
      const ana = person();
      const replies = await Promise.all([post('aberto', ana, headers), post('aberto', ana, headers)]);
      for (const reply of replies)
        expect((await attendance('aberto', reply.json().data)).attendee.email).toBe(ana.email);
      expect(await subjects(ana)).toEqual(['Inscrição confirmada']);
      expect((await post('aberto', person(), headers)).status).toBe(headers['idempotency-key'] ? 409 : 201);
    },
  );

  test('with an address that is already in gives no secret, and sends its owner the link again', async () => {
    const ana = await enrol('aberto');
    clock.time += HOUR;
    for (const name of ['Ana Lima', 'Outra Pessoa'])
      expect((await post('aberto', person({ name, email: ana.email }))).json().data).toEqual({
        status: 'registered',
      });
    expect(await inbox(ana)).toHaveLength(2);
    expect((await listed(`/aberto/attendees?email=${ana.email}`)).data).toMatchObject([{ name: 'Ana Lima' }]);
  });

  test('closes once the last topic has finished', async () => {
    clock.time = START + 27 * HOUR;
    expect((await post('maratona', person())).status).toBe(201);
    clock.time += 1;
    const refused = await post('maratona', person());
    expect([refused.status, refused.json().error.message]).toEqual([
      409,
      expect.stringContaining('inscrições foram encerradas'),
    ]);
  });

  test('while signed in makes the event the account’s own, on any device', async () => {
    const signUp = async ({ name, email }) => {
      const json = { name, email, password: 'uma senha bem longa', consent: 'on' };
      const { access_token } = (await school.send('br', '/api/lms/auth/register', { json })).json();
      return { authorization: `Bearer ${access_token}` };
    };
    const isMine = async (headers) =>
      (await school.send('br', '/api/lms/subscriptions/is-mine?webinarSlug=aberto', { headers })).json()
        .isMine;
    const access = (headers) => call('aberto', 'access', { method: 'POST', headers });

    const ana = person();
    const headers = await signUp(ana);
    expect(await isMine(headers)).toBe(false);
    await post('aberto', ana, headers);
    expect(await isMine(headers)).toBe(true);
    expect((await attendance('aberto', (await access(headers)).json().data)).attendee.email).toBe(ana.email);

    const openedLater = await signUp(await enrol('aberto'));
    expect([await isMine(openedLater), (await access(openedLater)).status]).toEqual([false, 404]);
  });
});

describe('places', () => {
  test('50 people at once, on two servers, get 10 places and 40 turns on the waiting list', async () => {
    const clients = [school, clientOf((await secondServer()).port)];
    const replies = await Promise.all(
      Array.from({ length: 50 }, (_, index) => post('lotado', person(), {}, clients[index % 2])),
    );
    const told = Object.groupBy(replies, (reply) => reply.json().data.status);
    expect([told.registered.length, told.waitlisted.length]).toEqual([10, 40]);
    expect((await listed('')).data.find(({ slug }) => slug === 'lotado')).toMatchObject({
      ...{ registered: 10, waitlisted: 40, cancelled: 0, members: 12 },
      places: { now: 0, total: 12 },
    });
    const lastPage = await listed('/lotado/attendees?status=waitlisted&limit=15&offset=30');
    expect([lastPage.data.length, lastPage.meta.total]).toEqual([10, 40]);
  });

  test('the last one is given once, and each cancellation promotes the first who waits', async () => {
    const pair = await Promise.all([enrol('ultimo'), enrol('ultimo')]);
    const {
      registered: [ana],
      waitlisted: [bia],
    } = Object.groupBy(pair, ({ status }) => status);
    const caio = await enrol('ultimo');
    const statuses = () =>
      Promise.all([ana, bia, caio].map(async (who) => (await attendance('ultimo', who)).attendee?.status));

    // A mail scanner's GET, and a POST with no secret.
    expect((await call('ultimo', 'cancellation', as(ana))).status).toBe(404);
    expect((await call('ultimo', 'cancellation', { method: 'POST' })).status).toBe(401);
    expect(await statuses()).toEqual(['registered', 'waitlisted', 'waitlisted']);

    await Promise.all([1, 2].map(() => call('ultimo', 'cancellation', { method: 'POST', ...as(ana) })));
    expect(await statuses()).toEqual(['cancelled', 'registered', 'waitlisted']);
    expect(await subjects(ana)).toEqual(['Inscrição cancelada', 'Inscrição confirmada']);
    expect(await subjects(bia)).toEqual(['Abriu uma vaga para você', 'Você está na lista de espera']);

    expect((await enrol('ultimo', person({ email: ana.email }))).status).toBe('waitlisted');
    const [{ id }] = (await listed('/ultimo/attendees?status=registered')).data;
    await school.admin('br', `/events/ultimo/attendees/${id}/cancel`, { method: 'POST' });
    expect(await statuses()).toEqual([undefined, 'cancelled', 'registered']);
  });

  test('those that an editor adds go to the waiting list first', async () => {
    const [, bia] = [await enrol('ampliado'), await enrol('ampliado'), await enrol('ampliado')];
    school.set('content/events/ampliado/event.yaml', { places: 2 });
    await school.snapshot('br');
    await sendNotices();
    expect((await attendance('ampliado', bia)).attendee.status).toBe('registered');
    expect((await listed('/ampliado')).data).toMatchObject({ registered: 2, waitlisted: 1 });
  });
});

describe('reminders', () => {
  const reminders = async (who) =>
    (await inbox(who)).map(({ subject }) => subject).filter((subject) => subject.startsWith('Falta pouco'));

  test('go out an hour before each topic, once, however many servers run', async () => {
    const [ana, gone] = [await enrol('maratona'), await enrol('maratona')];
    await call('maratona', 'cancellation', { method: 'POST', ...as(gone) });
    const { jobs } = (await secondServer()).services;

    const counts = [];
    for (const minutes of [-61, -60, -30, 23 * 60 - 1, 23 * 60, 24 * 60]) {
      clock.time = START + minutes * MINUTE;
      await sendNotices();
      await jobs.run('events-br');
      counts.push((await reminders(ana)).length);
    }
    expect(counts).toEqual([0, 1, 1, 1, 2, 2]);
    expect(await reminders(ana)).toEqual(['Falta pouco: Primeira noite', 'Falta pouco: Segunda noite']);
    expect(await reminders(gone)).toEqual([]);
  });

  test('follow a rescheduling, whose invite replaces the first', async () => {
    const ana = await enrol('adiado');
    clock.time = START - 2 * HOUR;
    school.edit('content/events/adiado/event.yaml', swap('25.03', '28.03'));
    await school.snapshot('br');
    for (clock.time of [START - 2 * HOUR, START - HOUR]) await sendNotices();

    const [first, second, ...others] = await inbox(ana);
    expect([second.subject, others]).toEqual(['A programação mudou: Evento adiado', []]);
    const [uid] = /UID:.+/.exec(inviteIn(first));
    expect(inviteIn(first)).toContain('SEQUENCE:0');
    for (const line of [uid, 'SEQUENCE:1', 'DTSTART:20400328T220000Z'])
      expect(inviteIn(second)).toContain(line);

    clock.time = START + 71 * HOUR;
    await sendNotices();
    expect(await reminders(ana)).toHaveLength(1);

    const queued = await server.services.db.selectFrom('outbox').selectAll().execute();
    const rowOf = ({ messageId }) => queued.find(({ id }) => messageId.includes(id));
    const rows = (await inbox(ana)).map(rowOf);
    expect(rows.map(({ channel }) => channel)).toEqual(['mail', 'bulk-mail', 'bulk-mail']);
    expect(rows.map(({ mail_kind }) => mail_kind).sort()).toEqual([
      'event.registered',
      'event.reminder',
      'event.rescheduled',
    ]);
  });
});

test('an opinion is stored once, and reaches staff and the feedback endpoint', async () => {
  const form = { email: 'opina@example.com', comment: 'Gostei.\n<b>Muito</b>' };
  for (const reply of await Promise.all([1, 2].map(() => call('aberto', 'feedback', { form }))))
    expect(reply.status).toBe(201);
  expect(await listed('/aberto/feedback')).toMatchObject({ data: [form], meta: { total: 1 } });
  await inbox(form);
  expect(received.filter(({ path }) => path === '/feedback')).toMatchObject([
    { ...form, event_slug: 'aberto' },
  ]);
  expect((await call('aberto', 'feedback', { form: {} })).json().error.fields).toEqual({
    comment: 'Digite seu comentário',
    email: 'Digite seu e-mail',
  });
});

test('an outside CMS may have no events, and a faulty one is refused by field', async () => {
  await using cms = await outsideCms(school);
  editForTest(school, 'br.yaml', (yaml) => `${yaml}api: { cms: "${cms.origin}/api/cms" }\n`);

  cms.behave = on('/event?', withFields({ promo: { saleSlug: '../x', title: 'Oferta' } }));
  await expect(school.snapshot('br')).rejects.toThrow(/promo\.saleSlug/);
  cms.behave = on('/events/', ({ response }) => void response.writeHead(404).end());
  expect((await school.snapshot('br')).events).toEqual([]);
});
