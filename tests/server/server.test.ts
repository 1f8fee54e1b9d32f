import { once } from 'node:events';
import { request } from 'node:http';
import { sql } from 'kysely';
import { expect, test } from 'vitest';
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { publishFiles } from '../support/hand-made-site.ts';
import { ADMIN_TOKEN } from '../support/http.ts';
import { newLead, postLead } from '../support/leads.ts';
import { createSchool } from '../support/school.ts';
import { createSmallSchool } from '../support/small-school.ts';
import { newMember } from '../support/staff.ts';

test('/healthz is 200 only with a database and a release for every country', async () => {
  await using school = await createSchool();
  const { services } = await school.start();
  const health = () => school.send('mx', '/healthz');

  for (const code of COUNTRY_CODES.slice(1)) await publishFiles(school, code, {});
  expect((await health()).json()).toMatchObject({ ok: false, unreleased: ['br'] });
  expect((await school.send('br', '/pt-br')).status).toBe(503);
  await publishFiles(school, 'br', {});
  await expect.poll(async () => (await health()).status, { timeout: 10_000 }).toBe(200);
  await services.db.destroy();
  expect((await health()).status).toBe(503);
});

test('SQLite writes ahead and syncs every commit', async () => {
  await using school = await createSchool({ DATABASE_URL: '' });
  const { db } = (await school.start()).services;
  const { rows } = await sql`select * from pragma_journal_mode, pragma_synchronous`.execute(db);
  expect(rows).toEqual([{ journal_mode: 'wal', synchronous: 2 }]);
});

test('without ADMIN_TOKEN the admin routes are closed to any token', async () => {
  await using school = await createSchool({ ADMIN_TOKEN: '' });
  await school.start();
  for (const authorization of ['', 'Bearer ', 'Bearer undefined']) {
    expect((await school.send('mx', '/api/admin/leads', { headers: { authorization } })).status).toBe(404);
  }
});

test.each([
  [0, '127.0.0.1', 429],
  [1, '192.0.2.3', 201],
  [2, '192.0.2.2', 201],
])('with %i trusted proxies the visitor is %s, and is limited as such', async (hops, address, neighbour) => {
  await using school = await createSchool({ TRUST_PROXY_HOPS: String(hops), REQUESTS_PER_MINUTE: '2' });
  const { db } = (await school.start()).services;
  const from = (chain) => postLead(school, newLead(), { 'x-forwarded-for': chain });

  await from('192.0.2.1, 192.0.2.2, 192.0.2.3');
  const { tracking } = await db.selectFrom('leads').select('tracking').executeTakeFirst();
  expect(JSON.parse(tracking).ClientIP).toBe(address);

  expect((await from('192.0.2.8, 192.0.2.2, 192.0.2.3')).status).toBe(201);
  const refused = await from('192.0.2.9, 192.0.2.2, 192.0.2.3');
  expect(refused.status).toBe(429);
  expect(Number(refused.headers['retry-after'])).toBeGreaterThan(0);
  expect((await from('192.0.2.4, 192.0.2.5')).status).toBe(neighbour);
});

test('the addresses of one IPv6 line share a limit, and the next line has its own', async () => {
  await using school = await createSchool({ TRUST_PROXY_HOPS: '1', REQUESTS_PER_MINUTE: '5' });
  await school.start();
  const attemptFrom = async (address) =>
    (await school.send('mx', '/api/time', { headers: { 'x-forwarded-for': address } })).status;

  for (let host = 1; host <= 5; host++) await attemptFrom(`2001:db8::${host}`);
  expect(await attemptFrom('2001:db8:0:0:a:b:c:d')).toBe(429);
  expect(await attemptFrom('2001:db8:0:1::1')).toBe(200);
});

test.each([
  ['names its visitors', (address) => ({ 'x-forwarded-for': address })],
  ['says nothing', () => ({})],
])('behind an uncounted proxy that %s, a flood stops no lead, and the setting is named', async (_, from) => {
  await using school = await createSchool({ REQUESTS_PER_MINUTE: '3' });
  await school.start();
  const isWarned = async () => (await school.admin('mx', '/outbox/warnings')).json().data.isProxyUncounted;
  expect(await isWarned()).toBe(false);

  for (let call = 0; call < 8; call++) await school.send('mx', '/api/time', { headers: from('192.0.2.1') });
  const lead = newLead();
  expect((await postLead(school, lead, from('192.0.2.2'))).status).toBe(201);
  expect(await school.leadsOf(lead.email)).toMatchObject([{ tracking: { ClientIP: '127.0.0.1' } }]);

  expect(await isWarned()).toBe(true);
  const logged = (words) => school.logLines.filter((line) => line.includes(words)).length;
  expect([logged('TRUST_PROXY_HOPS'), logged('"status":429')]).toEqual([1, 5]);
});

