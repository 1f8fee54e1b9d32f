import { expect, test } from 'vitest';
import { chooseMail } from '#src/server/mail/choose.ts';
import {
  attendance,
  call,
  clock,
  enrol,
  inbox,
  listed,
  now,
  person,
  school,
  server,
  useEventSchool,
} from '../support/event-school.ts';
import { HOUR, personalLinkIn, schedule, START, VENUE } from '../support/events.ts';
import { newMember } from '../support/staff.ts';

useEventSchool({
  oficina: { schedule, venue: VENUE, places: 3 },
  escolhas: { schedule },
  cheio: { schedule },
});

const message = { audience: 'registered', subject: 'Sala nova', text: 'Traga <b>lápis</b>.\n\nAté lá!' };
const send = (slug, fields, headers) =>
  school.admin('br', `/events/${slug}/mailings`, { json: { ...message, ...fields }, headers });
const queue = () => server.services.jobs.run('event mailings');
const got = async (who, subject) => (await inbox(who)).filter((mail) => mail.subject === subject);
const counts = (people, subject) => Promise.all(people.map(async (who) => (await got(who, subject)).length));

test('each group gets its message once, however it is asked for again', async () => {
  const people = [];
  while (people.length < 5) people.push(await enrol('oficina'));
  const [came, , cancelled] = people;
  // The first on the waiting list takes this place.
  await call('oficina', 'cancellation', { method: 'POST', headers: { 'x-attendee': cancelled.secret } });
  const refused = async (fields) => (await send('oficina', fields)).json().error.fields;
  expect((await refused({ audience: 'absent' })).audience).toMatch(/ainda não começou/);
  expect((await refused({ audience: 'came' })).audience).toMatch(/ninguém/);
  expect(Object.keys(await refused({ audience: 'x', subject: ' ', text: 'x'.repeat(5001) }))).toEqual([
    'subject',
    'text',
    'audience',
  ]);

  const key = { 'idempotency-key': 'once' };
  const replies = await Promise.all([key, key, {}].map((headers) => send('oficina', {}, headers)));
  expect(new Set(replies.map((reply) => `${reply.status} ${reply.json().data.id}`)).size).toBe(1);
  clock.time = START + 2 * HOUR;
  const { id } = (await attendance('oficina', came)).attendee;
  await school.admin('br', `/events/oficina/attendees/${id}`, { method: 'PATCH', json: { came: true } });
  for (const audience of ['came', 'absent', 'waitlisted'])
    await send('oficina', { audience, subject: audience });
  await queue();

  expect(await counts(people, 'Sala nova')).toEqual([1, 1, 0, 1, 0]);
  expect(await counts(people, 'came')).toEqual([1, 0, 0, 0, 0]);
  expect(await counts(people, 'absent')).toEqual([0, 1, 0, 1, 0]);
  expect(await counts(people, 'waitlisted')).toEqual([0, 0, 0, 0, 1]);
  const history = (await listed('/oficina/mailings')).data;
  expect(history).toHaveLength(4);
  expect(history.at(-1)).toMatchObject({ ...message, recipients: 3, queued: 3, waiting: 0 });

  const secret = personalLinkIn((await got(came, 'Sala nova'))[0]).split('=')[1];
  expect((await attendance('oficina', { secret })).attendee.email).toBe(came.email);
});

test('a key holds for good, and a trial and a preview reach no attendee', async () => {
  const ana = await enrol('escolhas');
  const key = { 'idempotency-key': 'kept' };
  const first = (await send('escolhas', { subject: 'Chave' }, key)).json().data;
  clock.time += 5 * HOUR;
  expect((await send('escolhas', { subject: 'Chave' }, key)).json().data.id).toBe(first.id);
  expect((await send('escolhas', { subject: 'Outra' }, key)).status).toBe(409);

  const member = await newMember(school, 'manager');
  const ask = (path) =>
    member.call('br', `/events/escolhas/mailings/${path}`, { json: message, headers: key });
  expect((await ask('preview')).json().data.html).toContain(
    '<p>Traga &lt;b&gt;lápis&lt;/b&gt;.</p>\n<p>Até lá!</p>',
  );
  await ask('trial');
  await ask('trial');
  await queue();
  expect(await counts([member, ana], 'Sala nova')).toEqual([1, 0]);
  expect(await counts([ana], 'Chave')).toEqual([1]);
});

test('no reminders means no such mail, and no marketing means none once the event is over', async () => {
  const [quiet, unsubscribed] = [await enrol('escolhas'), await enrol('escolhas')];
  const { services } = server;
  await chooseMail(services, services.workspace.countries.br, quiet.email, { reminders: false });
  await chooseMail(services, services.workspace.countries.br, unsubscribed.email, { marketing: false });
  const declined = async () =>
    (await listed('/escolhas/mailings/recipients?audience=registered')).data.declined;

  expect(await declined()).toBe(1);
  await send('escolhas', { subject: 'Antes' });
  await queue();
  expect(await counts([quiet, unsubscribed], 'Antes')).toEqual([0, 1]);
  clock.time = START + 2 * HOUR;
  const other = await enrol('escolhas');
  expect(await declined()).toBe(2);
  await send('escolhas', { subject: 'Depois' });
  await queue();
  expect(await counts([quiet, unsubscribed, other], 'Depois')).toEqual([0, 0, 1]);

  const { pathname } = new URL(/\S+\/unsubscribe\/\S+/.exec((await got(other, 'Depois'))[0].text)[0]);
  expect((await attendance('escolhas', { secret: pathname.split('/').at(-1) })).attendee).toBeUndefined();
  expect((await school.send('br', pathname, { form: { 'List-Unsubscribe': 'One-Click' } })).status).toBe(200);
  expect(await declined()).toBe(3);
});

test('a restart midway loses and repeats none', async () => {
  const { db } = server.services;
  const model = await db
    .selectFrom('attendees')
    .selectAll()
    .where('email', '=', (await enrol('cheio', person())).email)
    .executeTakeFirst();
  const copies = Array.from({ length: 399 }, (_, index) => ({
    ...model,
    id: `copy-${index}`,
    email: `copy${index}@example.com`,
  }));
  await db.insertInto('attendees').values(copies).execute();
  const progress = async () => (await listed('/cheio/mailings')).data[0];
  const mailed = (on) =>
    on.selectFrom('attendee_secrets').select('attendee_id').where('attendee_id', 'like', 'copy-%').execute();

  await send('cheio');
  await expect.poll(async () => (await mailed(db)).length, { interval: 1 }).toBeGreaterThan(0);
  await school.stop();
  const { services } = await school.start({ now });
  expect((await progress()).waiting).toBeGreaterThan(0);
  await services.jobs.run('event mailings');

  expect(await progress()).toMatchObject({ recipients: 400, queued: 400, waiting: 0 });
  const ids = (await mailed(services.db)).map(({ attendee_id }) => attendee_id);
  expect(ids.sort()).toEqual(copies.map(({ id }) => id).sort());
});
