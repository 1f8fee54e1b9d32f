import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { createLog } from '#src/server/log.ts';
import { MAX_ATTEMPTS } from '#src/server/outbox/attempts.ts';
import { startServer } from '#src/server/start.ts';
import { packagePath } from '#src/settings/paths.ts';
import { clientOf, mockService } from '../support/http.ts';
import { newLead, postLead } from '../support/leads.ts';
import { createSchool } from '../support/school.ts';

const MINUTE = 60_000;
const eventually = (read) => expect.poll(read, { timeout: 20_000 });

/** A school whose Mexican endpoints are a CRM on loopback, and whose clock the test moves. */
async function withCrm(names = ['lead']) {
  const crm = { received: [], answer: () => 200 };
  const service = await mockService(async (request, response) => {
    const body = await text(request).catch(() => '');
    const post = {
      path: request.url,
      key: request.headers['idempotency-key'],
      ...Object.fromEntries(new URLSearchParams(body)),
    };
    const status = crm.answer(post);
    if (!status) return;
    if (status === 200) crm.received.push(post);
    response.writeHead(status, { location: '/elsewhere' }).end();
  });
  const school = await createSchool();
  school.set('mx.yaml', {
    endpoints: Object.fromEntries(names.map((name) => [name, `${service.origin}/${name}?key=crm-secret`])),
  });
  onTestFinished(() => Promise.all([school, service].map((part) => part[Symbol.asyncDispose]())));

  const clock = { ahead: 0, now: () => new Date(Date.now() + clock.ahead) };
  const outbox = async (query = '') => (await school.admin('mx', `/outbox${query}`)).json().data;
  return { school, crm, clock, outbox };
}

test('a lead reaches its form’s endpoint with its id and attribution, and the marketing tools hear of it', async () => {
  const { school, crm } = await withCrm(['lead', 'courseQueue', 'visitorEvents', 'customerAttributes']);
  await school.start();
  const lead = newLead({ form: 'course', course_id: '108', utm_source: 'radio & tv' });
  const { id } = (await postLead(school, lead)).json().data;
  await postLead(school, lead);
  await postLead(school, newLead({ form: 'webinar' }));

  await eventually(() => crm.received).toHaveLength(6);
  const at = (name) => crm.received.filter(({ path }) => path.startsWith(`/${name}?`));
  expect(at('courseQueue')).toMatchObject([
    {
      id,
      key: id,
      country: 'mx',
      email: lead.email,
      phone: '+525512345678',
      course_id: '108',
      utm_source: 'radio & tv',
      utm_term: 'not_set',
    },
  ]);
  expect(at('lead')).toMatchObject([{ form: 'webinar' }]);
  expect(at('customerAttributes')).toContainEqual(
    expect.objectContaining({ cio_client_id: lead.email, country: 'mx' }),
  );
  await eventually(() => school.leadsOf(lead.email)).toMatchObject([{ delivery: 'sent' }]);
});

test('a filled honeypot is answered as usual, stored, and never delivered', async () => {
  const { school, outbox } = await withCrm();
  await school.start();
  const lead = newLead({ homepage_url: 'https://spam.example' });
  expect((await postLead(school, lead)).status).toBe(201);
  expect(await school.leadsOf(lead.email)).toMatchObject([
    { delivery: 'none', tracking: { screening: 'honeypot' } },
  ]);
  expect(await outbox()).toEqual([]);
});

test('a failing endpoint is retried ever more slowly, then dead, and a replay delivers it', async () => {
  const { school, crm, clock, outbox } = await withCrm();
  crm.answer = () => 503;
  const server = await school.start({ now: clock.now });
  const lead = newLead();
  const { id } = (await postLead(school, lead)).json().data;

  const waits = [];
  for (let attempts = 1; attempts <= MAX_ATTEMPTS; attempts++) {
    const failures = () => school.logLines.filter((line) => line.includes('delivery failed')).length;
    await expect.poll(failures, { interval: 5, timeout: 20_000 }).toBe(attempts);
    waits.push(Date.parse((await outbox())[0].dueAt) - clock.now());
    clock.ahead += 61 * MINUTE;
    server.services.outbox.wake();
  }
  expect(waits[5]).toBeGreaterThan(8 * waits[0]);
  expect(Math.max(...waits)).toBeLessThanOrEqual(60 * MINUTE);
  expect(await outbox('?state=dead')).toMatchObject([
    { id, attempts: MAX_ATTEMPTS, lastError: 'answered 503' },
  ]);
  expect(school.logLines.join()).not.toMatch(new RegExp(`crm-secret|${lead.email}`));

  crm.answer = () => 200;
  expect((await school.admin('mx', `/outbox/${id}/replay`, { method: 'POST' })).json().data).toEqual({
    replayed: 1,
  });
  await eventually(() => crm.received).toMatchObject([{ id }]);
  expect((await school.admin('mx', `/outbox/${id}/replay`, { method: 'POST' })).status).toBe(404);
});

test.each([
  [301, 'pending'],
  [422, 'dead'],
  [404, 'pending'],
  [302, 'pending'],
  [303, 'sent'],
])('an endpoint that answers %i leaves the lead %s', async (status, state) => {
  const { school, crm, outbox } = await withCrm();
  crm.answer = () => status;
  await school.start();
  await postLead(school, newLead());
  await eventually(() => outbox()).toMatchObject([
    { state, lastError: state === 'sent' ? null : `answered ${status}` },
  ]);
});

