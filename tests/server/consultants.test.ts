import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, test } from 'vitest';
import { nameOf } from '#src/contracts/call.ts';
import { MINUTE, schedule, writeEvent } from '../support/events.ts';
import { newLead, postLead, uniqueEmail } from '../support/leads.ts';
import { ANALYST, DAY, FREE, HOUR, LETTERING, openShop, SOLD_OUT, SPEAKING, SQL } from '../support/shop.ts';
import { invite, newMember, STAFF_PASSWORD } from '../support/staff.ts';
import { tally } from '../support/two-servers.ts';

const { school, services, clock, placed, pay, detail } = await openShop({
  countries: ['br', 'mx', 'ar'],
  mainSale: true,
  prepare(own) {
    own.set('mx.yaml', { whatsApp: { greeting: 'Qué tal, {Nombre}. {asesora} & {escuela}: ¿{curso}?' } });
    writeEvent(own, 'aula', { id: 900, schedule, recommendedCourses: ['data-analyst'] }, 'Aula aberta');
  },
});
const { db } = services;
const manager = await newMember(school, 'manager', 'Marta Reis');
const ana = await newMember(school, 'consultant', 'Ana Prado');
const beto = await newMember(school, 'consultant', 'Beto Luz');

const put = (member, path, json) => member.call('br', path, { method: 'PUT', json });
const setTerms = ({ id }, json) => manager.call('br', `/consultants/${id}`, { method: 'PATCH', json });
const assign = ({ id }, to) => put(manager, `/consultants/people/${id}`, { to: to?.id });
const act = (member, { id }, step, json = {}, headers = {}) =>
  member.call('br', `/desk/people/${id}/${step}`, { json, headers });
const dataOf = async (reply) => (await reply).json().data;
const cardOf = (member, { id }) => dataOf(member.call('br', `/desk/people/${id}/card`));
const errorOf = async (reply) => ({ status: (await reply).status, ...(await reply).json().error });

async function recordOf({ email }) {
  await services.jobs.run('gather-people');
  return db.selectFrom('people').selectAll().where('email', '=', email).executeTakeFirstOrThrow();
}

async function arrive(fields = {}, country = 'br') {
  const lead = newLead(fields);
  expect((await postLead(school, lead, { country })).status).toBe(201);
  return recordOf(lead);
}

async function personOf(member, fields, country) {
  const person = await arrive(fields, country);
  await assign(person, member);
  return person;
}

/** Only the address is read. */
function chatOf({ whatsAppUrl }) {
  const { origin, pathname, searchParams } = new URL(whatsAppUrl);
  return [origin + pathname, searchParams.get('text')];
}

beforeEach(async () => {
  await services.jobs.run('gather-people');
  await db.deleteFrom('people').execute();
  await db.updateTable('staff').set({ receives_leads: 0, countries: null, discount_limit: 0 }).execute();
});

test('a consultant learns nothing of another’s person, and changes nothing, by any call', async () => {
  const phone = '+55 21 98765-0042';
  const theirs = await personOf(beto, { name: 'Zuleica Oculta', phone, utm_campaign: 'so-do-beto' });
  const mine = await personOf(ana, { phone });
  const offer = await dataOf(act(beto, theirs, 'offers', { courseIds: [LETTERING] }));
  const stored = async () => [
    await recordOf(theirs),
    await db.selectFrom('person_notes').selectAll().execute(),
    await detail(offer.id),
  ];
  const before = await stored();

  // One body that every call accepts, so that each gets as far as the person.
  const body = { stage: 'contacted', text: 'Oi', at: '25.03.2040', courseIds: [SQL], name: 'Zu' };
  const send = ({ method, path }, id, query = '') =>
    ana.call('br', path.replace(':id', id).replace(/:\w+/g, offer.id) + query, {
      method,
      json: /GET|DELETE/.test(method) ? undefined : body,
    });
  const calls = services.answers.map(({ call }) => call).filter(({ who }) => who === 'consultant');
  const byId = calls.filter(({ path }) => path.includes(':id'));
  expect(byId.length).toBeGreaterThan(9);
  for (const call of byId) {
    const refusal = await errorOf(send(call, theirs.id));
    expect.soft(refusal.status, nameOf(call)).toBe(404);
    expect.soft(refusal, nameOf(call)).toEqual(await errorOf(send(call, randomUUID())));
  }
  expect((await act(ana, mine, `offers/${offer.id}/cancel`)).status).toBe(404);
  expect(await stored()).toEqual(before);

  for (const call of calls.filter(({ method }) => method === 'GET')) {
    for (const query of ['', '?search=zuleica', `?search=${theirs.email}`, `?consultant=${beto.id}`]) {
      const { status, text } = await send(call, mine.id, query);
      expect.soft(status, nameOf(call)).toBe(200);
      expect
        .soft(text, nameOf(call) + query)
        .not.toMatch(new RegExp(`Zuleica|so-do-beto|${theirs.id}|${theirs.email}|"total":2\\b`));
    }
  }
});

