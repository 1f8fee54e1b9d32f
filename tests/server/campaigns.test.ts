import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { BREAKDOWNS } from '#src/contracts/campaigns.ts';
import { dayOf, shiftDay } from '#src/domain/days.ts';
import { writeEvent, schedule } from '../support/events.ts';
import { newLead, postLead, uniqueEmail } from '../support/leads.ts';
import { DAY, LETTERING, openShop, SPEAKING, SQL } from '../support/shop.ts';
import { invite } from '../support/staff.ts';

const shop = await openShop({ prepare: (own) => writeEvent(own, 'aula', { id: 900, schedule }) });
const { school, services, staff, clock } = shop;

/** Read once, so that a midnight between two calls moves no period. */
const today = dayOf(new Date(), 'America/Sao_Paulo');
const day = (ahead = 0) => shiftDay(today, ahead);
const address = (path, query) => `${path}?${new URLSearchParams({ from: day(-9), to: day(3), ...query })}`;
const results = async (query) => (await school.admin('br', address('/report/results', query))).json();
const lead = (fields) => postLead(school, newLead(fields), { country: 'br' });
const register = (fields) => school.send('br', '/api/events/aula/registrations', { form: newLead(fields) });
const offer = (email, fields) =>
  staff('/offers', { name: 'Ana Lima', email, courseIds: [LETTERING], ...fields });
const pay = async ({ id }, part = 0) => shop.pay((await shop.detail(id)).parts[part].payUrl);
const campaignsOf = async ({ id }) =>
  Object.values((await shop.detail(id)).credit).map((each) => each.campaign);
const spend = (json, options) => school.admin('br', '/report/spend', { json, ...options });

test('a sale keeps its first and last campaign across a webinar, a second device and an offer', async () => {
  const email = uniqueEmail();
  const ad = (name, days) =>
    `${Date.now() - days * DAY}/pt-br/${name}?utm_source=instagram&utm_campaign=${name}&utm_content=video`;
  await register({ email, first_touch: ad('verao', 20), last_touch: ad('aula', 1), utm_campaign: 'aula' });
  clock.ahead = DAY;
  await lead({
    email,
    utm_source: 'google',
    utm_medium: 'cpc',
    utm_campaign: 'marca',
    current_page: '/pt-br',
  });
  clock.ahead = 2 * DAY;
  await lead({ email, form: 'home', visits_count: '4', gclid: 'from-an-old-cookie' });
  const sale = await offer(email, { total: 60_001, parts: 2 });
  await pay(sale);
  expect((await shop.detail(sale.id)).credit).toEqual({
    first: { source: 'instagram', medium: '', campaign: 'verao', ad: 'video', page: '/pt-br/verao' },
    last: { source: 'google', medium: 'cpc', campaign: 'marca', ad: '', page: '/pt-br' },
  });

  // Neither a later ad nor an erasure moves it, and the second part follows the first.
  clock.ahead = 150 * DAY;
  await lead({ email, utm_campaign: 'depois' });
  await pay(sale, 1);
  expect((await school.admin('br', '/people/erase', { json: { email } })).status).toBe(204);
  const sold = { orders: 1, revenue: 60_001 };
  expect((await results({ by: 'ad', credit: 'first', campaign: 'verao', to: day(151) })).data).toMatchObject([
    { name: 'video', detail: 'verao', ...sold },
  ]);
  expect((await results({ by: 'source', campaign: 'marca', to: day(151) })).data).toMatchObject([
    { name: 'google', detail: 'cpc', ...sold },
  ]);
  expect((await staff('/report?days=200&campaign=marca')).total).toEqual({ leads: 0, ...sold });
});

test('a campaign counts for 90 days before the order, and until its first payment', async () => {
  const [early, late] = [uniqueEmail(), uniqueEmail()];
  await lead({ email: early, utm_campaign: 'antiga' });
  await lead({ email: late, utm_campaign: 'antiga' });
  clock.ahead = 89 * DAY;
  const inTime = await offer(early);
  clock.ahead = 91 * DAY;
  const tooLate = await offer(late);
  await lead({ email: early, utm_campaign: 'remarketing' });
  await Promise.all([pay(inTime), pay(tooLate)]);
  expect([await campaignsOf(inTime), await campaignsOf(tooLate)]).toEqual([
    ['antiga', 'remarketing'],
    ['', ''],
  ]);
});

