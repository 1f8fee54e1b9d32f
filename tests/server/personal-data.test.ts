import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { chatOf } from '../support/chat.ts';
import { schedule, writeEvent } from '../support/events.ts';
import { mockService } from '../support/http.ts';
import { postLead } from '../support/leads.ts';
import { applyForLoan } from '../support/loans.ts';
import { LETTERING, openShop } from '../support/shop.ts';

/** Each detail has the marker in it, so that any copy can be found. */
const personOf = (marker, phone) => ({
  name: `${marker} ${marker}`,
  email: `${marker}@example.com`,
  phone,
  consent: 'on',
});
const [leaving, staying] = [personOf('zuleica', '21987650001'), personOf('waldemar', '21987650002')];

// It refuses all, so the outbox keeps its copies.
const crm = await mockService((_request, response) => response.writeHead(422).end());
const {
  school,
  services,
  staff: admin,
  placed,
  pay,
} = await openShop({
  prepare(own) {
    own.set('br.yaml', { endpoints: { lead: crm.origin, visitorEvents: crm.origin, enrolment: crm.origin } });
    writeEvent(own, 'aula', { id: 900, schedule });
  },
});

const exportOf = ({ email }) => admin('/people/export', { email });
const erase = ({ email }) =>
  school.admin('mx', '/people/erase', { json: { email: ` ${email.toUpperCase()}` } });

async function leaveTraces(person) {
  const { name, email } = person;
  await postLead(school, { ...person, comment: name }, { country: 'br' });

  await pay((await placed({ ...person, utm_campaign: 'outono', utm_term: name })).payUrl);
  const loan = await admin('/loan-requests', { ...person, courseIds: [LETTERING], parts: 2 });
  await applyForLoan(school, loan.id, { fullName: name, email, phone: person.phone, address: name });
  await admin(`/loan-requests/${loan.id}/review`, { decision: 'approve', note: name });
  await school.send('br', '/api/billing/wheel-spins', {
    form: { ...person, sale: 'roleta-de-premios' },
  });

  const { secret } = (await school.send('br', '/api/events/aula/registrations', { form: person })).json()
    .data;
  const headers = { 'x-attendee': secret };
  await school.send('br', '/api/events/aula/feedback', { form: { email, comment: name }, headers });
  const chat = chatOf(school, 'aula');
  await chat.configure({ pinnedId: (await chat.post(secret, name)).json().data.id });
  const [{ attendeeId }] = await admin('/events/aula/chat/messages');
  await chat.admin(`/mutes/${attendeeId}`, { method: 'PUT' });
}

/** The tables, whichever there are, and the files in which something matches. */
async function placesWith(pattern) {
  const { db, workspace } = services;
  const places = [];
  for (const { name } of await db.introspection.getTables()) {
    if (pattern.test(JSON.stringify(await db.selectFrom(name).selectAll().execute()))) places.push(name);
  }
  const files = readdirSync(workspace.paths.mail).map((name) => join(workspace.paths.mail, name));
  return files.some((file) => pattern.test(readFileSync(file, 'utf8'))) ? [...places, 'mail'] : places;
}

beforeAll(async () => {
  for (const person of [staying, leaving]) await leaveTraces(person);
  await vi.waitUntil(async () => !(await admin('/outbox?state=pending')).length, 10_000);
});
afterAll(() => crm[Symbol.asyncDispose]());

test("the export has every kind of record, with no one else's and no way into the account", async () => {
  const records = await exportOf(leaving);
  expect(Object.keys(records).filter((kind) => !records[kind].length)).toEqual([]);
  expect(JSON.stringify(records)).not.toMatch(/waldemar|scrypt|reset-password|attendee=/);
});

test('erasure leaves the person in no table or file, and keeps the payments and everyone else', async () => {
  const kept = () =>
    Promise.all([exportOf(staying), admin('/report').then(({ total }) => [total.orders, total.revenue])]);
  const before = await kept();
  const traces = /zuleica|987650001/i;
  expect(await placesWith(traces)).toEqual(
    expect.arrayContaining(['orders', 'order_history', 'chat_rooms', 'chat_mutes', 'outbox', 'mail']),
  );

  expect((await erase(leaving)).status).toBe(204);
  expect(await placesWith(traces)).toEqual([]);
  expect(await kept()).toEqual(before);
  expect(
    (await admin('/orders'))
      .filter(({ email }) => !email)
      .map(({ status }) => status)
      .sort(),
  ).toEqual(['cancelled', 'paid']);
  expect((await admin(`/audit?search=${leaving.email}`))[0]).toMatchObject({
    route: 'POST /people/erase',
    status: 204,
  });

  using reader = await chatOf(school, 'aula').read();
  expect(reader.texts()).toEqual([staying.name]);
});

test('erasure waits for an order that is partly paid', async () => {
  const { id } = (await admin(`/orders?q=${staying.email}&kind=loan`))[0];
  await pay((await admin(`/orders/${id}`)).parts[0].payUrl);
  const before = await exportOf(staying);
  expect((await erase(staying)).status).toBe(409);
  expect(await exportOf(staying)).toEqual(before);
});

test('the report counts an order once, and its money less refunds, under its campaign', async () => {
  const { id, total } = (await admin(`/orders?q=${staying.email}&kind=basket`))[0];
  await admin(`/payments/${(await admin(`/orders/${id}`)).payments[0].id}/refunds`, { amount: 1000 });
  const offer = await admin('/offers', { ...personOf('ivo'), courseIds: [LETTERING], total: 9000, parts: 2 });
  const unattributed = async () => (await admin('/report')).campaigns.find(({ campaign }) => !campaign);
  const before = await unattributed();
  for (const part of [0, 1]) await pay((await admin(`/orders/${offer.id}`)).parts[part].payUrl);

  expect(await unattributed()).toMatchObject({ orders: before.orders + 1, revenue: before.revenue + 9000 });
  expect((await admin('/report?campaign=outono')).total).toMatchObject({
    orders: 2,
    revenue: 2 * total - 1000,
  });
  expect((await school.admin('mx', '/report')).json().data.total).toEqual({
    leads: 0,
    orders: 0,
    revenue: 0,
  });
});