describe('new leads', () => {
  const dealt = async (count, country) => {
    const leads = Array.from({ length: count }, () => newLead());
    await Promise.all(leads.map((lead) => postLead(school, lead, { country })));
    return tally((await Promise.all(leads.map(recordOf))).map(({ consultant_id }) => consultant_id));
  };

  test('go in turn to those who receive that country’s, and stay with them', async () => {
    await invite(school, 'consultant');
    expect(await dealt(1, 'br')).toEqual({ null: 1 });

    await setTerms(ana, { receivesLeads: true });
    await setTerms(beto, { receivesLeads: true, countries: ['br'] });
    expect(await dealt(6, 'br')).toEqual({ [ana.id]: 3, [beto.id]: 3 });
    const first = await arrive();
    expect(await dealt(3, 'mx')).toEqual({ [ana.id]: 3 });
    expect((await arrive({ email: first.email, comment: 'De novo' })).consultant_id).toBe(
      first.consultant_id,
    );
    expect([first.consultant_id, (await arrive()).consultant_id].sort()).toEqual([ana.id, beto.id].sort());

    await setTerms(ana, { receivesLeads: false });
    expect(await dealt(2, 'br')).toEqual({ [beto.id]: 2 });
    expect(await dealt(1, 'mx')).toEqual({ null: 1 });
  });

  test('from the checkout are dealt only if they have not paid in half an hour', async () => {
    await setTerms(ana, { receivesLeads: true });
    const [buyer, leaver] = [{ email: uniqueEmail() }, { email: uniqueEmail() }];
    const { payUrl } = await placed(buyer);
    await placed(leaver);
    expect((await dataOf(ana.call('br', '/desk/today'))).unassigned.total).toBe(0);
    await services.jobs.run('deal-checkouts');
    await pay(payUrl);
    expect((await recordOf(leaver)).consultant_id).toBeNull();

    clock.ahead = 31 * MINUTE;
    await services.jobs.run('deal-checkouts');
    expect(await recordOf(buyer)).toMatchObject({ stage: 'won', consultant_id: null });
    expect((await recordOf(leaver)).consultant_id).toBe(ana.id);
  });

  test('that were stored before an upgrade are not dealt', async () => {
    await setTerms(ana, { receivesLeads: true });
    const { email } = await arrive();
    await db.deleteFrom('people').execute();
    await db.updateTable('leads').set({ to_gather: 'earlier' }).where('email', '=', email).execute();
    expect((await recordOf({ email })).consultant_id).toBeNull();
  });
});

test('of two who take a person at once, one has them and the other is told', async () => {
  const person = await arrive();
  const replies = await Promise.all([ana, beto].map((member) => act(member, person, 'take')));
  const [winner, loser] = replies[0].status === 200 ? [ana, replies[1]] : [beto, replies[0]];
  expect(await errorOf(loser)).toMatchObject({
    status: 404,
    message: expect.stringContaining('Outro consultor já assumiu'),
  });
  expect((await dataOf(act(winner, person, 'take'))).consultant).toEqual({
    id: winner.id,
    name: winner.name,
  });
  expect((await act(manager, person, 'take')).status).toBe(409);
});