test('a visitor who has spent an address’s limit blocks neither staff nor a webhook there', async () => {
  const keys = { MERCADO_PAGO_SECRET_MX: 'secret', REBUILD_TOKEN: 'r'.repeat(32) };
  await using school = await createSchool({ TRUST_PROXY_HOPS: '0', REQUESTS_PER_MINUTE: '2', ...keys });
  await school.start();
  const thrice = async (path, options) => {
    for (let call = 0; call < 2; call++) await school.send('mx', path, options);
    return (await school.send('mx', path, options)).status;
  };
  const bearer = (token) => ({ headers: { authorization: `Bearer ${token}` } });

  expect(await thrice('/api/time')).toBe(429);
  expect(await thrice('/api/admin/leads')).toBe(401);
  expect(await thrice('/api/billing/webhooks/mercado-pago?type=payment&data.id=1', { json: {} })).toBe(401);
  const manager = await newMember(school, 'manager');
  expect((await manager.call('mx', '/leads')).status).toBe(200);

  // Guessing at a short token stays slow.
  expect(await thrice('/api/admin/leads', bearer('guess'))).toBe(429);
  expect(await thrice('/api/rebuild/none', bearer(keys.REBUILD_TOKEN))).toBe(404);
});

test('staff who mistype a country change no other, and capitals name the same one', async () => {
  await using school = await createSmallSchool();
  await school.start();
  const create = (country) =>
    school.admin('mx', `/promo-codes?country=${country}`, { json: { code: country, percent: 10 } });
  const codesOf = async (country) => (await school.admin(country, '/promo-codes')).json().data;

  expect((await create('bt')).json().error.fields).toHaveProperty('country');
  await create('BR');
  expect([await codesOf('br'), await codesOf('mx')]).toMatchObject([[{ code: 'BR' }], []]);
});

test('nothing is sold while the site and the server are in different currencies', async () => {
  await using school = await createSmallSchool();
  await school.start();
  school.set('br.yaml', { currency: 'CLP' });
  await school.snapshot('br');
  const json = { ...newLead(), consent: true, items: [108] };
  const order = () => school.send('br', '/api/billing/orders', { json });

  expect((await order()).status).toBe(503);
  expect(school.logLines.join()).toContain('the site is in CLP and the server in BRL');
  expect(await school.leadsOf(json.email)).toHaveLength(1);

  await school.stop();
  await school.start();
  await expect.poll(async () => (await order()).json().data?.total).toBe(2395);
});

test('stalled readers of the CMS’s video do not each hold it in memory', async () => {
  await using school = await createSmallSchool();
  const video = Buffer.alloc(40_000_000);
  video.write('\0\0\0\x18ftypmp42');
  school.write('content/videos/long.mp4', video);
  school.set('content/courses/data-analyst/course.yaml', { trailer: '../../videos/long.mp4' });
  const { courses } = await school.snapshot('br');
  await school.publish('br');
  await school.start();
  const path = `/api/cms/files/${courses.find(({ trailer }) => trailer).trailer.file}?country=br`;
  const stall = async () =>
    (await once(request(`http://127.0.0.1:${school.port}${path}`).end(), 'response'))[0];

  const before = process.memoryUsage().rss;
  const readers = await Promise.all(Array.from({ length: 20 }, stall));
  expect((await school.send('br', path)).bytes.equals(video)).toBe(true);
  const growth = process.memoryUsage().rss - before;
  for (const reader of readers) reader.destroy();
  expect(growth).toBeLessThan(10 * video.length);
});

test('a lead that cannot be stored is never acknowledged, and the log holds no personal data', async () => {
  await using school = await createSchool();
  const { db } = (await school.start()).services;
  const lead = newLead();
  await postLead(school, lead);
  await postLead(school, { ...lead, phone: '1234 5678' });
  await school.leadsOf(lead.email);
  await db.schema.alterTable('leads').dropColumn('name').execute();

  const failed = await postLead(school, { ...lead, course_id: 1 });
  expect([failed.status, failed.json().error.message]).toEqual([
    500,
    'Ocurrió un error. Por favor, inténtelo de nuevo más tarde.',
  ]);
  const requests = school.logLines.map((line) => JSON.parse(line)).filter(({ msg }) => msg === 'request');
  expect(requests.map(({ status }) => status)).toEqual([201, 422, 200, 500]);
  expect(school.logLines.join('')).not.toMatch(/Souza|example\.com|1234 ?5678|127\.0\.0\.1/);
  expect(school.logLines.join('')).not.toContain(ADMIN_TOKEN);
});

test('stopping finishes a request under way, and its lead is there after a restart', async () => {
  await using school = await createSchool();
  await school.start();
  const lead = newLead();
  const slow = request(`http://127.0.0.1:${school.port}/api/leads`, {
    method: 'POST',
    headers: { 'content-type': 'application/x-www-form-urlencoded', expect: '100-continue' },
  });
  await once(slow, 'continue');

  const stopped = school.stop();
  await expect(school.send('mx', '/healthz')).rejects.toThrow('ECONNREFUSED');
  const [response] = await once(slow.end(String(new URLSearchParams(lead))), 'response');
  expect(response.resume().statusCode).toBe(303);
  await stopped;

  await school.start();
  await expect.poll(() => school.leadsOf(lead.email), { timeout: 10_000 }).toHaveLength(1);
});