test('a merge gives a campaign only to a sale that had none, until it is undone', async () => {
  const [advertised, typedByStaff] = [uniqueEmail(), uniqueEmail()];
  await lead({ email: advertised, utm_campaign: 'anuncio' });
  const blank = await offer(typedByStaff);
  await pay(blank);
  clock.ahead = DAY;
  await lead({ email: typedByStaff, utm_campaign: 'propria' });
  const credited = await offer(typedByStaff, { courseIds: [SQL] });
  await pay(credited);
  const both = async () => [...(await campaignsOf(blank)), ...(await campaignsOf(credited))];

  await services.jobs.run('gather-people');
  const idOf = async (email) => (await staff(`/desk/people?email=${email}`))[0].id;
  const { id } = await staff(`/desk/people/${await idOf(advertised)}/merge`, {
    otherId: await idOf(typedByStaff),
  });
  expect(await both()).toEqual(['anuncio', 'anuncio', 'propria', 'propria']);
  const later = await offer(advertised, { courseIds: [SPEAKING] });
  await pay(later);
  expect(await campaignsOf(later)).toEqual(['anuncio', 'propria']);

  await staff(`/desk/people/${id}/separate`, { email: typedByStaff });
  expect(await both()).toEqual(['', '', 'propria', 'propria']);
});

test('a sale is its offer’s maker’s, or else its person’s consultant’s at the time', async () => {
  const [maker, keeper] = [await invite(school, 'manager'), await invite(school, 'manager')];
  const { db } = services;
  await db.updateTable('staff').set({ name: 'Bia' }).where('id', '=', maker.id).execute();
  const email = uniqueEmail();
  await lead({ email, utm_campaign: 'equipe' });
  await services.jobs.run('gather-people');
  const giveTo = ({ id }) =>
    db.updateTable('people').set({ consultant_id: id }).where('email', '=', email).execute();
  await giveTo(keeper);
  const [offered, linked] = [
    await offer(email, { total: 500 }),
    await offer(email, { total: 300, courseIds: [SQL] }),
  ];
  await db.updateTable('orders').set({ consultant_id: maker.id }).where('id', '=', offered.id).execute();
  await Promise.all([pay(offered), pay(linked)]);
  await giveTo(maker);

  expect((await results({ by: 'consultant', campaign: 'equipe' })).data).toMatchObject([
    { name: 'Bia', leads: 1, revenue: 500 },
    { name: 'Rita Prado', leads: 0, revenue: 300 },
  ]);
});

test('every breakdown adds up to the same revenue, with several courses and a refund', async () => {
  const email = uniqueEmail();
  await lead({ email, utm_campaign: 'combo', course_id: SQL });
  await lead({ utm_campaign: 'combo', course_id: 987_654 });
  const sale = await offer(email, { courseIds: [LETTERING, SPEAKING, SQL], total: 100_001, parts: 3 });
  for (const part of [0, 1, 2]) await pay(sale, part);
  await staff(`/payments/${(await shop.detail(sale.id)).payments[0].id}/refunds`, { amount: 7 });
  await shop.pay((await shop.placed({ fbclid: 'abc' })).payUrl);

  const { total } = await results();
  for (const credit of ['first', 'last']) {
    for (const by of BREAKDOWNS) {
      const { data } = await results({ by, credit });
      expect(
        data.reduce((sum, { revenue }) => sum + revenue, 0),
        `${by}, ${credit}`,
      ).toBe(total.revenue);
    }
  }
  const courses = await results({ by: 'course', campaign: 'combo' });
  expect(courses.total).toEqual({ leads: 2, orders: 1, revenue: 99_994, spend: 0 });
  expect(courses.data).toMatchObject([
    { leads: 1, orders: 1, revenue: expect.closeTo((99_994 * 1788) / 3684, -1) },
    { name: 'Lettering', leads: 0, orders: 1 },
    { leads: 0, orders: 1 },
    { name: 'Curso excluído', leads: 1 },
  ]);
  expect((await results({ by: 'source' })).data).toContainEqual(
    expect.objectContaining({ name: 'facebook', leads: 1, revenue: 106_800 }),
  );
});

test('spellings share a row, registrations are leads, and kept counts follow the leads', async () => {
  const row = async () =>
    (await staff('/report')).campaigns.filter(({ campaign }) => /p.scoa/i.test(campaign));
  const [erased, key] = [uniqueEmail(), randomUUID()];
  await lead({ email: erased, utm_campaign: 'Páscoa 2030' });
  await register({ utm_campaign: ' PÁSCOA  2030 ' });
  expect(await row()).toEqual([{ campaign: 'Páscoa 2030', leads: 2, orders: 0, revenue: 0 }]);

  const corrected = (revision, utm_campaign) =>
    postLead(school, newLead({ revision, utm_campaign }), { country: 'br', 'idempotency-key': key });
  await corrected('1', 'páscoa 2030');
  await lead({ last_touch: `${Date.now() - DAY}/?utm_campaign=p%C3%A1scoa+2030` });
  expect(await row()).toMatchObject([{ leads: 4 }]);
  expect((await school.admin('br', '/leads?campaign=P%C3%A1scoa+2030')).json().meta.total).toBe(3);
  await corrected('2', 'outra');
  expect(await row()).toMatchObject([{ leads: 3 }]);
  await school.admin('br', '/people/erase', { json: { email: erased } });
  expect((await staff('/report?campaign=P%C3%81SCOA+2030')).total.leads).toBe(2);
});