test('an endpoint that hangs holds up no other', async () => {
  const { school, crm } = await withCrm(['lead', 'feedback']);
  crm.answer = ({ path }) => path.startsWith('/feedback') && 200;
  await school.start();
  for (let count = 0; count < 15; count++) await postLead(school, newLead());
  await postLead(school, newLead({ form: 'feedback' }));
  await eventually(() => crm.received).toHaveLength(1);
});

test('leads from before the CRM was set go once when staff ask, and stay sent after the outbox is pruned', async () => {
  const { school, crm, clock, outbox } = await withCrm(['lead', 'feedback', 'visitorEvents']);
  const connected = school.read('mx.yaml');
  const restartWith = async (yaml) => {
    await school.stop();
    school.write('mx.yaml', yaml);
    const { services } = await school.start({ now: clock.now });
    // The first call may take a connection that the last server closed.
    await eventually(() => outbox()).toBeDefined();
    return services;
  };
  const older = async (method) => (await school.admin('mx', '/outbox/older-leads', { method })).json().data;

  await restartWith(
    connected.replace(/^ +(lead|feedback|visitorEvents): http.*\n/gm, '').replace('endpoints:\n', ''),
  );
  const leads = [newLead({ utm_source: 'radio' }), newLead({ form: 'feedback' })];
  for (const lead of [...leads, newLead({ homepage_url: 'https://spam.example' })])
    await postLead(school, lead);
  expect([await older('GET'), await older('POST')]).toEqual([{ count: 0 }, { queued: 0 }]);

  await restartWith(connected.replace(/^ +lead: http.*\n/m, ''));
  expect(await older('GET')).toEqual({ count: 1 });

  const { jobs } = await restartWith(connected);
  crm.answer = ({ form }) => (form === 'feedback' ? 422 : 200);
  expect(await older('GET')).toEqual({ count: 2 });
  const [first, second] = await Promise.all([older('POST'), older('POST')]);
  expect(first.queued + second.queued).toBe(2);
  await eventually(() => outbox('?state=pending')).toEqual([]);
  expect(crm.received).toMatchObject([{ email: leads[0].email, utm_source: 'radio' }]);

  const leftAfter = async (days) => {
    clock.ahead = days * 24 * 60 * MINUTE;
    await jobs.run('prune-outbox');
    return (await outbox()).map(({ state }) => state).sort();
  };
  expect([await leftAfter(29), await leftAfter(31)]).toEqual([['dead', 'sent'], ['dead']]);
  expect(await older('POST')).toEqual({ queued: 0 });
  expect(await outbox('/warnings')).toMatchObject({ deadForCrm: 1 });
  expect(await school.leadsOf(leads[0].email)).toMatchObject([{ delivery: 'sent' }]);
});

test('two servers on one database deliver each lead once', async () => {
  const { school, crm, outbox } = await withCrm();
  await school.start();
  const second = await startServer(school.workspace(), { port: 0, log: createLog('silent') });
  const servers = [school, clientOf(second.port)];
  const replies = await Promise.all(
    Array.from({ length: 80 }, (_, index) => postLead(servers[index % 2], newLead())),
  );

  await eventually(() => outbox('?state=sent')).toHaveLength(80);
  await second.stop();
  expect(crm.received.map(({ id }) => id).sort()).toEqual(
    replies.map((reply) => reply.json().data.id).sort(),
  );
});

test('with the CRM down and the server killed mid-stream, every acknowledged lead arrives after a restart', async () => {
  const { school, crm, clock } = await withCrm();
  const attempted = [];
  // Some posts are refused, and the rest hang, so that the kill finds leases held.
  crm.answer = (post) => attempted.push(post) <= 20 && 503;
  const child = spawn(process.execPath, [packagePath('scripts/vereda.mjs'), 'serve'], {
    cwd: school.folder,
    env: school.environment,
  });
  onTestFinished(() => void child.kill('SIGKILL'));
  let output = '';
  child.stdout.on('data', (chunk) => (output += chunk));
  await eventually(() => output).toMatch(/mail is not sent: it is kept in .*Vereda is serving/s);

  const exited = once(child, 'exit');
  const acknowledged = new Map();
  async function sendUntilKilled() {
    for (let count = 0; count < 500; count++) {
      const lead = newLead();
      const reply = await postLead(school, lead).catch(() => undefined);
      if (!reply) return;
      acknowledged.set(lead.email, reply.json().data.id);
      if (acknowledged.size >= 60 && attempted.length > 20) child.kill('SIGKILL');
    }
  }
  await Promise.all(Array.from({ length: 8 }, sendUntilKilled));
  expect(await exited).toEqual([null, 'SIGKILL']);

  crm.answer = () => 200;
  clock.ahead = 5 * MINUTE;
  await school.start({ now: clock.now });
  await eventually(() => crm.received.map(({ id }) => id)).toEqual(
    expect.arrayContaining([...acknowledged.values()]),
  );
  const repeats = attempted.filter(({ email }) => acknowledged.has(email));
  expect(repeats.length).toBeGreaterThan(15);
  expect(repeats.map(({ id, key }) => [id, key])).toEqual(
    repeats.map(({ email }) => [acknowledged.get(email), acknowledged.get(email)]),
  );
});
