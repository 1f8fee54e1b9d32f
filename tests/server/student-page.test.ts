import { randomUUID } from 'node:crypto';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, test } from 'vitest';
import { nameOf } from '#src/contracts/call.ts';
import { MINUTE, schedule, START, VENUE, writeEvent } from '../support/events.ts';
import { mockService } from '../support/http.ts';
import { postLead, uniqueEmail } from '../support/leads.ts';
import { fill, parametersOf } from '../support/route-caller.ts';
import { DAY, HOUR, LETTERING, openShop, SPEAKING, SQL } from '../support/shop.ts';

const PASSWORD = 'uma senha bem longa';
const CATALOGUE = 'catalogo-da-equipe';

const heard = [];
const tools = await mockService(async (request, response) => {
  heard.push({ path: request.url, ...Object.fromEntries(new URLSearchParams(await text(request))) });
  response.writeHead(tools.status).end();
});
tools.status = 200;
afterAll(() => tools[Symbol.asyncDispose]());

const { school, services, clock, placed, pay, follow, staff, detail, mailTo } = await openShop({
  countries: ['br', 'mx'],
  prepare(own) {
    const endpoints = {
      visitorEvents: `${tools.origin}/events`,
      customerAttributes: `${tools.origin}/people`,
    };
    own.set('br.yaml', { endpoints });
    writeEvent(own, 'aula', { id: 900, schedule });
    writeEvent(own, 'oficina', {
      id: 901,
      venue: VENUE,
      places: 1,
      schedule: [{ start: '20.03.2040 19:00', recording: 'https://youtu.be/abcdefghijk' }],
    });
  },
});

const auth = (path, json) => school.send('br', `/api/lms/auth/${path}`, { json });
const subjectsTo = async (email) => (await mailTo(email)).map(({ subject }) => subject.split(':')[0]);
const register = (slug, email) =>
  school.send('br', `/api/events/${slug}/registrations`, {
    form: { name: 'Ana Lima', email, consent: 'on' },
  });

function signedIn(email, reply) {
  const headers = { authorization: `Bearer ${reply.json().access_token}` };
  const call = (route, json, country = 'br') => {
    const [method, path] = route.split(' ');
    return school.send(country, `/api/lms/users/self${path}`, { method, json, headers });
  };
  const account = async (country) => (await call('GET /account', undefined, country)).json().data;
  return { email, headers, call, account };
}