test('a registration that moves is one lead of its campaign, and is erased under every address', async () => {
  const leads = async (query = '') => (await staff(`/report${query}`)).total.leads;
  const [name, email, before] = ['Mudou Duas Vezes', uniqueEmail(), await leads()];
  const move = async (from, fields) => register({ name, moved_from: from.json().data.secret, ...fields });
  const typo = await register({ name, utm_campaign: 'mudanca' });
  expect(await leads()).toBe(before + 1);
  await move(await move(typo), { email });
  expect([await leads(), await leads('?campaign=mudanca')]).toEqual([before + 1, 1]);

  await school.admin('br', '/people/erase', { json: { email } });
  expect(await services.db.selectFrom('attendees').select('id').where('name', '=', name).execute()).toEqual(
    [],
  );
});

test('a day of many leads is counted in batches, once', async () => {
  const { db, jobs } = services;
  const { id } = (await lead({ utm_campaign: 'muitos' })).json().data;
  const model = await db.selectFrom('leads').selectAll().where('id', '=', id).executeTakeFirst();
  const created_at = new Date(Date.now() - 50 * DAY).toISOString();
  const copies = Array.from({ length: 1100 }, () => randomUUID());
  await db
    .insertInto('leads')
    .values(
      copies.map((copy) => ({ ...model, id: copy, idempotency_key: copy, created_at, to_gather: null })),
    )
    .execute();
  await jobs.run('count-leads');

  await db.updateTable('leads').set({ tracking: 'unreadable' }).where('id', 'in', copies).execute();
  expect((await results({ campaign: 'muitos', from: day(-51) })).total.leads).toBe(1101);
  await db.deleteFrom('leads').where('id', 'in', copies).execute();
});

test('spend gives cost per lead and return for the days asked, and can be changed', async () => {
  const email = uniqueEmail();
  for (const fields of [{ email }, {}, {}]) await lead({ ...fields, utm_campaign: 'inverno' });
  await pay(await offer(email, { total: 90_000 }));
  const entry = { campaign: ' Inverno', from: day(-9), to: day(), amount: 30_000 };
  const once = { headers: { 'idempotency-key': randomUUID() } };
  const [first, repeat] = await Promise.all([spend(entry, once), spend(entry, once)]);
  expect([first.status, repeat.json()]).toEqual([201, first.json()]);
  expect((await spend({ ...entry, amount: 1 }, once)).json().error.code).toBe('keyReused');
  await spend({ ...entry, campaign: '=sem leads', amount: 5050 });

  const rowOf = async (campaign, query) => (await results({ campaign, ...query })).data;
  expect(await rowOf('inverno')).toMatchObject([
    { leads: 3, spend: 30_000, costPerLead: 10_000, returnOnSpend: 3 },
  ]);
  expect(await rowOf('inverno', { from: day(-1) })).toMatchObject([{ spend: 6000, returnOnSpend: 15 }]);
  expect(await rowOf('=sem leads')).toMatchObject([
    { leads: 0, spend: 5050, costPerLead: null, returnOnSpend: 0 },
  ]);
  const { text } = await school.admin('br', address('/report/results.csv'));
  expect(text).toContain(
    'Campanha;Leads;Pedidos pagos;Receita (BRL);Investimento;Custo por lead;Retorno\r\n',
  );
  expect(text).toContain('\r\ninverno;3;1;900;300;100;3\r\n');
  expect(text).toMatch(/\n'=sem leads;0;0;0;"?50,5"?;;0\r\n/);

  const path = `/report/spend/${first.json().data.id}`;
  const change = { method: 'PUT', json: { ...entry, amount: 45_000 } };
  expect((await school.admin('mx', path, change)).status).toBe(404);
  await school.admin('br', path, change);
  expect(await rowOf('inverno')).toMatchObject([{ costPerLead: 15_000, returnOnSpend: 2 }]);
  await school.admin('br', path, { method: 'DELETE' });
  expect(await rowOf('inverno')).toMatchObject([{ spend: null, returnOnSpend: null }]);
  expect(await staff('/report/spend')).toMatchObject([{ campaign: '=sem leads' }]);
});

test.each([
  [{ campaign: ' ' }, { campaign: 'Digite o nome da campanha' }],
  [{ amount: undefined }, { amount: 'Digite um valor maior que zero' }],
  [{ amount: -5 }, { amount: 'Digite um valor maior que zero' }],
  [{ amount: 1e13 }, { amount: 'O valor é alto demais. Confira os zeros' }],
  [{ from: '2030-02-30' }, { from: 'Digite uma data que exista, como 2027-03-31' }],
  [{ to: '2029-12-31' }, { to: 'A data final não pode ser anterior à inicial.' }],
  [{ to: '2031-06-01' }, { to: 'Escolha um período de no máximo um ano.' }],
])('spend with %j is refused with its cause', async (wrong, fields) => {
  const reply = await spend({ campaign: 'a', from: '2030-01-01', to: '2030-01-31', amount: 1, ...wrong });
  expect([reply.status, reply.json().error.fields]).toEqual([422, fields]);
});
