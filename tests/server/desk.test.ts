import { randomUUID } from 'node:crypto';
import { sql } from 'kysely';
import { describe, expect, test, vi } from 'vitest';
import { HONEYPOT_FIELD } from '#src/contracts/captcha.ts';
import { lockAddresses } from '#src/server/people/addresses.ts';
import { schedule, writeEvent } from '../support/events.ts';
import { newLead, postLead, uniqueEmail } from '../support/leads.ts';
import { IS_POSTGRES } from '../support/postgres.ts';
import { DAY, LETTERING, openShop, SPEAKING } from '../support/shop.ts';
import { newMember } from '../support/staff.ts';

const { school, services, clock, staff, placed, pay, detail, mailTo, enrolments } = await openShop({
  prepare: (own) => writeEvent(own, 'aula', { id: 900, schedule }),
});

const [PHONE, OTHER_PHONE] = ['+5521987650001', '+5511987650002'];
const send = (method, path, json, headers) =>
  school.admin('br', `/desk/people${path}`, { method, json, headers });
const list = (query) => staff(`/desk/people?${new URLSearchParams(query)}`);
const recordOf = async (email) => {
  const [person] = await list({ email });
  return person && staff(`/desk/people/${person.id}`);
};
const notesOf = ({ timeline }) => timeline.flatMap(({ kind, text }) => (kind === 'note' ? text : []));
const note = (id, text, headers) => send('POST', `/${id}/notes`, { text }, headers);
const merge = (kept, other) => send('POST', `/${kept.id}/merge`, { otherId: other.id });

async function lead(fields, headers) {
  const form = newLead({ phone: PHONE, ...fields });
  expect((await postLead(school, form, { country: 'br', ...headers })).status).toBeLessThan(300);
  return recordOf(form.email);
}

async function enrol(fields) {
  const form = newLead({ phone: PHONE, ...fields });
  return { ...form, ...(await school.send('br', '/api/events/aula/registrations', { form })).json().data };
}

async function buy(fields) {
  const order = await placed(fields);
  await pay(order.payUrl);
  return order;
}

async function refund({ id }) {
  await staff(`/payments/${(await detail(id)).payments[0].id}/refunds`, {});
}