/** Proves the address, and is a new session each time. */
async function byLink(email) {
  const earlier = (await mailTo(email)).map(({ messageId }) => messageId);
  await auth('login-link', { email });
  const mail = (await mailTo(email)).find(({ messageId }) => !earlier.includes(messageId));
  return signedIn(email, await auth('use-link', { token: /#(\S+)/.exec(mail.text)[1] }));
}

async function unproven() {
  const email = uniqueEmail();
  return signedIn(email, await auth('register', { email, password: PASSWORD }));
}

async function buy(email, items = [LETTERING]) {
  const order = await placed({ email, items });
  await pay(order.payUrl);
  return order;
}

async function buyer(items) {
  const email = uniqueEmail();
  const order = await buy(email, items);
  return { ...(await byLink(email)), order };
}

/** The same session, with a token for the moved clock. */
async function after(milliseconds, { email }) {
  const { id } = await services.db
    .selectFrom('sessions')
    .innerJoin('users', 'users.id', 'user_id')
    .select('sessions.id')
    .where('email', '=', email)
    .executeTakeFirstOrThrow();
  clock.ahead += milliseconds;
  const access_token = await services.accessTokens.issue(id);
  return signedIn(email, { json: () => ({ access_token }) });
}

test('every student route refuses a visitor, and shows or changes nothing of an address for anyone but its proven owner', async () => {
  // The unproven account bears the very address that holds all this.
  const stranger = await unproven();
  const { email } = stranger;
  const order = await placed({ email, name: 'Zuleica Prado', items: [SQL] });
  await pay(order.payUrl);
  await register('aula', email);
  await postLead(
    school,
    { name: 'Zuleica Prado', email, phone: '21987650001', consent: 'on' },
    { country: 'br' },
  );
  const other = await buyer([SPEAKING]);
  const secrets = new RegExp(`zuleica|${order.id}|course=${SQL}|\\b${SQL}[,\\]]|"isMine":true|secret`, 'i');

  /** The status for another student and for the unproven account, and what both send. A new route needs a row. */
  const ROUTES = {
    'GET /auth/info': [200, 200],
    'GET /users/self/tags': [200, 200],
    'GET /users/self/courses': [200, 200],
    'POST /users/self/courses/:id': [404, 404, { param: SQL }],
    'GET /subscriptions/is-mine': [200, 200, { query: `?courseId=${SQL}` }],
    'POST /events/:slug/access': [404, 404, { param: 'aula' }],
    'GET /course-requests': [200, 200, { query: `?sale=${CATALOGUE}` }],
    'POST /course-requests': [201, 403, { json: { sale: CATALOGUE, courseId: SPEAKING } }],
    'GET /users/self/account': [200, 200],
    'PUT /users/self/details': [200, 403, { json: { name: 'Outro Nome', phone: '' } }],
    'PUT /users/self/password': [200, 403, { json: { current: PASSWORD, password: 'uma senha nova' } }],
    'PUT /users/self/mail-choices': [200, 403, { json: { marketing: false, reminders: false } }],
    'GET /users/self/data': [200, 403],
    'POST /users/self/erasure': [422, 403, { json: { email, current: PASSWORD } }],
    'POST /users/self/orders/:id/refund-request': [404, 404, { param: order.id, json: {} }],
  };
  const calls = services.answers.map(({ call }) => call).filter(({ who }) => /^(account|student)$/.test(who));
  expect(calls.map(nameOf).sort()).toEqual(Object.keys(ROUTES).sort());

  const recordsOfOwner = async () => {
    await mailTo(email);
    // An unproven account may cause a mail that asks for the proof.
    return { ...(await staff('/people/export', { email })), keptMail: [], mailLog: [] };
  };
  const before = await recordsOfOwner();
  for (const call of calls) {
    const [forOther, forUnproven, { param, query = '', json } = {}] = ROUTES[nameOf(call)];
    const ask = (headers, id = param) =>
      school.send('br', call.base + fill(call, () => id) + query, { method: call.method, json, headers });
    const replies = [await ask({}), await ask(other.headers), await ask(stranger.headers)];
    expect
      .soft(
        replies.map(({ status }) => status),
        nameOf(call),
      )
      .toEqual([401, forOther, forUnproven]);
    for (const reply of replies) expect.soft(reply.text, nameOf(call)).not.toMatch(secrets);

    if (!parametersOf(call).length) continue;
    const unknown = await ask(other.headers, randomUUID());
    for (const { status, text: body } of replies.slice(1))
      expect.soft([status, body], nameOf(call)).toEqual([404, unknown.text]);
  }
  expect(await recordsOfOwner()).toEqual(before);

  const owner = await byLink(email);
  expect(JSON.stringify(await owner.account())).toMatch(secrets);
  expect((await owner.call(`POST /orders/${order.id}/refund-request`, {})).status).toBe(201);
});

describe('the account', () => {
  test('is linked from the access mail, under the button to the course', async () => {
    const email = uniqueEmail();
    await buy(email);
    const [mail] = await mailTo(email);
    const account = school.url('br', '/pt-br/account');
    expect(mail.text.match(/http\S+/g)).toEqual([expect.stringContaining('/login/link#'), account]);
    expect(mail.html).toContain(`href="${account}"`);
  });

  test('opens at a log-in link for someone who has begun to pay, and for no other address', async () => {
    const [slip, idle] = [uniqueEmail(), uniqueEmail()];
    await pay((await placed({ email: slip })).payUrl, 'pending');
    await placed({ email: idle });
    await auth('login-link', { email: idle });
    expect(await mailTo(idle)).toEqual([]);
    expect(await (await byLink(slip)).account()).toMatchObject({
      name: 'Ana Lima',
      orders: [{ parts: [{ status: 'pending', payUrl: expect.any(String) }] }],
    });
  });

  test('has each order’s receipt and open parts, and no order that ended unpaid', async () => {
    const { email, account, order } = await buyer();
    const person = { name: 'Ana Lima', email, courseIds: [SQL] };
    const offer = await staff('/offers', { ...person, total: 90_000, parts: 3 });
    await pay((await detail(offer.id)).parts[0].payUrl);
    await staff(`/orders/${(await staff('/offers', person)).id}/cancel`, {});
    await staff(`/payments/${(await detail(order.id)).payments[0].id}/refunds`, { amount: 800 });

    const { orders } = await account();
    expect(orders).toMatchObject([
      {
        id: offer.id,
        status: 'open',
        held: 30_000,
        opensWithLastPart: true,
        payments: [{ part: 1, amount: 30_000 }],
      },
      { id: order.id, held: 106_000, refunded: 800, chargedBack: 0, buyer: { name: 'Ana Lima', email } },
    ]);
    expect(orders[0].parts.map(({ payUrl }) => Boolean(payUrl))).toEqual([false, true, true]);
    expect(orders[1].seller.legalEntity).not.toBe('');
  });

  test('shows in one country what was bought in another, with that site’s addresses', async () => {
    const { email, account } = await buyer();
    const { payUrl } = await placed({ email, items: [SQL], phone: '+525512345678' }, { country: 'mx' });
    await follow((await follow(payUrl, {}, 'mx')).headers.location, { form: { outcome: 'approved' } }, 'mx');
    const { coursesAbroad, orders } = await account();
    const mexican = expect.stringContaining(school.url('mx'));
    expect(coursesAbroad).toMatchObject([{ id: SQL, country: 'mx', studyUrl: mexican, pageUrl: mexican }]);
    expect(orders).toMatchObject([{ currency: 'MXN', url: mexican }, { currency: 'BRL' }]);
  });

  test('lists events to come before past ones, with the place that is held', async () => {
    const { email, account } = await buyer();
    await register('oficina', uniqueEmail());
    for (const slug of ['aula', 'oficina']) await register(slug, email);
    expect((await account('mx')).events).toMatchObject([
      { id: 901, status: 'waitlisted', country: 'br' },
      { id: 900, status: 'registered', url: school.url('br', '/pt-br/webinars/aula') },
    ]);
    clock.ahead = START - DAY - Date.now();
    expect((await (await byLink(email)).account()).events).toMatchObject([
      { id: 900, hasRecording: false },
      { id: 901, stage: 'finished', hasRecording: true },
    ]);
  });

  test('offers a refund for seven days', async () => {
    const { email, account } = await buyer();
    const [{ refund }] = (await account()).orders;
    expect(Math.round((Date.parse(refund.askUntil) - Date.now()) / HOUR)).toBe(7 * 24);
    clock.ahead = 7 * DAY + HOUR;
    expect((await (await byLink(email)).account()).orders[0].refund).toEqual({
      askUntil: null,
      request: null,
    });
  });
});

test('a name and a phone are checked, stored, and passed on to the marketing tool', async () => {
  const { email, call, account } = await buyer();
  const refused = async (json) => Object.keys((await call('PUT /details', json)).json().error.fields);
  expect(await refused({ name: ' ', phone: '' })).toEqual(['name']);
  expect(await refused({ name: 'Bia', phone: '12' })).toEqual(['phone']);

  await call('PUT /details', { name: 'Bia Reis', phone: '(11) 98765-0002' });
  const details = { name: 'Bia Reis', phone: '+5511987650002' };
  expect(await account()).toMatchObject(details);
  await expect.poll(() => heard).toContainEqual(expect.objectContaining({ email, ...details }));
  await call('PUT /details', { name: 'Bia Reis', phone: '' });
  expect((await account()).phone).toBeNull();
});

describe('a password', () => {
  test('is set after a recent log-in, changed with the current one, and ends the other sessions', async () => {
    const { email, call } = await buyer();
    const elsewhere = await byLink(email);
    expect((await call('PUT /password', { password: 'curta' })).status).toBe(422);
    expect((await call('PUT /password', { password: PASSWORD })).status).toBe(200);
    expect((await elsewhere.call('GET /account')).status).toBe(401);

    const password = 'a segunda senha';
    for (const current of ['', 'a senha errada'])
      expect((await call('PUT /password', { current, password })).json().error.fields).toHaveProperty(
        'current',
      );
    expect((await call('PUT /password', { current: PASSWORD, password })).status).toBe(200);
    expect((await auth('login', { email, password: PASSWORD })).status).toBe(401);
    expect((await auth('login', { email, password })).status).toBe(200);
  });

  test('is not set, nor the account erased, from a browser that was left signed in', async () => {
    const { email, call, account } = await after(31 * MINUTE, await buyer());
    expect((await account()).isLoginRecent).toBe(false);
    expect((await call('PUT /password', { password: PASSWORD })).status).toBe(403);
    expect((await call('POST /erasure', { email })).status).toBe(403);
  });
});

describe('erasure', () => {
  test('asks for the password once the log-in is old', async () => {
    const fresh = await buyer();
    await fresh.call('PUT /password', { password: PASSWORD });
    const { email, call } = await after(31 * MINUTE, fresh);
    for (const current of ['', 'a senha errada'])
      expect((await call('POST /erasure', { email, current })).status).toBe(422);
    expect((await call('POST /erasure', { email, current: PASSWORD })).status).toBe(200);
    expect((await auth('login', { email, password: PASSWORD })).status).toBe(401);
  });

  test('waits for a refund request and for an order that is partly paid', async () => {
    const [asking, owing] = [await buyer(), await buyer()];
    await asking.call(`POST /orders/${asking.order.id}/refund-request`, {});
    const offer = await staff('/offers', {
      name: 'Ana Lima',
      email: owing.email,
      courseIds: [SQL],
      parts: 2,
    });
    await pay((await detail(offer.id)).parts[0].payUrl);

    for (const [{ email, call, account }, cause] of [
      [asking, 'reembolso em análise'],
      [owing, 'pago em parte'],
    ]) {
      const reply = await call('POST /erasure', { email });
      expect([reply.status, reply.json().error.message]).toEqual([409, expect.stringContaining(cause)]);
      expect((await account()).email).toBe(email);
    }
  });
});

describe('mail that is turned down', () => {
  const heardOf = async (email) => {
    await mailTo(email);
    return heard.filter(({ cio_client_id }) => cio_client_id === email);
  };
  const lead = (email, name) =>
    postLead(school, { name, email, phone: '21987650001', consent: 'on' }, { country: 'br' });

  test('is held back, and mail about access, payments and a place never is', async () => {
    const [quiet, usual] = [await buyer(), await buyer()];
    await quiet.call('PUT /mail-choices', { marketing: false, reminders: false });
    expect((await quiet.account()).mail).toEqual({ marketing: false, reminders: false });
    for (const { email } of [quiet, usual]) {
      const { id } = await buy(email, [SQL]);
      await staff(`/payments/${(await detail(id)).payments[0].id}/refunds`, {});
      await auth('restore-password', { email });
      await register('aula', email);
      await mailTo(email);
    }
    clock.ahead = START - 30 * MINUTE - Date.now();
    await services.jobs.run('events-br');

    const [few, all] = [await subjectsTo(quiet.email), await subjectsTo(usual.email)];
    expect(few).toHaveLength(6);
    expect(all.sort()).toEqual([...few, 'Falta pouco'].sort());
  });

  test('unsubscribes at the marketing tool, which hears no more until the choice is undone', async () => {
    const { email, call } = await buyer();
    const earlier = (await heardOf(email)).length;
    await call('PUT /mail-choices', { marketing: false, reminders: true });
    await lead(email, 'Ana Calada');
    expect((await heardOf(email)).slice(earlier)).toMatchObject([{ path: '/people', unsubscribed: 'true' }]);

    await call('PUT /mail-choices', { marketing: true, reminders: true });
    await lead(email, 'Ana de Volta');
    expect((await heardOf(email)).slice(earlier + 1)).toEqual(
      expect.arrayContaining(
        [{ unsubscribed: 'false' }, { event: 'lead' }].map((each) => expect.objectContaining(each)),
      ),
    );
  });

  test('includes what was already waiting to leave', async () => {
    const { email, call } = await buyer();
    await mailTo(email);
    tools.status = 422;
    await lead(email, 'Ana Lima');
    await mailTo(email);
    tools.status = 200;
    const unsent = async () => (await staff('/people/export', { email })).unsentMessages;
    expect(await unsent()).toHaveLength(2);
    await call('PUT /mail-choices', { marketing: false, reminders: true });
    await mailTo(email);
    expect(await unsent()).toEqual([]);
  });
});