test('a manager’s terms and hand-overs are checked, and a member who leaves loses no person and no sale', async () => {
  const caio = await newMember(school, 'consultant', 'Caio Melo');
  expect((await setTerms(caio, { discountLimit: 100 })).status).toBe(422);
  expect((await setTerms(caio, { countries: [] })).status).toBe(422);
  expect((await setTerms(manager, { discountLimit: 5 })).status).toBe(409);

  const [first, second] = [await personOf(ana), await personOf(ana)];
  const handOver = (from, to) =>
    manager.call('br', `/consultants/${from.id}/hand-over`, { json: { to: to.id } });
  expect((await handOver(ana, await invite(school, 'editor'))).status).toBe(422);
  expect(await dataOf(handOver(ana, caio))).toEqual({ moved: 2 });
  const offer = await dataOf(act(caio, first, 'offers', { courseIds: [LETTERING] }));
  await put(caio, `/desk/people/${second.id}/next-step`, { text: 'Ligar', at: '25.03.2040' });

  const staff = (path, options) => school.admin('br', `/staff${path}`, options);
  await staff(`/${caio.id}`, { method: 'PATCH', json: { role: 'manager' } });
  expect((await dataOf(staff(''))).find(({ id }) => id === caio.id).people).toBe(2);
  await staff(`/${caio.id}`, { method: 'DELETE' });
  expect(await recordOf(second)).toMatchObject({ consultant_id: null, next_step: 'Ligar' });
  expect((await dataOf(ana.call('br', '/desk/today'))).unassigned.total).toBe(2);
  const seller = db.selectFrom('orders').innerJoin('staff', 'staff.id', 'consultant_id').select('staff.name');
  expect(await seller.where('orders.id', '=', offer.id).execute()).toEqual([{ name: 'Caio Melo' }]);

  const json = { email: caio.email, password: STAFF_PASSWORD };
  expect((await caio.call('br', '/desk/today')).status).toBe(401);
  expect((await school.send('br', '/api/staff/session', { json })).status).toBe(401);
  expect((await staff(`/${caio.id}/link`, { json: {} })).status).toBe(404);
  expect((await assign(first, caio)).status).toBe(422);
  for (const list of [staff(''), manager.call('br', '/consultants')])
    expect((await list).text).not.toContain(caio.id);
  expect((await staff('', { json: { name: 'Caio', email: caio.email, role: 'consultant' } })).status).toBe(
    201,
  );
});

test('today lists each person once, the most urgent first, with why they came', async () => {
  await setTerms(ana, { countries: ['br'] });
  const names = 'late due later old fresh ending open talking lost'.split(' ');
  const people = {};
  for (const name of names) {
    clock.ahead += 1000;
    people[name] = await personOf(ana, { name, course_id: String(SQL), utm_campaign: 'outono' });
  }
  const step = (name, ms) =>
    put(ana, `/desk/people/${people[name].id}/next-step`, {
      text: 'Ligar',
      at: new Date(Date.now() + ms).toISOString().slice(0, 19) + 'Z',
    });
  await step('due', -HOUR);
  await step('late', -2 * DAY);
  await step('later', 2 * DAY);
  for (const [name, days] of Object.entries({ open: 7, ending: 1, late: 3 }))
    await act(ana, people[name], 'offers', { courseIds: [LETTERING], days });
  await act(ana, people.talking, 'whatsapp');
  await put(ana, `/desk/people/${people.lost.id}/stage`, { stage: 'lost', reason: 'price' });
  await arrive({ name: 'abroad' }, 'mx');
  const guest = {
    name: 'guest',
    email: uniqueEmail(),
    phone: '+5521987650001',
    consent: 'on',
    utm_campaign: 'live',
  };
  expect((await school.send('br', '/api/events/aula/registrations', { form: guest })).status).toBe(201);

  const today = await dataOf(ana.call('br', '/desk/today'));
  expect(
    Object.entries(today).map(([section, { cards }]) => [section, ...cards.map(({ name }) => name)]),
  ).toEqual([
    ['due', 'late', 'due'],
    ['waiting', 'old', 'fresh'],
    ['offered', 'ending', 'open'],
    ['talking', 'talking'],
    ['unassigned', 'guest'],
  ]);
  expect(today.due.cards[0].offers).toHaveLength(1);
  expect(today.waiting.cards[0].interest).toEqual({
    course: expect.stringContaining('SQL'),
    campaign: 'outono',
  });
  const [unassigned] = today.unassigned.cards;
  expect(unassigned.interest).toEqual({ event: 'Aula aberta', campaign: 'live' });
  expect((await dataOf(ana.call('br', `/desk/people/${unassigned.id}/offer-terms`))).courseId).toBe(ANALYST);
  expect((await dataOf(ana.call('br', '/desk/today?waiting=1'))).waiting).toMatchObject({
    total: 2,
    cards: [{ name: 'old' }],
  });
});

