import { describe, expect, test } from 'vitest';
import { chatOf, numbered } from '../support/chat.ts';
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
  person,
  post,
  school,
  server,
  subjects,
  useEventSchool,
} from '../support/event-school.ts';
import { HOUR, MINUTE, personalLinkIn, schedule, VENUE } from '../support/events.ts';
import { uniqueEmail } from '../support/leads.ts';

const room = (places) => ({ schedule, venue: VENUE, places });
useEventSchool({
  aberto: { schedule },
  tomado: room(6),
  operadora: room(6),
  apelidos: room(9),
  trocado: room(1),
  juntado: room(1),
  contas: room(1),
  inundado: { schedule },
});

const ID = expect.any(String);
const from = (address) => ({ 'x-forwarded-for': address });
const [SCRIPT, ELSEWHERE] = [from('203.0.113.9'), from('198.51.100.7')];
const standing = async (slug, who) => (await attendance(slug, who)).attendee;
const linkOf = async (who) => ({ secret: personalLinkIn((await inbox(who))[0]).split('=')[1] });
const cancel = (slug, who) => call(slug, 'cancellation', { method: 'POST', ...as(who) });

async function enrolMany(slug, count, headers, form = person) {
  const all = [];
  while (all.length < count) all.push(await enrol(slug, form(), headers));
  await inbox(all.at(-1));
  return all;
}

describe('a script', () => {
  test('keeps three places with dead addresses, and real people get the rest, from its own network too', async () => {
    const dead = await enrolMany('tomado', 8, SCRIPT);
    expect(dead.map(({ mustConfirm }) => Boolean(mustConfirm))).toEqual([
      false,
      false,
      false,
      true,
      true,
      true,
      true,
      true,
    ]);
    const [early, neighbour] = [
      await enrol('tomado', person(), ELSEWHERE),
      await enrol('tomado', person(), SCRIPT),
    ];
    expect([early.status, neighbour.status]).toEqual(['waitlisted', 'waitlisted']);
    await Promise.all(dead.map(inbox));

    // Moving a place to another dead address buys no time.
    clock.time += 20 * MINUTE;
    await inbox(await enrol('tomado', person({ moved_from: dead[5].secret }), SCRIPT));
    clock.time += 11 * MINUTE;
    await sendNotices();
    expect(await standing('tomado', early)).toEqual({ id: ID, status: 'registered', email: early.email });
    expect((await standing('tomado', await linkOf(neighbour))).status).toBe('registered');
    expect((await attendance('tomado')).places.now).toBe(1);
    expect((await enrol('tomado', person(), SCRIPT)).status).toBe('waitlisted');
    expect((await enrol('tomado', person(), ELSEWHERE)).status).toBe('registered');

    expect((await listed('/tomado')).data).toMatchObject({ registered: 6, places: { now: 0 } });
    const [first, second] = await inbox(dead[3]);
    expect([first.subject, second.subject]).toEqual([
      'Confirme sua vaga: Evento tomado',
      'Você passou para a lista de espera: Evento tomado',
    ]);
    expect(inviteIn(second)).toContain('METHOD:CANCEL');
  });

  test('takes nothing from a carrier’s customers who open their mail, or whose mail we have not sent', async () => {
    const people = await enrolMany('operadora', 6, SCRIPT);
    expect(people.map(({ status }) => status)).toEqual(Array(6).fill('registered'));
    for (const who of people.slice(3, 5))
      expect(await standing('operadora', await linkOf(who))).toEqual({
        id: ID,
        status: 'registered',
        email: who.email,
      });
    const { db } = server.services;
    await db
      .updateTable('outbox')
      .set({ state: 'pending', due_at: '2041-01-01' })
      .where(
        'id',
        '=',
        db.selectFrom('attendees').select('hold_mail_id').where('email', '=', people[5].email),
      )
      .execute();
    clock.time += HOUR;
    expect((await enrol('operadora', person(), ELSEWHERE)).status).toBe('waitlisted');
  });

  test('confirms three spellings of one mailbox, and no more', async () => {
    let tag = 0;
    const spellings = await enrolMany('apelidos', 7, SCRIPT, () =>
      person({ email: `eu+${tag++}@gmail.com` }),
    );
    const held = [];
    for (const who of spellings.slice(3))
      held.push((await standing('apelidos', await linkOf(who))).mustConfirm);
    expect(held).toEqual([undefined, undefined, undefined, true]);
  });

  test('mails a stranger ten times, who keeps a good link and later gets their own confirmation', async () => {
    const email = uniqueEmail();
    for (let round = 0; round < 30; round++)
      await cancel('aberto', await enrol('aberto', person({ email }), SCRIPT));
    expect(await inbox({ email })).toHaveLength(10);

    expect((await enrol('aberto', person({ email }), ELSEWHERE)).status).toBe('registered');
    await sendNotices();
    const mails = await inbox({ email });
    expect(mails).toHaveLength(10);
    const secret = personalLinkIn(mails.find(({ subject }) => subject.includes('confirmada'))).split('=')[1];
    expect((await standing('aberto', { secret })).status).toBe('registered');
    clock.time += HOUR + MINUTE;
    await sendNotices();
    expect(await inbox({ email })).toHaveLength(11);
  });

  test('does not drown a chat, even for those who share its network', async () => {
    const chat = chatOf(school, 'inundado');
    const [flood, neighbours, others] = [
      await enrolMany('inundado', 20, SCRIPT),
      await enrolMany('inundado', 25, SCRIPT),
      await enrolMany('inundado', 25, ELSEWHERE),
    ];
    const accepted = async (people) => {
      const replies = await Promise.all(people.map(({ secret }) => chat.post(secret, 'Oi')));
      return replies.filter(({ status }) => status === 201).length;
    };
    expect(await accepted(numbered(5).flatMap(() => flood))).toBe(40);
    const [ana, ...rest] = neighbours;
    expect([await accepted([ana]), await accepted([ana]), await accepted([await linkOf(ana)])]).toEqual([
      1, 0, 1,
    ]);
    expect([await accepted(rest), await accepted(others)]).toEqual([24, 25]);
  });
});