/** A buyer who has followed the link in their mail. */
async function logIn(email) {
  const [, token] = (await mailTo(email)).map(({ text }) => /login\/link#(\S+)/.exec(text)).find(Boolean);
  const { access_token } = (await school.send('br', '/api/lms/auth/use-link', { json: { token } })).json();
  const headers = { authorization: `Bearer ${access_token}` };
  return (path, json, method) => school.send('br', `/api/lms/users/self/${path}`, { json, method, headers });
}

describe('a record', () => {
  test('gathers a form, an event, an order and mail, and only what is proven corrects it', async () => {
    const { email, id } = await lead({ name: 'Bia', utm_campaign: 'outono', comment: 'Tem bolsa?' });
    const form = { email, name: 'Intrusa', phone: OTHER_PHONE, consent: 'on', utm_campaign: 'aula' };
    await school.send('br', '/api/events/aula/registrations', { form });
    const came = { came_at: new Date().toISOString(), seconds_present: 1800 };
    await services.db.updateTable('attendees').set(came).where('email', '=', email).execute();
    await school.send('br', '/api/lms/auth/register', {
      json: { name: 'Intrusa', email, password: 'uma senha longa' },
    });
    const order = await placed({ email, name: 'Beatriz Melo', phone: PHONE });
    expect(await recordOf(email)).toMatchObject({
      id,
      name: 'Bia',
      phone: PHONE,
      stage: 'new',
      campaign: 'outono',
    });

    await pay(order.payUrl);
    await mailTo(email);
    const record = await recordOf(email);
    expect(record).toMatchObject({ id, name: 'Beatriz Melo', stage: 'won', waitingSince: null });
    expect(record.timeline.filter(({ kind }) => kind !== 'mail').reverse()).toMatchObject([
      { kind: 'form', comment: 'Tem bolsa?', campaign: 'outono' },
      { kind: 'registration', event: 'Evento aula', name: 'Intrusa', phone: OTHER_PHONE, campaign: 'aula' },
      { kind: 'attendance', seconds: 1800, sawOffer: false },
      { kind: 'account' },
      { kind: 'form', form: 'basket' },
      { kind: 'order', courses: ['Lettering'], order: { status: 'paid' } },
      { kind: 'orderEvent', event: 'payment.approved', amount: order.total },
    ]);
    clock.ahead = 400 * DAY;
    await services.jobs.run('prune-outbox');
    expect((await recordOf(email)).timeline).toContainEqual(
      expect.objectContaining({ kind: 'mail', mail: 'access', outcome: 'sent' }),
    );
  });

  test('keeps what staff corrected through a later instalment, until its owner changes it', async () => {
    const email = uniqueEmail();
    const asked = { name: 'Caio', email, courseIds: [LETTERING], parts: 2, earlyAccess: true };
    const offer = await staff('/offers', asked);
    const { id, stage } = await recordOf(email);
    await pay((await detail(offer.id)).parts[0].payUrl);
    expect([stage, (await recordOf(email)).stage]).toEqual(['offered', 'won']);

    expect((await send('PUT', `/${id}/details`, { name: 'Caio', phone: '123' })).status).toBe(422);
    await send('PUT', `/${id}/details`, { name: 'Caio Prado', phone: '(11) 98765-0002' });
    await pay((await detail(offer.id)).parts[1].payUrl);
    expect(await recordOf(email)).toMatchObject({ name: 'Caio Prado', phone: OTHER_PHONE });

    const own = await logIn(email);
    await own('details', { name: 'Caio P. Lima', phone: PHONE }, 'PUT');
    expect(await recordOf(email)).toMatchObject({ name: 'Caio P. Lima', phone: PHONE });
  });

  test('is lost for a reason, comes back with a form, is won by paying and lost by the last refund', async () => {
    const { id, email } = await lead();
    const lose = (json) => send('PUT', `/${id}/stage`, { stage: 'lost', ...json });
    expect((await lose()).json().error.fields.reason).toMatch(/motivo/);
    await send('PUT', `/${id}/next-step`, { text: 'Ligar', at: '25/03/2040' });
    expect((await recordOf(email)).nextStep).toEqual({ text: 'Ligar', at: '2040-03-25T03:00:00.000Z' });
    expect((await lose({ reason: 'price' })).json().data).toMatchObject({
      lostReason: 'price',
      nextStep: null,
    });

    const back = await lead({ email, comment: 'Mudei de ideia' });
    expect(back).toMatchObject({ id, stage: 'new', lostReason: null, waitingSince: expect.any(String) });
    await lose({ reason: 'timing' });
    const orders = [await buy({ email }), await buy({ email, items: [SPEAKING] })];
    await refund(orders[0]);
    expect(await recordOf(email)).toMatchObject({ stage: 'won', lostReason: null });
    await refund(orders[1]);
    expect(await recordOf(email)).toMatchObject({ stage: 'lost', lostReason: 'refunded' });
  });

  test('takes a note once, which a consultant cannot remove for a colleague', async () => {
    const { id, email } = await lead();
    const key = { 'Idempotency-Key': randomUUID() };
    const replies = [await note(id, 'Quer parcelar', key), await note(id, 'Quer parcelar', key)];
    expect([(await note(id, 'Outra', key)).status, (await note(id, ' ')).status]).toEqual([409, 422]);
    const path = `/${id}/notes/${replies[1].json().data.id}`;
    const consultant = await newMember(school, 'consultant');
    expect((await consultant.call('br', `/desk/people${path}`, { method: 'DELETE' })).status).toBe(403);
    await school.admin('br', `/staff/${consultant.id}`, { method: 'DELETE' });
    expect(notesOf(await recordOf(email))).toEqual(['Quer parcelar']);
    await send('DELETE', path);
    expect(notesOf(await recordOf(email))).toEqual([]);
  });

  test('is not made for a robot', async () => {
    expect(await lead({ [HONEYPOT_FIELD]: 'https://spam.example' })).toBeUndefined();
  });
});

describe('a mistyped address', () => {
  const revisions = () => {
    const key = { 'Idempotency-Key': randomUUID() };
    let revision = 0;
    return (fields) => lead({ ...fields, revision: String(++revision) }, key);
  };

  test('leaves no record once the visitor corrects it, and the notes follow', async () => {
    const [revise, email] = [revisions(), uniqueEmail()];
    const typo = await revise({ name: 'Dra' });
    await note(typo.id, 'Já liguei');
    await revise({ email, name: 'Dora' });
    const record = await revise({ email, name: 'Dora', phone: OTHER_PHONE });
    expect(record).toMatchObject({ id: typo.id, name: 'Dora', phone: OTHER_PHONE, addresses: [email] });
    expect([notesOf(record), await list({ search: typo.email })]).toEqual([['Já liguei'], []]);
  });

  test('is no way to change someone else’s record', async () => {
    const [revise, known] = [revisions(), await lead({ name: 'Edu' })];
    await revise({ email: known.email, name: 'Edu', comment: 'Oi' });
    await revise({ email: known.email, name: 'Outro', phone: OTHER_PHONE });
    const own = await revise({ name: 'Outro', phone: OTHER_PHONE });
    await revise({ email: known.email, name: 'Outro', phone: OTHER_PHONE });
    expect(await recordOf(known.email)).toMatchObject({ id: known.id, name: 'Edu', phone: PHONE });
    expect(await recordOf(own.email)).toBeUndefined();
  });

  test('on an event’s page leaves no record either, however often it is corrected', async () => {
    const typo = await enrol({ name: 'Dra' });
    const { id } = await recordOf(typo.email);
    await note(id, 'Já liguei');
    const second = await enrol({ moved_from: typo.secret });
    const right = await enrol({ name: 'Dora', moved_from: second.secret });
    const record = await recordOf(right.email);
    expect([await recordOf(typo.email), await recordOf(second.email)]).toEqual([undefined, undefined]);
    expect([record.id, record.name, notesOf(record)]).toEqual([id, 'Dora', ['Já liguei']]);

    const known = await enrol({ name: 'Dora Reis' });
    await enrol({ email: known.email, moved_from: right.secret });
    await services.jobs.run('gather-people');
    const joined = await recordOf(known.email);
    expect([joined.name, notesOf(joined)]).toEqual(['Dora Reis', ['Já liguei']]);
    expect(await recordOf(right.email)).toBeUndefined();
  });

  test('on an event’s page takes away no record that other forms made', async () => {
    const [known, left] = [await lead(), await enrol()];
    const owners = [known, await recordOf(left.email)];
    const [{ id }] = await staff(`/events/aula/attendees?email=${left.email}`);
    await staff(`/events/aula/attendees/${id}/cancel`, {});
    for (const owner of owners) {
      await note(owner.id, 'Particular');
      const own = await enrol({ moved_from: (await enrol({ email: owner.email })).secret });
      expect(notesOf(await recordOf(own.email))).toEqual([]);
      expect(notesOf(await recordOf(owner.email))).toEqual(['Particular']);
    }
  });

  test('that staff correct takes the record along, and leaves an event’s place behind', async () => {
    const [typo, right] = [uniqueEmail(), await lead()];
    await buy({ email: typo });
    await school.send('br', '/api/events/aula/registrations', { form: newLead({ email: typo }) });
    await note((await recordOf(typo)).id, 'Não recebeu o acesso');
    const [student] = await staff(`/students?q=${typo}`);
    await staff(`/students/${student.id}/address`, { email: right.email });

    const record = await recordOf(right.email);
    expect(record).toMatchObject({ id: right.id, stage: 'won', addresses: [right.email] });
    expect(notesOf(record)).toEqual(['Não recebeu o acesso']);
    const behind = await vi.waitUntil(() => recordOf(typo), 10_000);
    expect([behind.stage, notesOf(behind)]).toEqual(['new', []]);
  });
});

describe('merging', () => {
  async function twoBuyers() {
    const [first, second] = [
      { email: uniqueEmail(), name: 'Fabiana', phone: PHONE, utm_campaign: 'Fabiana' },
      { email: uniqueEmail(), name: 'Gilberto', phone: OTHER_PHONE, items: [SPEAKING] },
    ];
    for (const buyer of [first, second]) {
      await buy(buyer);
      buyer.id = (await recordOf(buyer.email)).id;
      await note(buyer.id, `Sobre ${buyer.name}`);
    }
    await merge(first, second);
    await note(first.id, 'Sobre os dois');
    return [first, second];
  }

  test('is only suggested by a phone, works twice and both ways at once, and can be taken apart', async () => {
    const phone = '+5531987650003';
    const [kept, other] = [await lead({ phone, name: 'Helena' }), await lead({ phone, name: 'Lena' })];
    expect(other.samePhone.map(({ id }) => id)).toEqual([kept.id]);
    await note(other.id, 'Antes');
    expect((await merge(kept, kept)).status).toBe(422);
    await merge(kept, other);
    const repeats = await Promise.all([merge(kept, other), merge(other, kept)]);
    expect(repeats.map((reply) => reply.json().data.id)).toEqual([kept.id, kept.id]);
    expect((await merge(await lead(), other)).status).toBe(409);

    await note(kept.id, 'Depois');
    await buy({ email: other.email, name: 'Lena Dias', phone });
    const merged = await recordOf(other.email);
    expect(merged).toMatchObject({
      id: kept.id,
      addresses: [kept.email, other.email],
      stage: 'won',
      samePhone: [],
    });
    expect(notesOf(merged)).toEqual(['Depois', 'Antes']);
    expect(await list({ search: other.email })).toMatchObject([{ id: kept.id }]);

    const separate = async () =>
      (await send('POST', `/${kept.id}/separate`, { email: other.email })).json().data.id;
    expect([await separate(), await separate()]).toEqual([other.id, other.id]);
    const apart = [await recordOf(kept.email), await recordOf(other.email)];
    expect(apart).toMatchObject([
      { name: 'Helena', stage: 'new', addresses: [kept.email] },
      { name: 'Lena', stage: 'won', addresses: [other.email] },
    ]);
    expect(apart.map(notesOf)).toEqual([['Depois'], ['Antes']]);
  });

  test.each([0, 1])('gives student %i nothing of the other’s, to read or to erase', async (index) => {
    const buyers = await twoBuyers();
    const [student, other] = [buyers[index], buyers[1 - index]];
    const own = await logIn(student.email);
    const { text } = await own('data');
    expect(text).toContain(`Sobre ${student.name}`);
    for (const theirs of [other.name, other.email, other.phone, 'os dois'])
      expect(text).not.toContain(theirs);
    expect(await enrolments(student.email)).toEqual([[LETTERING, SPEAKING][index]]);

    expect((await own('erasure', { email: student.email })).status).toBe(200);
    const left = await recordOf(other.email);
    expect(left).toMatchObject({
      name: other.name,
      phone: other.phone,
      stage: 'won',
      addresses: [other.email],
    });
    expect(notesOf(left)).toEqual([`Sobre ${other.name}`]);
    expect(await enrolments(other.email)).toHaveLength(1);
    for (const table of ['people', 'person_addresses', 'person_notes', 'mail_log'])
      expect(JSON.stringify(await services.db.selectFrom(table).selectAll().execute())).not.toContain(
        student.email,
      );
  });

  test('puts both addresses within staff’s export, and their erasure, which is all or nothing', async () => {
    const [first, second] = await twoBuyers();
    const records = await staff('/people/export', { email: second.email });
    expect([records.orders.length, records.accounts.length]).toEqual([2, 2]);
    expect(JSON.stringify(records.contact)).toMatch(/Sobre Gilberto.*Sobre Fabiana.*Sobre os dois/);

    const offer = await staff('/offers', { ...second, courseIds: [LETTERING], parts: 2 });
    await pay((await detail(offer.id)).parts[0].payUrl);
    const erase = () => school.admin('br', '/people/erase', { json: { email: second.email } });
    expect((await erase()).status).toBe(409);
    expect(await enrolments(first.email)).toEqual([LETTERING]);

    await pay((await detail(offer.id)).parts[1].payUrl);
    await mailTo(second.email);
    expect((await erase()).status).toBe(204);
    await services.jobs.run('gather-people');
    for (const { email } of [first, second])
      expect(Object.values(await staff('/people/export', { email })).flat()).toEqual([]);
  });
});

test('the list is searched, filtered and exported', async () => {
  const utm_campaign = randomUUID();
  const first = await lead({ utm_campaign, name: 'João Núñez', phone: '+5541987650004' });
  const second = await lead({ utm_campaign, name: '=SOMA(1;2)' });
  await send('PUT', `/${first.id}/next-step`, { text: 'Ligar', at: new Date().toISOString() });
  await send('PUT', `/${second.id}/next-step`, { at: '2040-01-01' });
  await send('PUT', `/${second.id}/stage`, { stage: 'contacted' });
  const ids = async (query) => (await list({ campaign: utm_campaign, ...query })).map(({ id }) => id);

  for (const query of [
    { search: 'nunez JOAO' },
    { search: '(41) 98765-0004' },
    { due: true },
    { stage: 'new' },
  ])
    expect(await ids(query)).toEqual([first.id]);
  for (const query of [{ country: 'mx' }, { to: '2020-01-01' }, { consultant: 'someone' }, { search: '%' }])
    expect(await ids(query)).toEqual([]);
  expect(await ids({ country: 'br', consultant: 'none', from: '2020-01-01' })).toEqual([second.id, first.id]);

  const other = await lead();
  await merge(first, other);
  const { text } = await send('GET', `.csv?campaign=${utm_campaign}`);
  expect(text.trim().split('\r\n')).toEqual([
    expect.stringMatching(/^Nome;E-mail;Outros e-mails;Telefone;País;Etapa;/),
    expect.stringContaining(`"'=SOMA(1;2)";${second.email};;(+55) 21 98765-0001;Brasil;Em conversa;`),
    expect.stringContaining(
      `João Núñez;${first.email};${other.email};(+55) 41 98765-0004;Brasil;Novo;;;Ligar;`,
    ),
  ]);
});

test('a person is found by any phone that they gave, also as WhatsApp writes it', async () => {
  const { id, email } = await lead({ phone: '+5531987651000' });
  await lead({ email, phone: '+52 55 4321 1001' });
  await enrol({ email, phone: '+54 11 4321 1002' });
  await lead({ email, phone: '+5531987651003', [HONEYPOT_FIELD]: 'https://spam.example' });
  const found = async (search) => (await list({ search })).map((person) => person.id);

  expect(await list({ search: '55 4321 1001' })).toMatchObject([{ id, phone: '+5531987651000' }]);
  await send('PUT', `/${id}/details`, { name: 'Ana', phone: '+5531987651004' });
  for (const search of ['\u202a+52 1 55 4321\u20111001\u202c', '+54 9 11 4321-1002', '+55 31 8765-1000'])
    expect.soft(await found(search), search).toEqual([id]);
  expect(await found('987651003')).toEqual([]);

  const other = await lead();
  await merge({ id }, other);
  await lead({ email: other.email, phone: '+5531987651005' });
  expect(await found('987651005')).toEqual([id]);
  await send('POST', `/${id}/separate`, { email: other.email });
  expect([await found('987651005'), await found('4321 1001')]).toEqual([[other.id], [id]]);
});

test.runIf(IS_POSTGRES)('gathering does not deadlock with a change to many attendees', async () => {
  const { db } = services;
  const attendees = db.selectFrom('attendees').select('id').where('to_gather', '=', 'new');
  const touch = (transaction, emails) =>
    transaction.updateTable('attendees').set({ seconds_present: 60 }).where('email', 'in', emails).execute();
  const emails = [];
  const attendance = await db.startTransaction().execute();
  // Nothing is gathered until the attendance holds a row in the midst of the others.
  await db.transaction().execute(async (transaction) => {
    await lockAddresses(transaction);
    while (emails.length < 9) emails.push((await enrol()).email);
    await touch(attendance, [emails[4]]);
  });
  const gathering = school.admin('br', '/desk/people');
  const waiting = sql`select 1 from pg_stat_activity where datname = current_database() and wait_event = 'transactionid'`;
  await vi.waitUntil(
    async () => (await waiting.execute(db)).rows.length || (await attendees.execute()).length === 1,
    10_000,
  );
  const waiters = (await waiting.execute(db)).rows;
  await touch(attendance, emails).finally(() => attendance.commit().execute());
  expect([(await gathering).status, waiters]).toEqual([200, []]);
  for (const email of emails) expect(await recordOf(email)).toMatchObject({ email });
});
