/** The queue, with a CMS that never answers or with wrong files: no publish here gets as far as a build. */
import { expect, test } from 'vitest';
import { Claim, LEASE_MS } from '#src/server/publishing/claim.ts';
import { requestPublish } from '#src/server/publishing/queue.ts';
import { startServer } from '#src/server/start.ts';
import { freePort } from '../../scripts/setup/free-port.ts';
import { clientOf } from '../support/http.ts';
import { publishingOf, REBUILD_TOKEN } from '../support/publishing.ts';
import { createSchool } from '../support/school.ts';
import { codesOf, homeOf, schoolWithSilentCms } from '../support/silent-cms.ts';

const rebuild = (client, json, headers = {}) =>
  client.send('mx', '/api/rebuild', {
    json,
    headers: { authorization: `Bearer ${REBUILD_TOKEN}`, ...headers },
  });
const idOf = async (reply) => (await reply).json().data.id;

test('the webhook needs its own token and a country', async () => {
  await using school = await createSchool({ REBUILD_TOKEN });
  await school.start();
  expect((await rebuild(school, { country: 'mx' }, { authorization: 'Bearer other' })).status).toBe(401);
  for (const body of [{}, { country: 'us' }]) {
    const reply = await rebuild(school, body);
    expect([reply.status, Object.keys(reply.json().error.fields)]).toEqual([422, ['country']]);
  }
  expect((await school.admin('mx', '/publishing/rollback?country=xm', { json: {} })).status).toBe(422);
});

test('with no token set, there is no webhook', async () => {
  await using school = await createSchool();
  await school.start();
  expect((await rebuild(school, { country: 'mx' })).status).toBe(404);
});

test('requests to two servers during a publish fold into one follow-up, which waits its turn', async () => {
  await using school = await schoolWithSilentCms();
  const { services } = await school.start();
  const port = await freePort();
  const second = await startServer(school.workspace(), { port, log: services.log });
  const mexico = publishingOf(school, 'mx');

  const accepted = await rebuild(school, { country: ' MX ' }, { 'Idempotency-Key': 'edit-1' });
  const first = await idOf(accepted);
  expect(accepted.status).toBe(202);
  await school.cms.asked;

  const clients = [school, clientOf(port)];
  const ids = await Promise.all([0, 1, 0, 1, 0, 1].map((n) => idOf(rebuild(clients[n], { country: 'mx' }))));
  expect(await idOf(rebuild(clients[1], { country: 'mx' }, { 'Idempotency-Key': 'edit-1' }))).toBe(first);
  expect((await rebuild(school, { country: 'br' }, { 'Idempotency-Key': 'edit-1' })).status).toBe(409);
  expect(new Set(ids).size).toBe(1);
  expect(await mexico.call('/publishes')).toMatchObject([
    { id: ids[0], status: 'queued', stage: null },
    { id: first, status: 'running', stage: 'snapshot', requestedBy: 'webhook' },
  ]);

  school.cms.refuse();
  const [earlier, later] = [await mexico.ended(first), await mexico.ended(ids[0])];
  await second.stop();
  expect(later.startedAt >= earlier.finishedAt).toBe(true);
  expect(later.problems).toMatchObject([
    { code: 'content', details: expect.arrayContaining([expect.stringContaining('answered 404')]) },
  ]);

  const headers = { authorization: `Bearer ${REBUILD_TOKEN}` };
  expect((await school.send('mx', `/api/rebuild/${first}`, { headers })).json()).toEqual({
    data: { status: 'failed' },
  });
  expect((await school.send('mx', '/api/rebuild/unknown', { headers })).status).toBe(404);
  expect(await homeOf(school)).toBe('second');
});

test('a publish under way survives a restart, and a hanging CMS costs it only the time limit', async () => {
  await using school = await schoolWithSilentCms();
  await school.start();
  const id = await idOf(rebuild(school, { country: 'mx' }, { connection: 'close' }));
  await school.cms.asked;
  await school.stop();

  school.environment.PUBLISH_TIMEOUT_SECONDS = '1';
  await school.start();
  const publish = await publishingOf(school, 'mx').ended(id);
  expect([publish.status, codesOf(publish)]).toEqual(['failed', ['timeLimit']]);
  expect(await homeOf(school)).toBe('second');
});

test('the publish of a server that died is taken over once its lease ends, and that server can switch nothing', async () => {
  await using school = await createSchool();
  let time = Date.now();
  const { services } = await school.start({ now: () => new Date(time) });
  await services.publisher.stop();
  const { id } = await requestPublish(services, { country: 'mx', requestedBy: 'command' });

  const [stalled, rival] = await Promise.all([Claim.next(services, 'mx'), Claim.next(services, 'mx')]).then(
    (claims) => claims.sort(),
  );
  expect([stalled.publish.id, rival]).toEqual([id, undefined]);

  time += LEASE_MS;
  const heir = await Claim.next(services, 'mx');
  expect(heir.publish).toMatchObject({ id, attempts: 2 });
  expect(await stalled.update({ stage: 'release' }, () => expect.unreachable())).toBe(false);
  await stalled.letGo();
  expect(await heir.update({ stage: 'build' })).toBe(true);
});

test('settings are read again for each publish, and a mistake in them is named', async () => {
  await using school = await schoolWithSilentCms();
  await school.start();
  school.set('mx.yaml', { timeZone: 'UTC-6' });
  expect((await publishingOf(school, 'mx').publish()).problems).toMatchObject([
    {
      code: 'content',
      details: ['countries/mx.yaml: timeZone: must be an IANA time zone, such as America/Lima'],
    },
  ]);
});
