import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { CompiledQuery } from 'kysely';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { readCheckoutLink } from '#src/domain/checkout-link.ts';
import { FOLLOW_UP_KINDS } from '#src/domain/follow-ups.ts';
import { restoreBackup } from '#src/server/backup/restore.ts';
import { takeBackup } from '#src/server/backup/take.ts';
import { recoveredIn } from '#src/server/follow-ups/results.ts';
import { queueFollowUps } from '#src/server/follow-ups/send.ts';
import { packagePath } from '#src/settings/paths.ts';
import { writeEvent } from '../support/events.ts';
import { uniqueEmail } from '../support/leads.ts';
import { applyForLoan } from '../support/loans.ts';
import { keptMail } from '../support/mailbox.ts';
import { MERCADO_PAGO_KEYS, mockMercadoPago } from '../support/mercado-pago.ts';
import { IS_POSTGRES } from '../support/postgres.ts';
import { ANALYST, LETTERING, SQL } from '../support/shop.ts';
import { createSmallSchool, editForTest } from '../support/small-school.ts';
import { newMember } from '../support/staff.ts';

const AGREED = { consent: 'on', consent_shown: 'box' };
const ABANDONED = 'Sua matrícula ficou pela metade';
const EVENTS = { gravado: 901, semgravacao: 902, semlista: 903 };

let school, services, provider, time, defaults;
/** Sets the clock, on São Paulo's in 2040. Each test has days of its own. */
const at = (moment) => void (time = new Date(`2040-${moment.replace(' ', 'T')}:00-03:00`));
const start = async () => ({ services } = await school.start({ now: () => time }));
const staff = async (path, json, method) => {
  const reply = await school.admin('br', path, { json, method });
  expect(reply.status, reply.text).toBeLessThan(300);
  return reply.text && reply.json().data;
};
const turn = (kind, isOn) => staff(`/follow-ups/${kind}`, { isOn }, 'PATCH');
const follow = (url, options) => school.send('br', url.replace(/^https?:\/\/[^/]+/, ''), options);

beforeAll(async () => {
  provider = await mockMercadoPago();
  provider.now = () => time.getTime();
  expect(new URL(provider.origin).hostname).toBe('127.0.0.1');
  school = await createSmallSchool({ ...MERCADO_PAGO_KEYS, REQUESTS_PER_MINUTE: '100000' });
  school.set('br.yaml', {
    domain: 'br.school.example',
    payments: { provider: 'mercadoPago', apiUrl: provider.origin },
  });
  const words = 'content/courses/lettering/pt-br.md';
  school.write(words, readFileSync(packagePath('countries', words), 'utf8'));
  school.set('content/courses/lettering/course.yaml', { enrolmentEnds: '10.09.2040 12:30' });
  for (const [slug, id] of Object.entries(EVENTS)) {
    const recording = slug === 'gravado' ? 'https://www.youtube.com/watch?v=aaaaaaaaaaa' : undefined;
    writeEvent(school, slug, { id, schedule: [{ start: '25.03.2040 19:00', minutes: 90, recording }] });
  }
  for (const code of ['br', 'mx']) await school.snapshot(code);
  at('01-01 10:00');
  await start();
  defaults = (await staff('/follow-ups')).filter(({ isOn }) => isOn).map(({ kind }) => kind);
  for (const kind of FOLLOW_UP_KINDS) await turn(kind, true);
});
afterAll(async () => {
  const errors = school.logLines.filter((line) => JSON.parse(line).level >= 50);
  for (const part of [school, provider]) await part[Symbol.asyncDispose]();
  expect(errors).toEqual([]);
});

async function checkOut(fields) {
  const json = {
    items: [SQL],
    name: 'ana Lima',
    email: uniqueEmail(),
    phone: '+5521987650001',
    ...AGREED,
    ...fields,
  };
  const { id, payUrl } = (await school.send('br', '/api/billing/orders', { json })).json().data;
  return { id, email: json.email, checkout: (await follow(payUrl)).headers.location };
}

