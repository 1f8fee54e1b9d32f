import { randomUUID } from 'node:crypto';
import { afterAll, describe, expect, test } from 'vitest';
import { openDatabase } from '#src/server/db/open.ts';
import { CAMPAIGN_COOKIE } from '#src/server/site/campaign.ts';
import { newLead, postLead } from '../support/leads.ts';
import { createSchool } from '../support/school.ts';

const school = await createSchool({ TRUST_PROXY_HOPS: '1' });
let time = Date.parse('2027-03-01T12:09:59Z');
const { services } = await school.start({ now: () => new Date(time) });
afterAll(() => school[Symbol.asyncDispose]());

const post = (form, options) => postLead(school, form, options);
const idOf = (reply) => reply.json().data.id;

test('a lead is committed before it is answered', async () => {
  const other = await openDatabase(school.workspace(), services.log);
  const reply = await post(newLead({ phone: '021987650001', form: 'home' }), { country: 'br' });
  expect(reply.status).toBe(201);
  const rows = await other.selectFrom('leads').selectAll().where('id', '=', idOf(reply)).execute();
  await other.destroy();
  expect(rows).toMatchObject([{ country: 'br', phone: '+5521987650001', source_id: 8 }]);
});

test.each([
  ['br', '/pt-br/thank-you'],
  ['cl', '/thank-you'],
])('a form without scripts in %s goes on to %s', async (country, location) => {
  const lead = newLead();
  expect(await post(lead, { country, accept: 'text/html,*/*;q=0.8' })).toMatchObject({
    status: 303,
    headers: { location },
  });
  expect(await school.leadsOf(lead.email)).toMatchObject([{ country }]);
});

test.each([
  [{ name: " María  José D'Ávila-Núñez ".normalize('NFD') }, { name: "María José D'Ávila-Núñez" }],
  [{ name: "<b>'); drop table leads;--\0" }, { name: "<b>'); drop table leads;--" }],
  [{ email: ' Ana@Example.com ' }, { email: 'ana@example.com' }],
  [{ phone: '912 345 678', phone_country: 'pt' }, { phone: '+351912345678' }],
  [
    { course_id: '108', comment: 'Uno\r\ndos' },
    { courseId: 108, comment: 'Uno\ndos' },
  ],
  [{ utm_source: 'x'.repeat(900) }, { tracking: { utm_source: 'x'.repeat(500), gclid: 'not_set' } }],
  [{ promo_code: '\u200bAMIGA ' }, { tracking: { promo_code: 'AMIGA' } }],
  [{ ClientIP: '192.0.2.1' }, { tracking: { ClientIP: '127.0.0.1' } }],
])('fields are stored tidy and as text: %$', async (fields, stored) => {
  const lead = newLead(fields);
  await post(lead);
  expect(await school.leadsOf(lead.email)).toMatchObject([stored]);
});

describe('422 has a message per field, in the country’s language', () => {
  test.each([
    ['br', { name: 'Digite seu nome', email: 'Digite seu e-mail', phone: 'Digite seu número de telefone' }],
    ['cl', { name: 'Escribe tu nombre', email: 'Escribe tu e-mail', phone: 'Escribe tu número de teléfono' }],
  ])('for an empty form in %s, where consent has no checkbox', async (country, fields) => {
    const reply = await post({ name: ' ' }, { country });
    expect([reply.status, reply.json().error.fields]).toEqual([422, fields]);
  });

  test.each([
    ['br', 'email', 'ana@example', 'Endereço de email inválido'],
    ['br', 'email', 'ana@gmial.com', 'Você quis dizer gmail.com?'],
    ['br', 'phone', '98765-0001', 'Comprimento de campo incorreto'],
    ['br', 'phone', '(20) 98765-0001', 'Número de telefone inválido'],
    ['br', 'name', 'a'.repeat(121), 'Comprimento de campo incorreto'],
    ['mx', 'phone', '1234 5678', 'Longitud de campo incorrecta'],
    ['mx', 'consent', '', 'Acepta los términos'],
  ])('in %s for a wrong %s: %$', async (country, field, value, message) => {
    const lead = newLead({ [field]: value });
    const reply = await post(lead, { country });
    expect([reply.status, reply.json().error.fields]).toEqual([
      422,
      { [field]: expect.stringContaining(message) },
    ]);
    expect(await school.leadsOf(lead.email)).toEqual([]);
  });
});

