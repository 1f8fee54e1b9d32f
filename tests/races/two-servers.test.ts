/** Each test has its guard in guards.ts, and `vereda faults guards` shows that it fails without it. */
import { afterAll, describe, expect, test } from 'vitest';
import { FOLLOW_UP_KINDS } from '#src/domain/follow-ups.ts';
import { digestOf } from '#src/server/accounts/secrets.ts';
import { COURSE } from '../support/busy-school.ts';
import { HOUR, MINUTE, writeEvent } from '../support/events.ts';
import { mockService } from '../support/http.ts';
import { uniqueEmail } from '../support/leads.ts';
import { keptMail } from '../support/mailbox.ts';
import { connect } from '../support/postgres.ts';
import { startProcess } from '../support/server-process.ts';
import { newMember } from '../support/staff.ts';
import { rowsOf, tally, useTwoServers, writersOf } from '../support/two-servers.ts';

/** It never answers, so Mexico's publish stays under way and costs no build. */
const { promise: asked, resolve } = Promise.withResolvers();
const silentCms = await mockService(resolve);
afterAll(silentCms[Symbol.asyncDispose]);

/** 10:00 in São Paulo, in two days. */
const MORNING = new Date(Date.now() + 48 * HOUR).setUTCHours(13, 0, 0, 0);

const scene = useTwoServers(async (school) => {
  school.set('mx.yaml', { api: { cms: silentCms.origin }, withWebinars: false });
  writeEvent(school, 'ontem', {
    id: 1004,
    schedule: [{ start: new Date(MORNING - 12 * HOUR).toISOString() }],
  });
  await school.snapshot('br');
});
const { race, spread, rows, onBoth } = scene;

const statusesOf = (replies) => tally(replies.map(({ status }) => status));
const post = (index, path, json) => scene.servers[index % 2].send('br', path, { json });

async function mailTo(email) {
  await scene.outboxEmptied();
  return keptMail(scene.school.workspace(), email);
}

describe('buyers', () => {
  test('share out the last uses of a code', async () => {
    const promoCode = await scene.visitors[0].newCode(3);
    const replies = await race({ lock: writersOf('promo_codes'), racers: 10 }, () =>
      spread(10, (visitor) => visitor.order({ promoCode })),
    );
    expect(statusesOf(replies)).toEqual({ 201: 3, 409: 7 });
    expect(await rows('select id from orders where promo_code = $1', promoCode)).toHaveLength(3);
  });

  test('are enrolled and mailed once by repeated webhooks', async () => {
    const email = uniqueEmail();
    const { id, payment } = await scene.visitors[0].pay({ email });
    const replies = await race({ lock: writersOf('payments'), racers: 8 }, () =>
      spread(8, (visitor) => visitor.notify(payment)),
    );
    expect(statusesOf(replies)).toEqual({ 200: 8 });
    const history = await rows('select event from order_history where order_id = $1 order by position', id);
    expect(history.map(({ event }) => event)).toEqual([
      'created',
      'payment.approved',
      'paid',
      'accessGranted',
    ]);
    expect(await mailTo(email)).toHaveLength(1);
  });

  test('are flagged for paying an order and its replacement at once', async () => {
    const [here, there] = scene.visitors;
    const old = await here.pay();
    const replacement = await there.pay({ replaces: old.id });
    await race({ lock: writersOf('enrolments'), racers: 2 }, () =>
      Promise.all([there.notify(replacement.payment), scene.waiting(1).then(() => here.notify(old.payment))]),
    );
    expect(await rows('select flag from orders where id = $1', old.id)).toEqual([{ flag: 'paidTwice' }]);
  });

  test('lose a course whose two orders are refunded at once', async () => {
    const email = uniqueEmail();
    const enrolments = () =>
      rows('select product from enrolments join users on id = user_id where email = $1', email);
    const paid = await spread(2, (visitor) => visitor.pay({ email }));
    const notifyBoth = () => spread(2, (visitor, index) => visitor.notify(paid[index].payment));
    await notifyBoth();
    expect(await enrolments()).toHaveLength(1);

    for (const { payment } of paid) payment.status = 'refunded';
    await race({ lock: 'lock table users', racers: 2 }, notifyBoth);
    expect(await enrolments()).toEqual([]);
  });
});

