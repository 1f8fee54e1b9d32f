import { execFileSync } from 'node:child_process';
import { existsSync, readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { sql } from 'kysely';
import { afterAll, beforeAll, expect, test, vi } from 'vitest';
import { chooseMail } from '#src/server/mail/choose.ts';
import { mailSender } from '#src/server/mail/sender.ts';
import { chatOf } from '../support/chat.ts';
import { schedule, writeEvent } from '../support/events.ts';
import { mockService } from '../support/http.ts';
import { postLead } from '../support/leads.ts';
import { applyForLoan } from '../support/loans.ts';
import { IS_POSTGRES } from '../support/postgres.ts';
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
  mailTo,
} = await openShop({
  prepare(own) {
    own.set('br.yaml', { endpoints: { lead: crm.origin, visitorEvents: crm.origin, enrolment: crm.origin } });
    writeEvent(own, 'aula', { id: 900, schedule });
  },
});

/** Every table: the part of the export that gives its rows, or why it is about no visitor. */
const EXPORTED_AS = {
  people: 'contact',
  person_addresses: 'contact',
  person_notes: 'contact',
  leads: 'leads',
  users: 'accounts',
  sessions: 'accounts',
  password_resets: 'accounts',
  user_tags: 'accounts',
  enrolments: 'accounts',
  orders: 'orders',
  order_history: 'orders',
  refund_requests: 'orders',
  slips: 'orders',
  follow_ups: 'followUps',
  promo_codes: 'prizes',
  attendees: 'registrations',
  event_feedback: 'feedback',
  chat_entries: 'chatMessages',
  chat_rooms: 'chatMessages',
  chat_mutes: 'chatMessages',
  mail_choices: 'mailChoices',
  outbox: 'unsentMessages',
  mail_log: 'mailLog',
};
const ABOUT_NO_VISITOR = {
  'only ids, which lead nowhere after an erasure': [
    'attendee_secrets',
    'event_reminders',
    'delivered_leads',
    'people_at_checkout',
    'cookie_refusals',
  ],
  'amounts and states, kept for the accounts': ['order_parts', 'payments', 'refunds', 'sandbox_payments'],
  'counts and locks': ['throttles', 'event_queues', 'chat_watchers'],
  publishing: ['publishes', 'publish_lanes', 'publish_keys', 'announced_events', 'known_courses'],
  editing: ['drafts', 'batches', 'batch_entries', 'file_locks'],
  'counts by version, and ids of orders': [
    'experiments',
    'experiment_visitors',
    'experiment_leads',
    'experiment_orders',
  ],
  'counts and amounts by campaign': ['lead_counts', 'campaign_spend'],
  'what staff showed or wrote to an event, and ids of attendees': [
    'event_offers',
    'event_mailings',
    'event_mailing_queue',
  ],
  preview: ['preview_links'],
  'what the school mails': ['follow_up_texts', 'follow_up_switches'],
  staff: ['staff', 'staff_sessions', 'staff_links', 'audit_log', 'lead_turns'],
};

const exportOf = ({ email }) => admin('/people/export', { email });
const erase = ({ email }) =>
  school.admin('mx', '/people/erase', { json: { email: ` ${email.toUpperCase()}` } });

async function leaveTraces(person, document) {
  const { name, email } = person;
  await school.send('br', '/api/lms/auth/register', { json: { name, email, password: 'uma senha longa' } });
  await admin('/enrolments', { email, tags: [name] });
  await postLead(school, { ...person, comment: name }, { country: 'br' });
  await chooseMail(services, services.workspace.countries.br, email, { reminders: false });

  const order = await placed({ ...person, utm_campaign: 'outono', utm_term: name });
  for (const outcome of ['pending', 'approved']) await pay(order.payUrl, outcome);
  const followUp = { id: order.id, kind: 'abandoned', about: order.id, country: 'br', state: 'sent' };
  await services.db
    .insertInto('follow_ups')
    .values({ ...followUp, email, mailbox: email, token: name, created_at: new Date().toISOString() })
    .execute();
  const request = {
    id: order.id,
    order_id: order.id,
    turn: 0,
    status: 'declined',
    reason: name,
    answer: name,
  };
  await services.db
    .insertInto('refund_requests')
    .values({ ...request, created_at: new Date().toISOString() })
    .execute();
  const loan = await admin('/loan-requests', { ...person, courseIds: [LETTERING], parts: 2 });
  await applyForLoan(school, loan.id, {
    fullName: name,
    email,
    phone: person.phone,
    address: name,
    document,
  });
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

  const [{ id }] = await admin(`/desk/people?email=${email}`);
  await admin(`/desk/people/${id}/notes`, { text: name });
}

/** The tables, whichever there are, each with its rows as text. */
async function contents() {
  const { db } = services;
  const tables = {};
  for (const { name } of await db.introspection.getTables()) {
    const rows = await db.selectFrom(name).selectAll().execute();
    tables[name] = rows
      .map((row) => JSON.stringify(row))
      .sort()
      .join();
  }
  return tables;
}