describe('another address', () => {
  test('takes the place, ahead of those who wait, and the first leaves its calendar', async () => {
    const [typo, waiting] = [await enrol('trocado'), await enrol('trocado')];
    const form = person({ moved_from: typo.secret });
    const move = async () => (await post('trocado', form, { 'idempotency-key': 'move' })).json().data;
    expect([(await move()).status, (await move()).status]).toEqual(['registered', 'registered']);
    expect((await standing('trocado', typo)).status).toBe('cancelled');
    expect((await standing('trocado', waiting)).status).toBe('waitlisted');
    expect((await listed('/trocado')).data).toMatchObject({ registered: 1, waitlisted: 1, cancelled: 1 });

    const mails = (await inbox(typo)).map(inviteIn).sort();
    const [uid] = /UID:.+/.exec(mails[1]);
    for (const line of ['METHOD:CANCEL', 'STATUS:CANCELLED', 'SEQUENCE:1', uid])
      expect(mails[0]).toContain(line);
  });

  test('that was waiting takes it too, and its secret is not given away', async () => {
    const [ana, bia, caio] = [await enrol('juntado'), await enrol('juntado'), await enrol('juntado')];
    const moveTo = async ({ email }) =>
      (await post('juntado', person({ name: 'Ana', email, moved_from: ana.secret }))).json().data;
    expect(await moveTo(ana)).toEqual({ status: 'registered', secret: ana.secret });
    expect(await moveTo(caio)).toEqual({ status: 'registered' });
    expect((await standing('juntado', bia)).status).toBe('waitlisted');
  });
});

test('the link is mailed again on request, with one answer for any address', async () => {
  const ana = await enrol('aberto');
  clock.time += HOUR;
  const stranger = person();
  for (const { email } of [ana, ana, stranger, { email: 'nada' }]) {
    const { status, headers } = await call('aberto', 'link', {
      form: { email: email.toUpperCase() },
      headers: { accept: 'text/html' },
    });
    expect([status, headers.location]).toEqual([303, '/pt-br/webinars/aberto#link-sent']);
  }
  expect([await subjects(ana), await subjects(stranger)]).toEqual([
    Array(2).fill('Inscrição confirmada'),
    [],
  ]);
});

describe('an account', () => {
  const lms = (path, json, headers) => school.send('br', `/api/lms/auth/${path}`, { json, headers });
  const bearer = (reply) => ({ authorization: `Bearer ${reply.json().access_token}` });
  const password = 'uma senha bem longa';
  const access = (slug, headers) => call(slug, 'access', { method: 'POST', headers });
  const own = async (slug, headers) => (await call(slug, 'attendance', { headers })).json().data.attendee;

  async function resetPassword(who) {
    await lms('restore-password', { email: who.email });
    const links = (await inbox(who)).flatMap(
      ({ text }) => /(?:reset-password|login\/link)\S*[#=/]([\w-]{20,})/.exec(text)?.[1] ?? [],
    );
    return bearer(await lms('reset-password', { token: links.at(-1), password: `outra ${password}` }));
  }

  test('gets its address’s turn on the waiting list only once proven', async () => {
    const [, bia] = [await enrol('contas'), await enrol('contas')];
    const unproven = bearer(await lms('register', { ...bia, password }));
    expect([await own('contas', unproven), (await access('contas', unproven)).status]).toEqual([
      undefined,
      404,
    ]);
    const proven = await resetPassword(bia);
    expect(await own('contas', proven)).toEqual({ id: ID, status: 'waitlisted', email: bia.email });
    expect((await standing('contas', (await access('contas', proven)).json().data)).status).toBe(
      'waitlisted',
    );
  });

  test.each([
    ['a log-out', (_, headers) => lms('logout', {}, headers)],
    ['a password reset', resetPassword],
    ['its expiry', () => (clock.time += 400 * 24 * HOUR)],
  ])('takes back what it gave a browser at %s, and the mailed link stays', async (_, endSession) => {
    const form = person();
    const headers = bearer(await lms('register', { ...form, password }));
    const given = [await enrol('aberto', form, headers), (await access('aberto', headers)).json().data];
    const link = {
      secret: personalLinkIn((await inbox(form)).find(({ text }) => text.includes('#attendee'))).split(
        '=',
      )[1],
    };
    expect((await standing('aberto', given[1])).status).toBe('registered');

    await endSession(form, headers);
    expect((await post('aberto', form)).json().data?.secret).toBeUndefined();
    for (const browser of given)
      expect([await standing('aberto', browser), (await cancel('aberto', browser)).status]).toEqual([
        undefined,
        401,
      ]);
    expect((await standing('aberto', link)).status).toBe('registered');
  });
});

test.each([
  ['sentence', 'notice'],
  ['box', 'ticked'],
])('a form that showed a %s is stored as %s', async (consent_shown, kind) => {
  const { email } = await enrol('aberto', person({ consent_shown }));
  const [{ consentRecord }] = (await listed(`/aberto/attendees?email=${email}`)).data;
  expect(consentRecord).toMatchObject({ kind, wording: expect.stringContaining('privacidade') });
});