async function pay({ checkout }, fields) {
  const payment = provider.pay(checkout, fields);
  await follow(...provider.webhook(payment));
  return payment;
}

async function emptied(own = services) {
  const waiting = () => own.db.selectFrom('outbox').select('id').where('state', '=', 'pending').execute();
  await expect.poll(waiting, { timeout: 20_000 }).toEqual([]);
}

async function runAt(...moments) {
  for (const moment of moments) {
    at(moment);
    await services.jobs.run('follow-ups');
    await emptied();
  }
}

/** Queues what is due, lets `meanwhile` happen before any of it leaves, and restarts the server. */
async function queueAt(moment, meanwhile) {
  await services.outbox.stop();
  at(moment);
  await services.jobs.run('follow-ups');
  await meanwhile();
  await school.stop();
  await start();
  await services.jobs.run('follow-ups');
  await emptied();
}

async function mailTo({ email }) {
  const kinds = services.db.selectFrom('outbox').select('id').where('mail_kind', 'like', 'followUp.%');
  const ids = (await kinds.execute()).map(({ id }) => id);
  const all = await keptMail(services.workspace, email);
  return all.filter(({ messageId, to }) => to.text === email && ids.some((id) => messageId.includes(id)));
}
const subjectsTo = async (person) => (await mailTo(person)).map(({ subject }) => subject);
const countsOf = async (people) =>
  Object.fromEntries(
    await Promise.all(Object.entries(people).map(async ([who, one]) => [who, (await mailTo(one)).length])),
  );
const none = (people) => Object.fromEntries(Object.keys(people).map((who) => [who, 0]));
const unsubscribeLink = ({ headers }) => headers.get('list').unsubscribe.url;
const oneClick = (mail) => follow(unsubscribeLink(mail), { form: { 'List-Unsubscribe': 'One-Click' } });

async function merge(one, other) {
  await services.jobs.run('gather-people');
  const addresses = services.db.selectFrom('person_addresses').select('person_id');
  const { person_id } = await addresses.where('email', '=', one).executeTakeFirstOrThrow();
  await services.db.updateTable('person_addresses').set({ person_id }).where('email', '=', other).execute();
}

test('a new school reminds of payments, and sends no marketing until it is switched on', () => {
  expect(defaults).toEqual(['slip', 'due', 'late']);
});