describe('visitors', () => {
  test('share out the last places of an event', async () => {
    const replies = await race({ lock: writersOf('attendees'), racers: 10 }, () =>
      spread(10, (visitor) => visitor.register('lotado')),
    );
    expect(tally(replies.map((reply) => reply.json().data.status))).toEqual({ registered: 3, waitlisted: 7 });
  });

  test('get ten guesses at a password in all', async () => {
    const email = uniqueEmail();
    const guess = (_, index) =>
      post(index, '/api/lms/auth/login', { email, password: `guess number ${index}` });
    await guess(undefined, 0);
    await rows('update throttles set count = 9');
    const replies = await race({ lock: rowsOf('throttles'), racers: 2 }, () => spread(2, guess));
    expect(statusesOf(replies)).toEqual({ 401: 1, 429: 1 });
  });

  test('use only one of two password links', async () => {
    const email = uniqueEmail();
    await post(0, '/api/lms/auth/register', { name: 'Ana Lima', email, password: 'the first password' });
    const askFor = async (count) => {
      await spread(count, (_, index) => post(index, '/api/lms/auth/restore-password', { email }));
      return (await mailTo(email)).map(({ text }) => /#([\w-]+)/.exec(text)[1]);
    };
    const [oldest] = await askFor(1);
    const tokens = (await askFor(2)).filter((token) => token !== oldest);

    // A third link holds both back after each has found its own good, and before either is used up.
    const lock = rowsOf(`password_resets where token_hash = '${digestOf(oldest)}'`);
    const replies = await race({ lock, racers: 2 }, () =>
      spread(2, (_, index) =>
        post(index, '/api/lms/auth/reset-password', {
          token: tokens[index],
          password: 'the second password',
        }),
      ),
    );
    expect(statusesOf(replies)).toEqual({ 200: 1, 410: 1 });
  });
});

describe('administrators', () => {
  test('cannot demote and remove each other', async () => {
    const [ana, bia] = await Promise.all(scene.servers.map((server) => newMember(server, 'administrator')));
    // Stops each once they are found to be an administrator, and before they change the other.
    await rows(`create function pause() returns trigger language plpgsql
      as 'begin perform pg_advisory_xact_lock_shared(2); return null; end';
      create trigger pause before update of role or delete on staff execute function pause()`);

    const replies = await race({ lock: 'select pg_advisory_xact_lock(2)', racers: 2 }, () =>
      Promise.all([
        ana.call('mx', `/staff/${bia.id}`, { method: 'PATCH', json: { role: 'editor' } }),
        bia.call('mx', `/staff/${ana.id}`, { method: 'DELETE' }),
      ]),
    );
    expect(await rows(`select id from staff where role = 'administrator'`)).toHaveLength(1);
    expect(statusesOf(replies)[403]).toBe(1);
  });
});

describe('consultants', () => {
  const twoConsultants = () => Promise.all(scene.servers.map((server) => newMember(server, 'consultant')));
  const pauseAll = () => rows('update staff set receives_leads = 0');
  async function newLeads(count) {
    const emails = Array.from({ length: count }, uniqueEmail);
    await spread(count, (visitors, index) => visitors.lead({ email: emails[index] }));
    return () => rows('select id, consultant_id from people where email = any($1)', emails);
  }

  test('are dealt leads in turn', async () => {
    const [ana, bia] = await twoConsultants();
    await onBoth('runJob', 'gather-people');
    // One server has dealt a lead, and not yet passed the turn, when the other finds the next.
    await using gate = await connect(scene.school.environment.DATABASE_URL);
    await gate.query(`begin; ${writersOf('lead_turns')}`);
    const [people, jobs] = [[], []];
    for (const [index, server] of scene.servers.entries()) {
      people.push(await newLeads(1));
      jobs.push(server.ask('runJob', 'gather-people'));
      await scene.waiting(index + 1);
    }
    await gate.query('commit');
    await Promise.all(jobs);

    const dealt = (await Promise.all(people.map((read) => read()))).flat();
    expect(tally(dealt.map(({ consultant_id }) => consultant_id))).toEqual({ [ana.id]: 1, [bia.id]: 1 });
  });

  test('cannot both take one person', async () => {
    const consultants = await twoConsultants();
    await pauseAll();
    const people = await newLeads(1);
    await onBoth('runJob', 'gather-people');
    const [{ id }] = await people();
    const replies = await race({ lock: rowsOf('people'), racers: 2 }, () =>
      Promise.all(consultants.map(({ call }) => call('br', `/desk/people/${id}/take`, { json: {} }))),
    );
    expect(statusesOf(replies)).toEqual({ 200: 1, 404: 1 });
  });
});

describe('the desk', () => {
  const peopleWith = (...emails) =>
    rows('select distinct person_id as id from person_addresses where email = any($1)', emails);

  test('merges two records both ways at once into one', async () => {
    const emails = [uniqueEmail(), uniqueEmail()];
    await spread(4, (visitor, index) => visitor.lead({ email: emails[index % 2], comment: String(index) }));
    const read = (index) => scene.servers[index].admin('br', `/desk/people?email=${emails[index]}`);
    const ids = (await Promise.all([read(0), read(1)])).map((reply) => reply.json().data[0].id);

    const replies = await race({ lock: writersOf('people'), racers: 2 }, () =>
      spread(2, (_, index) =>
        scene.servers[index].admin('br', `/desk/people/${ids[index]}/merge`, {
          json: { otherId: ids[1 - index] },
        }),
      ),
    );
    expect(statusesOf(replies)).toEqual({ 200: 2 });
    expect(await peopleWith(...emails)).toHaveLength(1);
  });

  test('keeps no record of someone who is erased while their order is gathered', async () => {
    const email = uniqueEmail();
    const json = { name: 'Ana', email, courseIds: [COURSE] };
    await scene.servers[0].admin('br', '/offers', { json });
    // The order has been read, and its record is not yet stored, when the erasure comes.
    await using gate = await connect(scene.school.environment.DATABASE_URL);
    await gate.query(`begin; ${writersOf('person_addresses')}`);
    const gathering = scene.servers[0].ask('runJob', 'gather-people');
    await scene.waiting(1);
    const erasing = scene.servers[1].admin('br', '/people/erase', { json: { email } });
    await Promise.race([erasing, scene.waiting(2)]);
    await gate.query('commit');
    await Promise.all([gathering, erasing]);
    await onBoth('runJob', 'gather-people');
    expect(await peopleWith(email)).toEqual([]);
  });
});

describe('workers', () => {
  test('deliver each message once', async () => {
    await scene.outboxEmptied();
    const later = new Date(Date.now() + MINUTE).toISOString();
    await rows(
      `insert into outbox (id, channel, payload, state, attempts, due_at, created_at)
       select 'raced-' || n, 'br/lead', '{}', 'pending', 0, $1, $1 from generate_series(1, 30) n`,
      later,
    );
    await race({ lock: rowsOf('outbox'), racers: 2 }, async () => {
      await onBoth('setClockAhead', MINUTE);
      await onBoth('wakeOutbox');
    });
    await scene.outboxEmptied();
    const ids = scene.school.delivered.map(({ id }) => id).filter((id) => id.startsWith('raced-'));
    expect([ids.length, new Set(ids).size]).toEqual([30, 30]);
  });

  test('ask the provider once about a payment whose webhook never came', async () => {
    await rows('update order_parts set check_at = null');
    const { id } = await scene.visitors[0].pay();
    await onBoth('setClockAhead', 5 * MINUTE);
    await race({ lock: writersOf('order_parts'), racers: 2 }, () => onBoth('runJob', 'reconcile-payments'));
    expect(scene.school.provider.searches.filter((reference) => reference.includes(id))).toHaveLength(1);
    expect(await rows('select status from orders where id = $1', id)).toEqual([{ status: 'paid' }]);
  });

  test('carry out a publish once, and fold the requests for the next', async () => {
    const ask = (_, index) => scene.servers[index % 2].admin('mx', '/publishing/publishes', { json: {} });
    await ask(undefined, 0);
    await asked;
    const replies = await race({ lock: writersOf('publishes'), racers: 10 }, () => spread(10, ask));
    expect(statusesOf(replies)).toEqual({ 202: 10 });
    expect(await rows('select status, attempts from publishes order by turn')).toEqual([
      { status: 'running', attempts: 1 },
      { status: 'queued', attempts: 0 },
    ]);
    await onBoth('stopPublisher');
  });

  test('remind an attendee once', async () => {
    const email = uniqueEmail();
    await scene.visitors[0].register('lembrado', { email });
    await race({ lock: writersOf('event_reminders'), racers: 2 }, async () => {
      await onBoth('setClockAhead', 1.5 * HOUR);
      await onBoth('runJob', 'events-br');
    });
    // The confirmation, and the reminder.
    expect(await mailTo(email)).toHaveLength(2);
  });

  test('send each follow-up once, also after a restart', async () => {
    const [here] = scene.visitors;
    const staff = (path, json, method) => scene.servers[0].admin('br', path, { json, method });
    const people = Object.fromEntries(FOLLOW_UP_KINDS.map((kind) => [kind, uniqueEmail()]));
    const agreed = (email) => ({ email, consent: 'on', consent_shown: 'box' });
    for (const kind of FOLLOW_UP_KINDS) await staff(`/follow-ups/${kind}`, { isOn: true }, 'PATCH');
    for (const email of [people.came, people.missed]) await here.register('ontem', agreed(email));
    await rows('update attendees set came_at = created_at where email = $1', people.came);

    const inHours = (hours) => new Date(MORNING + hours * HOUR).toISOString();
    await onBoth('setClockAhead', MORNING - Date.now());
    await here.order(agreed(people.abandoned));
    const { payment } = await here.pay({ email: people.slip });
    const transaction_details = { external_resource_url: 'https://slips.example/1' };
    await here.notify(
      Object.assign(payment, { status: 'pending', date_of_expiration: inHours(5), transaction_details }),
    );
    for (const [kind, hours] of Object.entries({ due: 74, late: -70 })) {
      const { id } = (
        await staff('/offers', { name: 'Ana', email: people[kind], courseIds: [COURSE] })
      ).json().data;
      await rows('update order_parts set due_at = $1 where order_id = $2', inHours(hours), id);
    }

    await scene.outboxEmptied();
    const afternoon = MORNING + 3 * HOUR - Date.now();
    await onBoth('setClockAhead', afternoon);
    await race({ lock: writersOf('outbox'), racers: 2 }, () => onBoth('runJob', 'follow-ups'));
    await scene.outboxEmptied();
    await using restarted = await startProcess(scene.school);
    await restarted.ask('setClockAhead', afternoon);
    await restarted.ask('runJob', 'follow-ups');
    await scene.outboxEmptied();
    const sent = await rows(
      `select mail_kind from outbox where mail_kind like 'followUp.%' and state = 'sent'`,
    );
    expect(tally(sent.map(({ mail_kind }) => mail_kind))).toEqual(
      Object.fromEntries(FOLLOW_UP_KINDS.map((kind) => [`followUp.${kind}`, 1])),
    );
  });
});