/** The tables and the files in which something matches. SQLite's own are searched byte by byte. */
async function placesWith(pattern) {
  const { paths } = services.workspace;
  const places = Object.entries(await contents()).flatMap(([name, rows]) => (pattern.test(rows) ? name : []));
  const mail = readdirSync(paths.mail).map((name) => join(paths.mail, name));
  if (mail.some((file) => pattern.test(readFileSync(file, 'utf8')))) places.push('mail');
  // By another process: closing the file in this one would drop the server's lock on it.
  const files = [paths.database, `${paths.database}-wal`].filter(existsSync);
  if (files.length && pattern.test(execFileSync('cat', files, { encoding: 'latin1', maxBuffer: 2 ** 28 })))
    places.push('sqlite');
  return places;
}

beforeAll(async () => {
  await leaveTraces(staying, '123.456.789-09');
  await leaveTraces(leaving, '390.533.447-05');
  await vi.waitUntil(async () => !(await admin('/outbox?state=pending')).length, 10_000);
});
afterAll(() => crm[Symbol.asyncDispose]());

test("the export has every kind of record, with no one else's and no way into the account", async () => {
  const records = await exportOf(leaving);
  expect(Object.keys(records).filter((kind) => !records[kind].length)).toEqual([]);
  expect(JSON.stringify(records)).not.toMatch(/waldemar|scrypt|reset-password|login\/link|attendee=/);
});

test('export and erasure cover every table', async () => {
  // A new table that holds anything of a person needs a `personalData` entry in its feature, and rows in `leaveTraces`.
  const impersonal = Object.values(ABOUT_NO_VISITOR).flat();
  const tables = await services.db.introspection.getTables();
  expect(tables.map(({ name }) => name).sort()).toEqual([...Object.keys(EXPORTED_AS), ...impersonal].sort());
  const doubtful = tables
    .filter(({ name }) => impersonal.includes(name) && name !== 'staff')
    .flatMap(({ name, columns }) => columns.map((column) => `${name}.${column.name}`))
    .filter((column) => /\..*(email|mailbox|name|phone|document|user_id)/.test(column));
  expect(doubtful).toEqual([]);
  expect(Object.keys(await exportOf(leaving))).toEqual(expect.arrayContaining(Object.values(EXPORTED_AS)));
});

test('erasure leaves the person in no table or file, and keeps the payments and everyone else', async () => {
  const kept = () =>
    Promise.all([exportOf(staying), admin('/report').then(({ total }) => [total.orders, total.revenue])]);
  const before = await kept();
  const traces = /zuleica|987650001|390.?533.?447/i;
  const tablesBefore = await contents();
  if (!IS_POSTGRES) {
    // A row that an earlier version deleted, and left in the file's free pages.
    await sql`pragma secure_delete = off`.execute(services.db);
    await services.db
      .insertInto('throttles')
      .values({ key: leaving.email.repeat(5000), count: 1, expires_at: '' })
      .execute();
    await services.db.deleteFrom('throttles').execute();
    await sql`pragma secure_delete = on`.execute(services.db);
    expect(await placesWith(traces)).toContain('sqlite');
  }
  expect(await placesWith(traces)).toEqual(
    expect.arrayContaining(['orders', 'order_history', 'chat_rooms', 'chat_mutes', 'outbox', 'mail']),
  );

  expect((await erase(leaving)).status).toBe(204);
  expect(await placesWith(traces)).toEqual([]);
  expect(await kept()).toEqual(before);
  const tablesAfter = await contents();
  expect(Object.keys(EXPORTED_AS).filter((name) => tablesAfter[name] === tablesBefore[name])).toEqual([]);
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

test('a student’s own export and erasure reach as far as staff’s', async () => {
  const student = personOf('quiteria', '21987650003');
  const { email } = student;
  await leaveTraces(student, '529.982.247-25');
  const [, token] = (await mailTo(email)).map(({ text }) => /login\/link#(\S+)/.exec(text)).find(Boolean);
  const { access_token } = (await school.send('br', '/api/lms/auth/use-link', { json: { token } })).json();
  const headers = { authorization: `Bearer ${access_token}` };
  const own = (path, json) => school.send('br', `/api/lms/users/self/${path}`, { json, headers });
  await vi.waitUntil(async () => !(await admin('/outbox?state=pending')).length, 10_000);

  const records = (await own('data')).json().data;
  expect(Object.keys(records).filter((kind) => !records[kind].length)).toEqual([]);
  expect(records).toEqual(await exportOf(student));

  const others = await exportOf(staying);
  expect((await own('erasure', { email })).status).toBe(200);
  expect(await placesWith(/quiteria|987650003|529.?982.?247/i)).toEqual([]);
  expect([(await own('data')).status, await exportOf(staying)]).toEqual([401, others]);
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
    orders: 3,
    // With the half that was paid of the same buyer's loan.
    revenue: 3.5 * total - 1000,
  });
  expect((await school.admin('mx', '/report')).json().data.total).toEqual({
    leads: 0,
    orders: 0,
    revenue: 0,
  });
});

test('a mail that was on its way when its person was erased is not kept', async () => {
  const mail = { from: { name: 'Vereda', address: 'ola@example.com' }, to: 'tarde@example.com', text: 'Olá' };
  const takenBack = { id: 'taken-back', payload: JSON.stringify(mail), created_at: new Date().toISOString() };
  const send = mailSender(services.workspace, () => services);
  expect(await send(takenBack, new AbortController().signal)).toBeUndefined();
  expect(readdirSync(services.workspace.paths.mail).filter((name) => name.includes('taken-back'))).toEqual(
    [],
  );
});