describe('a repeat makes no second lead', () => {
  test.each([
    ['with a key', { 'idempotency-key': randomUUID() }],
    ['without one', {}],
  ])('%s, at once or later', async (_, headers) => {
    const lead = newLead();
    const replies = await Promise.all(Array.from({ length: 15 }, () => post(lead, headers)));
    time += 2000;
    replies.push(await post({ ...lead, UserTimestamp: 'later' }, headers));

    const stored = await school.leadsOf(lead.email);
    expect(stored).toHaveLength(1);
    for (const reply of replies) expect([reply.status, idOf(reply)]).toEqual([201, stored[0].id]);
  });

  test('but a key with other data is refused, not taken as saved', async () => {
    const headers = { 'idempotency-key': randomUUID() };
    await post(newLead(), headers);
    const reply = await post(newLead(), headers);
    expect([reply.status, reply.json().error.code]).toEqual([409, 'keyReused']);
  });

  test('and another course, or the same one next day, is a new lead', async () => {
    const lead = newLead();
    await post(lead);
    await post({ ...lead, course_id: 108 });
    time += 86_400_000;
    await post(lead);
    expect(await school.leadsOf(lead.email)).toHaveLength(3);
  });
});

test('an e-mail address gets ten leads from one sender, then 429 until Retry-After', async () => {
  const lead = newLead();
  const send = (course_id) => post({ ...lead, course_id }, { 'idempotency-key': lead.email + course_id });
  for (let course = 1; course <= 10; course++) expect((await send(course)).status).toBe(201);

  const refused = await send(11);
  expect(refused.status).toBe(429);
  expect((await send(10)).status).toBe(201);
  expect((await post(newLead())).status).toBe(201);
  expect((await post(lead, { 'x-forwarded-for': '192.0.2.7' })).status).toBe(201);
  time += refused.headers['retry-after'] * 1000;
  expect((await send(11)).status).toBe(201);
});

test.each([{}, { 'transfer-encoding': 'chunked' }])('a body over 64 KB gets 413 (%j)', async (headers) => {
  expect((await post(newLead({ padding: 'x'.repeat(63 * 1024) }), headers)).status).toBe(201);
  expect((await post(newLead({ padding: 'x'.repeat(64 * 1024) }), headers)).status).toBe(413);
});

test('a browser that could not store its visit still gives the lead its campaign', async () => {
  const lead = newLead({ UserTimestamp: '1' });
  await post(lead, { cookie: `${CAMPAIGN_COOKIE}=utm_campaign%3Dnatal` });
  expect(await school.leadsOf(lead.email)).toMatchObject([{ campaign: 'natal' }]);
});

test('a body that is no form gets 415', async () => {
  expect((await school.send('mx', '/api/leads', { json: newLead() })).status).toBe(415);
});

describe('GET /api/admin/leads', () => {
  test.each([{}, { authorization: 'Bearer wrong' }])('answers 401 to %j', async (headers) => {
    const reply = await school.send('mx', '/api/admin/leads', { headers });
    expect(reply).toMatchObject({ status: 401, headers: { 'cache-control': 'no-store' } });
  });

  test('filters by address in any case, and pages from the newest', async () => {
    const email = `ana+${randomUUID()}@example.com`;
    for (const name of ['Uno', 'Dos', 'Tres']) {
      time += 1000;
      await post(newLead({ name, email }));
    }
    const list = async (query) =>
      (await school.admin('mx', `/leads?email=${email.toUpperCase()}&${query}`)).json();
    expect(await list('limit=2')).toMatchObject({
      data: [{ name: 'Tres' }, { name: 'Dos' }],
      meta: { total: 3 },
    });
    expect(await list('limit=2&offset=2')).toMatchObject({ data: [{ name: 'Uno' }], meta: { total: 3 } });
    expect(await list('country=br')).toMatchObject({ data: [], meta: { total: 0 } });
  });
});