test('WhatsApp opens at the number that it knows, in the person’s language, and the contact is noted once', async () => {
  const chatWith = async (fields, country) => chatOf(await cardOf(ana, await arrive(fields, country)));
  const { name } = (await services.content.of('br')).copy.school;
  expect(await chatWith({ name: 'JOSÉ pérez', phone: '044 55 1234 5678' }, 'mx')).toEqual([
    'https://wa.me/5215512345678',
    `Qué tal, José. Ana & ${name}: ¿nuestros cursos?`,
  ]);
  for (const phone of ['11 2345-6789', '011 15 2345-6789'])
    expect(await chatWith({ phone }, 'ar')).toEqual([
      'https://wa.me/5491123456789',
      expect.stringMatching(/^¡Hola, Ana!/),
    ]);

  const person = await arrive({ name: "D'Ávila Reis", phone: '(21) 98765-0001', course_id: String(SQL) });
  expect(chatOf(await cardOf(ana, person))).toEqual([
    'https://wa.me/5521987650001',
    expect.stringMatching(`^Olá, D'Ávila! Aqui é Ana, da ${name}. Vi seu interesse em .*SQL`),
  ]);
  for (let taps = 0; taps < 2; taps++)
    await act(ana, person, 'whatsapp', {}, { 'Idempotency-Key': 'one-tap' });
  const card = await cardOf(ana, person);
  expect(card).toMatchObject({ stage: 'contacted', waitingSince: null, consultant: { id: ana.id } });
  expect(chatOf(card)[1]).toContain('continuar a conversa');
  expect(await db.selectFrom('person_notes').select('kind').orderBy('kind').execute()).toEqual([
    { kind: 'assigned' },
    { kind: 'whatsapp' },
  ]);
});