describe('an abandoned checkout', () => {
  test('is mailed once, in the morning, with a link that has the basket and nothing of the buyer', async () => {
    at('01-10 21:00');
    await staff('/promo-codes', { code: 'VOLTA20', percent: 20 });
    const buyer = await checkOut({ items: [SQL, LETTERING], promoCode: 'volta20' });
    await runAt('01-10 23:30', '01-11 08:59');
    expect(await mailTo(buyer)).toEqual([]);
    await services.jobs.run('expire-orders');
    await queueAt('01-11 09:00', () => services.jobs.run('follow-ups'));
    await runAt('01-11 09:01', '01-14 10:00');

    const [mail, ...more] = await mailTo(buyer);
    expect([mail.subject, more]).toEqual([ABANDONED, []]);
    expect(mail.text).toMatch(/^Olá, Ana!/);
    expect(mail.html).not.toContain(buyer.id);
    const link = new URL(/\S+#comprar=\S+/.exec(mail.text)[0]);
    expect(link.origin + link.pathname + link.search).toBe('https://br.school.example/pt-br/cursos');
    expect(readCheckoutLink(link)).toMatchObject({
      basket: [{ id: SQL }, { id: LETTERING }],
      code: 'VOLTA20',
    });
  });

  test('is not one without consent, with a slip pending, from staff, or with the course already had', async () => {
    at('01-20 10:00');
    const [owner, paying] = [await checkOut(), await checkOut()];
    await pay(owner);
    await pay(paying, { status: 'pending' });
    const offered = { email: uniqueEmail() };
    await staff('/offers', { name: 'Ana Lima', ...offered, courseIds: [SQL] });
    const mistyped = await checkOut();
    at('01-20 10:05');
    const corrected = await checkOut({ replaces: mistyped.id });
    for (const { email } of [owner, paying]) await checkOut({ email });
    const robot = await checkOut();
    await services.db
      .updateTable('leads')
      .set({ tracking: '{"screening":"low_score"}' })
      .where('email', '=', robot.email)
      .execute();
    const people = {
      owner,
      paying,
      offered,
      mistyped,
      robot,
      unknownWords: await checkOut({ consent_shown: '' }),
    };
    await runAt('01-20 12:30');
    expect(await countsOf({ ...people, corrected })).toEqual({ ...none(people), corrected: 1 });
  });

  test('is withdrawn from the outbox when its reason goes', async () => {
    at('09-10 10:00');
    const people = { closed: await checkOut({ items: [LETTERING] }) };
    for (const who of [
      'paid',
      'paidUnheard',
      'reordered',
      'enrolled',
      'merged',
      'cancelled',
      'unsubscribed',
      'erased',
    ])
      people[who] = await checkOut();
    const waiting = await checkOut();

    await queueAt('09-10 12:10', async () => {
      const queued = await staff('/outbox?state=pending');
      expect(queued.filter(({ mailKind }) => mailKind === 'followUp.abandoned')).toHaveLength(10);
      await pay(people.paid);
      provider.pay(people.paidUnheard.checkout);
      await checkOut({ email: people.reordered.email, items: [ANALYST] });
      await staff('/enrolments', { email: people.enrolled.email, courseIds: [SQL] });
      const atWork = await checkOut();
      await pay(atWork);
      await merge(people.merged.email, atWork.email);
      await staff(`/orders/${people.cancelled.id}/cancel`, {});
      const mails = services.db.selectFrom('follow_ups').select('token');
      const { token } = await mails.where('email', '=', people.unsubscribed.email).executeTakeFirst();
      await follow(`/api/mail/unsubscribe/${token}`, { form: {} });
      await staff('/people/erase', { email: people.erased.email });
      at('09-10 12:40');
    });
    expect(await countsOf({ ...people, waiting })).toEqual({ ...none(people), waiting: 1 });
  });

  test('leaves no backlog after a switch, an outage or a night without a mail server', async () => {
    const people = {};
    at('02-20 10:00');
    people.switchedOff = await checkOut();
    await queueAt('02-20 12:10', () => turn('abandoned', false));
    people.whileOff = await checkOut();
    at('02-20 15:00');
    await turn('abandoned', true);
    await runAt('02-20 15:01');
    people.beforeOutage = await checkOut();
    await runAt('02-21 12:00');
    people.atNight = await checkOut();
    await queueAt('02-21 19:00', () => at('02-21 21:00'));
    await runAt('02-22 09:00');
    expect(await countsOf(people)).toEqual(none(people));
  });

  test('costs a victim one mail a week, however a stranger spells the address, and one click ends it', async () => {
    at('03-01 10:00');
    const spellings = ['vitima@gmail.com', 'vi.tima@gmail.com', 'vitima+1@gmail.com'].map((email) => ({
      email,
    }));
    const all = async () => (await Promise.all(spellings.map(mailTo))).flat();
    const attack = async () => {
      for (const { email } of spellings) await checkOut({ email, name: 'www.golpe.example <b>' });
    };
    await attack();
    await runAt('03-01 12:10', '03-03 10:00');
    await attack();
    await runAt('03-03 12:10');
    const [mail, ...more] = await all();
    expect([mail.text.split('\n')[0], more]).toEqual(['Olá!', []]);

    expect(mail.headerLines.map(({ line }) => line)).toContain(
      'List-Unsubscribe-Post: List-Unsubscribe=One-Click',
    );
    expect(mail.text).toContain(unsubscribeLink(mail));
    for (let twice = 2; twice--;) expect((await follow(unsubscribeLink(mail))).text).toContain('Quer parar');
    expect((await oneClick(mail)).status).toBe(200);
    at('03-10 10:00');
    await attack();
    await runAt('03-10 12:10');
    expect(await all()).toHaveLength(1);

    expect((await follow(`${unsubscribeLink(mail)}&undo`, { form: {} })).text).toContain('voltará a receber');
    await attack();
    await runAt('03-10 14:20');
    expect(await all()).toHaveLength(2);
    await staff('/people/erase', { email: mail.to.text });
    expect((await oneClick(mail)).status).toBe(404);
  });
});

test('after a webinar, each person gets the one mail that is true of them', async () => {
  at('03-20 10:00');
  async function register(slug, hasCome, fields) {
    const form = {
      name: 'Ana Lima',
      email: uniqueEmail(),
      consent: 'on',
      consent_shown: 'sentence',
      ...fields,
    };
    await school.send('br', `/api/events/${slug}/registrations`, { form });
    const came_at = hasCome ? '2040-03-25T22:05:00.000Z' : null;
    await services.db.updateTable('attendees').set({ came_at }).where('email', '=', form.email).execute();
    return form;
  }
  const [came, missed, missedForGood] = [
    await register('gravado', true),
    await register('gravado'),
    await register('semgravacao'),
  ];
  const people = {
    unrecorded: await register('semlista'),
    noConsent: await register('semgravacao', true, { consent_shown: '' }),
    otherAddress: await register('gravado'),
    bought: await register('gravado', true),
  };
  await merge(came.email, people.otherAddress.email);
  // Two webinars on one evening bring one mail.
  await register('semgravacao', true, { email: came.email });
  await emptied();

  await runAt('03-25 19:45');
  await pay(await checkOut({ email: people.bought.email }));
  await runAt('03-25 22:00', '03-26 09:00', '03-26 09:01');
  expect(await countsOf(people)).toEqual(none(people));
  expect(await subjectsTo(came)).toEqual([expect.stringContaining('Que bom ter você em Evento')]);
  const [[withRecording], [without]] = [await mailTo(missed), await mailTo(missedForGood)];
  expect(withRecording.subject).toBe('Sentimos sua falta em Evento gravado');
  expect(withRecording.text).toContain('Ver a gravação:\nhttps://br.school.example/pt-br/webinars/gravado');
  expect(without.text).not.toContain('gravação');
});

test('a slip is recalled in time and by day, or not at all', async () => {
  async function issue(moment, method, expiry) {
    at(moment);
    const order = await checkOut({ consent_shown: '' });
    const url = `https://slips.example/${order.id.slice(0, 4)}`;
    const page =
      method === 'pix'
        ? { point_of_interaction: { transaction_data: { ticket_url: url } } }
        : { transaction_details: { external_resource_url: url } };
    const facts = { payment_method_id: method, date_of_expiration: `2040-${expiry}:00.000-04:00`, ...page };
    return { ...order, url, payment: await pay(order, { status: 'pending', ...facts }) };
  }
  const boleto = await issue('04-02 11:00', 'bolbradesco', '04-05T22:59');
  const paid = await issue('04-02 11:00', 'bolbradesco', '04-05T22:59');
  const quickPix = await issue('04-02 11:00', 'pix', '04-02T10:30');
  await runAt('04-02 11:10');
  expect(await mailTo(quickPix)).toEqual([]);
  await runAt('04-02 11:16');
  const untilDawn = await issue('04-02 18:00', 'pix', '04-03T05:00');
  await runAt('04-02 19:00');
  const nightPix = await issue('04-02 23:00', 'pix', '04-02T22:30');
  await runAt('04-02 23:16', '04-03 09:00', '04-04 19:30');
  expect(await countsOf({ boleto, quickPix, untilDawn, nightPix })).toEqual({
    boleto: 0,
    quickPix: 1,
    untilDawn: 1,
    nightPix: 0,
  });

  // The provider has the money, and its webhook never comes.
  await queueAt('04-05 09:00', () => void (paid.payment.status = 'approved'));
  expect(await mailTo(paid)).toEqual([]);
  const [mail] = await mailTo(boleto);
  expect(mail.subject).toBe('Seu boleto vence em breve');
  expect(mail.text).toMatch(/R\$\s1\.430,40.*quinta-feira, 5 de abril, 23:59 \(.*GMT-3\)/);
  expect([mail.text.includes(boleto.url), mail.headers.has('list')]).toEqual([true, false]);
});

async function approvedLoan() {
  const email = uniqueEmail();
  const { id } = await staff('/loan-requests', {
    name: 'Ana Lima',
    email,
    courseIds: [SQL],
    total: 90_000,
    parts: 3,
  });
  await applyForLoan(school, id, { fullName: 'Ana Lima', email });
  await staff(`/loan-requests/${id}/review`, { decision: 'approve' });
  async function payPart(number) {
    const { payUrl } = (await staff(`/orders/${id}`)).parts[number - 1];
    return pay({ checkout: (await follow(payUrl)).headers.location });
  }
  return { id, email, payPart };
}

test('an instalment is recalled before and after its date, and each payment is credited once', async () => {
  at('05-10 10:00');
  const [punctual, late, neverBegan, cancelled] = [
    await approvedLoan(),
    await approvedLoan(),
    await approvedLoan(),
    await approvedLoan(),
  ];
  for (const loan of [punctual, late]) await loan.payPart(1);
  await staff(`/orders/${cancelled.id}/cancel`, {});
  await runAt('05-10 10:05', '05-13 10:30', '06-07 10:30');
  at('06-07 10:40');
  await punctual.payPart(2);
  const [back, slow, other] = [await checkOut(), await checkOut(), await checkOut()];
  await runAt('06-07 13:00', '06-13 10:30', '06-13 10:31');

  expect(await subjectsTo(punctual)).toEqual(['Sua parcela 2 de 3 vence em breve']);
  expect(await subjectsTo(late)).toEqual([
    'Sua parcela 2 de 3 vence em breve',
    'Sua parcela 2 de 3 está em aberto',
  ]);
  expect(await subjectsTo(neverBegan)).toEqual(['Sua parcela 1 de 3 está em aberto']);
  expect(await subjectsTo(cancelled)).toEqual([]);
  expect((await mailTo(late))[1].text).toMatch(/R\$\s300.*venceu domingo, 10 de junho/);

  await late.payPart(2);
  await late.payPart(3);
  const payment = await pay(await checkOut({ email: back.email }));
  provider.giveBack(payment, 30.4);
  await follow(...provider.webhook(payment));
  await pay(await checkOut({ email: other.email, items: [LETTERING] }));
  at('06-14 13:01');
  await pay(await checkOut({ email: slow.email }));
  expect(await staff('/follow-ups/recovered?days=10')).toMatchObject({
    total: { sent: 6, orders: 3, revenue: 200_000 },
    kinds: {
      abandoned: { sent: 3, orders: 1, revenue: 140_000 },
      due: { sent: 2, orders: 1, revenue: 30_000 },
      late: { sent: 1, orders: 1, revenue: 30_000 },
    },
  });
});

test('staff word a mail in each language, see it, try it and take it back', async () => {
  at('07-01 10:00');
  const manager = await newMember(school, 'manager');
  const path = '/follow-ups/abandoned/texts/pt-br';
  const save = (json) => manager.call('br', path, { method: 'PUT', json });
  const refused = await save({ subject: 'Só {valor}', text: 'Olá, {nome' });
  expect([refused.status, refused.json().error.fields]).toEqual([
    422,
    {
      subject: expect.stringMatching(/^\{valor\} não é.*\{nome\}, \{curso\}, \{escola\}/),
      text: expect.stringMatching(/^\{nome /),
    },
  ]);

  const json = { subject: '{{ Nome }}, volte\r\nBcc: x', text: 'Faltou <b>{curso}</b> $&.\n\nAté logo' };
  const { mail } = (await manager.call('br', `${path}/preview`, { json })).json().data;
  expect(mail.subject).toBe('Ana, volte Bcc: x');
  expect(mail.html).toMatch(/<p>Faltou &lt;b&gt;.+&lt;\/b&gt; \$&amp;\.<\/p>\n<p>Até logo<\/p>/);
  const trial = () => manager.call('br', `${path}/trial`, { json, headers: { 'idempotency-key': 'once' } });
  const [{ to }] = [(await trial()).json().data, await trial()];
  expect((await save(json)).status).toBe(204);

  const buyer = await checkOut();
  await runAt('07-01 12:10');
  expect((await keptMail(services.workspace, to)).map(({ subject }) => subject)).toEqual([
    '[Teste] Ana, volte Bcc: x',
  ]);
  expect(await subjectsTo(buyer)).toEqual(['Ana, volte Bcc: x']);
  expect((await staff('/follow-ups'))[0].texts).toMatchObject([
    { locale: 'pt-br', isEdited: true },
    { locale: 'es-mx', isEdited: false, subject: 'Tu inscripción quedó pendiente' },
  ]);
  expect((await staff(path, undefined, 'DELETE')).subject).toBe(ABANDONED);
});

test('no order is followed up once an outside service does the billing', async () => {
  at('08-01 10:00');
  const buyer = await checkOut();
  await school.stop();
  editForTest(school, 'br.yaml', (text) => text + '\n');
  school.set('br.yaml', { api: { billing: provider.origin } });
  await start();
  expect(services.workspace.countries.br.api.billing).toContain(provider.origin);
  await runAt('08-01 12:10');
  expect(await mailTo(buyer)).toEqual([]);
});

test('a restored backup sends neither what it had queued nor what it had due', async () => {
  await school.stop();
  // A restore reads the real clock, so this happens a month before it.
  const day = new Date(Date.now() - 30 * 86_400_000).toISOString().slice(0, 10);
  const on = (hour) => void (time = new Date(`${day}T${hour}:00-03:00`));
  on('09:00');
  await start();
  for (const isOn of [false, true]) await turn('abandoned', isOn);
  const queued = await checkOut();
  on('10:00');
  const due = await checkOut();
  await services.outbox.stop();
  on('11:30');
  await services.jobs.run('follow-ups');
  const file = join(school.folder, 'school.backup');
  await takeBackup(school.workspace(), file);

  await using copy = await createSmallSchool(MERCADO_PAGO_KEYS);
  copy.write('br.yaml', readFileSync(school.file('br.yaml'), 'utf8'));
  await restoreBackup(copy.workspace(), file, { keepCountries: true });
  expect(copy.workspace().countries.br.payments.apiUrl).toContain(provider.origin);
  await copy.snapshot('br');
  on('12:30');
  const restored = (await copy.start({ now: () => time })).services;
  await restored.jobs.run('follow-ups');
  await emptied(restored);
  for (const { email } of [queued, due]) expect(await keptMail(restored.workspace, email)).toEqual([]);

  await school.stop();
  await start();
  await services.jobs.run('follow-ups');
  await emptied();
  expect(await countsOf({ queued, due })).toEqual({ queued: 1, due: 1 });
});

test.skipIf(IS_POSTGRES)('no query reads more than its own period, person or event', async () => {
  const queries = new Map();
  const db = services.db.withPlugin({
    transformQuery({ node, queryId }) {
      const { sql, parameters } = services.db.getExecutor().compileQuery(node, queryId);
      if (/^select/.test(sql)) queries.set(sql, parameters);
      return node;
    },
    transformResult: async ({ result }) => result,
  });
  await services.outbox.stop();
  await services.db.deleteFrom('follow_ups').execute();
  for (const moment of ['01-20 12:30', '03-26 09:00', '04-05 09:00', '06-13 10:30']) {
    at(moment);
    await queueFollowUps({ ...services, db });
  }
  await recoveredIn({ ...services, db, country: services.workspace.countries.br }, 1);

  const steps = new Set();
  for (const [sql, parameters] of queries) {
    const { rows } = await services.db.executeQuery(
      CompiledQuery.raw(`explain query plan ${sql}`, parameters),
    );
    for (const { detail } of rows) steps.add(detail);
  }
  expect([...steps].join()).toMatch(/^(?=.*orders_by_time)(?=.*slips_by_expiry)(?=.*order_parts_by_due)/);
  const tooWide = /^SCAN (?!follow_up_switches|.*subquery)|\((country|status|kind|state)=\?\)/;
  expect([...steps].filter((step) => tooWide.test(step))).toEqual([]);
});