describe('an offer', () => {
  // The running sale takes 60% off the analyst's R$ 5.988.
  const ON_SALE = 239_520;

  test('never goes below the limit, however its price is given', async () => {
    const person = await personOf(ana);
    const outcome = async (fields, member = ana) => {
      const reply = await act(member, person, 'offers', { courseIds: [ANALYST], ...fields });
      return reply.json().data?.total ?? `${reply.status} ${Object.keys(reply.json().error.fields)}`;
    };
    expect(await outcome({})).toBe(ON_SALE);
    expect(await outcome({ percent: 1 })).toBe('422 percent');
    expect(await outcome({ total: ON_SALE - 1 })).toBe('422 total');

    await setTerms(ana, { discountLimit: 7 });
    // 93% is 222,753.6.
    expect(await outcome({ percent: 7 })).toBe(222_754);
    expect(await outcome({ total: 222_754, parts: 12 })).toBe(222_754);
    expect(
      (await errorOf(act(ana, person, 'offers', { courseIds: [ANALYST], total: 222_753 }))).fields,
    ).toEqual({
      total: 'Seu limite é de 7% sobre o preço do site: o total mínimo é R$\u00a02.227,54.',
    });
    expect(await outcome({ percent: 8 })).toBe('422 percent');
    expect(await outcome({ percent: 5, total: 230_000 })).toBe('422 total');

    // The site's basket gives the SQL course with the analyst's.
    const courseIds = [ANALYST, SQL, SPEAKING];
    const basket = (await placed({ items: courseIds })).total;
    expect(await outcome({ courseIds })).toBe(basket);
    expect(await outcome({ courseIds, total: Math.ceil(basket * 0.93) - 1 })).toBe('422 total');

    for (const id of [SOLD_OUT, FREE, 404]) expect(await outcome({ courseIds: [id] })).toBe('422 courseIds');
    expect(await outcome({ days: 31 })).toBe('422 days');
    expect(await outcome({ courseIds: [SOLD_OUT], total: 100 }, manager)).toBe(100);
    const { id } = await dataOf(
      act(ana, person, 'offers', { courseIds: [SQL], parts: 3, earlyAccess: true, kind: 'loan' }),
    );
    expect(await detail(id)).toMatchObject({ kind: 'offer', earlyAccess: false });
  });

  test('cannot be made at another country’s prices by moving the person', async () => {
    const person = await personOf(ana);
    const move = (member) =>
      put(member, `/desk/people/${person.id}/details`, { name: 'Bia', phone: '', country: 'ar' });
    expect(await errorOf(move(ana))).toMatchObject({
      status: 422,
      fields: { country: expect.stringContaining('gerente') },
    });
    expect((await dataOf(move(manager))).country).toBe('ar');
  });

  test('takes an unassigned person, is made once, and is paid in the person’s own country', async () => {
    await setTerms(ana, { discountLimit: 10 });
    const person = await arrive({}, 'mx');
    const send = (percent) =>
      act(ana, person, 'offers', { courseIds: [LETTERING], percent }, { 'Idempotency-Key': person.id });
    const [offer, repeat] = await Promise.all([dataOf(send(10)), dataOf(send(10))]);
    await setTerms(ana, { discountLimit: 0 });
    expect([repeat, await dataOf(send(10))]).toEqual([offer, offer]);
    expect((await send(0)).status).toBe(409);

    expect(offer.currency).toBe('MXN');
    expect(chatOf(offer)[1]).toMatch(/^¡Hola, Ana! Esta es tu oferta/);
    expect(chatOf(offer)[1]).toContain(offer.url);
    expect(await cardOf(ana, person)).toMatchObject({
      stage: 'offered',
      consultant: { id: ana.id },
      offers: [offer],
    });
    const orders = db.selectFrom('orders').select('consultant_id').where('email', '=', person.email);
    expect(await orders.execute()).toEqual([{ consultant_id: ana.id }]);

    await school.admin('mx', `/orders/${offer.id}/settle`, { json: { reason: 'Transferencia' } });
    expect(await cardOf(ana, person)).toMatchObject({ stage: 'won', offers: [] });

    // A buyer who turns down a second course is still a buyer.
    const second = await dataOf(act(ana, person, 'offers', { courseIds: [SPEAKING] }));
    expect((await cardOf(ana, person)).stage).toBe('offered');
    await act(ana, person, `offers/${second.id}/cancel`);
    expect((await cardOf(ana, person)).stage).toBe('won');
  });

  test('on a merged record carries only its own address’s name and phone, or what staff typed', async () => {
    const person = await personOf(ana, { name: 'Bia' });
    await put(ana, `/desk/people/${person.id}/details`, { name: 'Bia', phone: '' });
    const other = { email: uniqueEmail(), name: 'Gilberto', phone: '+5511987650002' };
    const { payUrl } = await placed(other);
    await act(manager, person, 'merge', { otherId: (await recordOf(other)).id });
    await pay(payUrl);
    const buyer = async () => {
      const { id } = await dataOf(act(ana, person, 'offers', { courseIds: [SPEAKING] }));
      return db
        .selectFrom('orders')
        .select(['email', 'name', 'phone'])
        .where('id', '=', id)
        .executeTakeFirst();
    };
    const { email } = person;
    expect(await recordOf(person)).toMatchObject({ name: other.name, phone: other.phone });
    expect(await buyer()).toEqual({ email, name: 'Bia', phone: null });

    // The dialog sends back the phone that it was opened with.
    await put(ana, `/desk/people/${person.id}/details`, { name: 'Beatriz', phone: other.phone });
    expect(await buyer()).toEqual({ email, name: 'Beatriz', phone: null });
    await put(ana, `/desk/people/${person.id}/details`, { name: 'Beatriz', phone: '(21) 98765-0009' });
    expect(await buyer()).toEqual({ email, name: 'Beatriz', phone: '+5521987650009' });
  });

  test('that expires puts its person back in conversation, and first in their consultant’s day', async () => {
    clock.ahead = -3 * DAY;
    const people = {};
    for (const name of ['quiet', 'planned', 'twice', 'lost', 'buyer']) {
      people[name] = await personOf(ana, { name });
      if (name === 'buyer') await pay((await placed({ email: people.buyer.email, name })).payUrl);
      await act(ana, people[name], 'offers', { courseIds: [SPEAKING], days: 1 });
    }
    const longer = await dataOf(act(ana, people.twice, 'offers', { courseIds: [SQL], days: 7 }));
    await put(ana, `/desk/people/${people.planned.id}/next-step`, { text: 'Ligar', at: '25.03.2040' });
    await put(ana, `/desk/people/${people.lost.id}/stage`, { stage: 'lost', reason: 'price' });
    const standing = async (name) => {
      const { stage, next_step } = await recordOf(people[name]);
      return [stage, next_step];
    };

    clock.ahead = 0;
    await services.jobs.run('expire-orders');
    const told = expect.stringContaining('oferta venceu');
    expect(await Promise.all(Object.keys(people).map(standing))).toEqual([
      ['contacted', told],
      ['contacted', 'Ligar'],
      ['offered', null],
      ['lost', null],
      ['won', told],
    ]);
    const { due } = await dataOf(ana.call('br', '/desk/today'));
    expect(due.cards.map(({ name }) => name).sort()).toEqual(['buyer', 'quiet']);

    await act(ana, people.quiet, 'offers', { courseIds: [SPEAKING] });
    expect(await standing('quiet')).toEqual(['offered', null]);
    await pay((await placed({ email: people.buyer.email, items: [SPEAKING] })).payUrl);
    expect(await standing('buyer')).toEqual(['won', null]);
    await manager.call('br', `/orders/${longer.id}/cancel`, { json: { reason: 'Engano' } });
    expect(await standing('twice')).toEqual(['contacted', null]);
  });

  test('can be cancelled by its consultant until money is on its way', async () => {
    const person = await personOf(ana);
    const cancel = async ({ id }) => (await act(ana, person, `offers/${id}/cancel`)).status;
    const offer = () => dataOf(act(ana, person, 'offers', { courseIds: [LETTERING], parts: 2 }));

    const unpaid = await offer();
    expect([await cancel(unpaid), await cancel(unpaid)]).toEqual([204, 204]);
    expect((await detail(unpaid.id)).status).toBe('cancelled');
    expect((await recordOf(person)).stage).toBe('contacted');
    for (const outcome of ['pending', 'approved']) {
      const started = await offer();
      await pay((await detail(started.id)).parts[0].payUrl, outcome);
      expect(await cancel(started)).toBe(409);
    }
    // The one with a part paid is a sale now.
    expect((await cardOf(ana, person)).offers).toHaveLength(1);
    const json = { name: 'Ana', email: person.email, courseIds: [SQL] };
    expect(await cancel(await dataOf(manager.call('br', '/offers', { json })))).toBe(409);
  });
});
