import { expect, test } from 'vitest';
import { readEnvironment } from '#src/settings/environment.ts';
import { chatOf } from '../support/chat.ts';
import { publishFiles } from '../support/hand-made-site.ts';
import { ADMIN_TOKEN } from '../support/http.ts';
import { newLead, postLead } from '../support/leads.ts';
import { publishingOf } from '../support/publishing.ts';
import { createSchool } from '../support/school.ts';
import { openShop } from '../support/shop.ts';

const shop = await openShop({ prepare: (school) => school.set('pe.yaml', { webVitals: true }) });
const { school, services } = shop;

async function scrape(client = school) {
  const lines = (await client.admin('mx', '/metrics')).text.trim().split('\n');
  const samples = lines.filter((line) => line && !line.startsWith('#'));
  for (const line of samples) expect(line).toMatch(/^[a-z_0-9]+(\{(\w+="[^"]*",?)+\})? \d[\d.e-]*$/);
  return Object.fromEntries(samples.map((line) => [line.split(' ')[0], Number(line.split(' ')[1])]));
}

test('both addresses need the admin token, and neither exists without one', async () => {
  await using tokenless = await createSchool({ ADMIN_TOKEN: '' });
  await tokenless.start();
  for (const path of ['/metrics', '/api/admin/metrics']) {
    const ask = (client, token) => client.send('mx', path, { headers: { authorization: `Bearer ${token}` } });
    expect((await ask(school, 'wrong')).status).toBe(401);
    expect((await ask(tokenless, ADMIN_TOKEN)).status).toBe(404);
    const { status, headers } = await ask(school, ADMIN_TOKEN);
    expect([status, headers['content-type']]).toEqual([200, 'text/plain; version=0.0.4; charset=utf-8']);
  }
});

test('METRICS_TOKEN opens /metrics and nothing else, and cannot be one of the other tokens', async () => {
  await using scraped = await createSchool({ METRICS_TOKEN: 'scraper', REBUILD_TOKEN: 'cms' });
  await scraped.start();
  const statusOf = async (path) =>
    (await scraped.send('mx', path, { headers: { authorization: 'Bearer scraper' } })).status;
  const paths = ['/metrics', '/api/admin/metrics', '/api/admin/leads', '/api/rebuild/1'];
  expect(await Promise.all(paths.map(statusOf))).toEqual([200, 401, 401, 401]);
  expect(() => readEnvironment({ METRICS_TOKEN: 'same', ADMIN_TOKEN: 'same' })).toThrow(
    /METRICS_TOKEN: must differ/,
  );
});

test('requests count under their pattern, so that nothing a visitor types becomes a label', async () => {
  await publishFiles(school, 'cl', { 'index.html': '<p>Hola', '404.html': '<p>No', '_astro/a.js': '1' });
  for (const path of [
    '/',
    '/?email=ana',
    '/_astro/a.js',
    '/ana-1',
    '/ana-2',
    '/api/ana',
    '/api/events/ana/chat',
  ])
    await school.send('cl', path);
  await school.send('cl', '/api/leads', { form: newLead({ email: 'ana' }) });

  const metrics = await scrape();
  expect(metrics).toMatchObject({
    'vereda_http_requests_total{method="GET",route="/*",status="200"}': 2,
    'vereda_http_requests_total{method="GET",route="/*",status="404"}': 2,
    'vereda_http_requests_total{method="GET",route="/_astro/*",status="200"}': 1,
    'vereda_http_requests_total{method="GET",route="/api/*",status="404"}': 1,
    'vereda_http_requests_total{method="POST",route="/api/leads",status="422"}': 1,
    'vereda_http_request_duration_seconds_count{method="GET",route="/api/events/:slug/chat"}': 1,
    'vereda_http_request_duration_seconds_bucket{le="+Inf",method="GET",route="/*"}': 4,
  });
  expect(Object.keys(metrics).join()).not.toContain('ana');
  const ofProcess = [
    'process_cpu_seconds_total',
    'process_start_time_seconds',
    'nodejs_eventloop_lag_p99_seconds',
    'nodejs_eventloop_lag_max_seconds',
  ];
  expect(Object.keys(metrics)).toEqual(expect.arrayContaining(ofProcess));
  expect(metrics).not.toHaveProperty('vereda_last_publish_success');
  expect(metrics.process_resident_memory_bytes).toBeGreaterThan(metrics.nodejs_heap_size_used_bytes);
});

test('browsers’ vitals are counted by rating, only for a country that asks and a route that exists', async () => {
  const report = async (country, form) => (await school.send(country, '/api/vitals', { form })).status;
  expect(await report('pe', { route: 'home', LCP: '2500', CLS: '0.11', INP: '501' })).toBe(204);
  expect(await report('pe', { route: 'home', LCP: '900.5' })).toBe(204);
  expect(await report('pe', { route: '/ana', LCP: '1' })).toBe(422);
  expect(await report('pe', { route: 'home', LCP: '-1' })).toBe(422);
  expect(await report('co', { route: 'home', LCP: '1' })).toBe(404);

  expect(Object.entries(await scrape()).filter(([name]) => name.startsWith('vereda_web_vitals'))).toEqual([
    ['vereda_web_vitals_total{country="pe",route="home",vital="LCP",rating="good"}', 2],
    ['vereda_web_vitals_total{country="pe",route="home",vital="CLS",rating="needs-improvement"}', 1],
    ['vereda_web_vitals_total{country="pe",route="home",vital="INP",rating="poor"}', 1],
  ]);
});

test('leads, orders and the outbox are counted from the database', async () => {
  await postLead(school, newLead(), { country: 'pe' });
  const [flagged] = [await shop.placed(), await shop.placed()];
  await services.db.updateTable('orders').set({ flag: 'paidTwice' }).where('id', '=', flagged.id).execute();
  await shop.mailTo('nobody@example.com');
  const hoursAway = (hours) => new Date(Date.now() + hours * 3_600_000).toISOString();
  const message = { channel: 'br/lead', payload: '{}', attempts: 3, due_at: hoursAway(1) };
  const rows = ['pending', 'dead', 'dead'].map((state, id) => ({ id: String(id), state, ...message }));
  await services.db
    .insertInto('outbox')
    .values(rows.map((row) => ({ ...row, created_at: hoursAway(-1) })))
    .execute();

  const metrics = await scrape();
  expect(metrics).toMatchObject({
    'vereda_leads{country="pe"}': 1,
    'vereda_leads{country="co"}': 0,
    'vereda_orders{country="br",status="open"}': 2,
    'vereda_orders_flagged{country="br"}': 1,
    vereda_outbox_pending: 1,
    vereda_outbox_dead: 2,
  });
  expect(metrics.vereda_outbox_oldest_pending_seconds).toBeGreaterThanOrEqual(3600);
});

test('a chat stream counts while it is open', async () => {
  const [{ slug }] = (await services.content.of('br')).events.filter(({ chat }) => chat);
  const reader = await chatOf(school, slug).read();
  expect((await scrape()).vereda_chat_streams).toBe(1);
  reader.response.destroy();
  await expect.poll(async () => (await scrape()).vereda_chat_streams).toBe(0);
});

test('a failed publish shows, with its time', async () => {
  school.write('content/directions.yaml', 'broken: [');
  const { finishedAt } = await publishingOf(school, 'br').publish();
  expect(await scrape()).toMatchObject({
    'vereda_last_publish_success{country="br"}': 0,
    'vereda_last_publish_timestamp_seconds{country="br"}': Date.parse(finishedAt) / 1000,
  });
});

test('when the database fails, the rest still comes', async () => {
  await services.db.schema.alterTable('leads').renameTo('leads_away').execute();
  const metrics = await scrape();
  await services.db.schema.alterTable('leads_away').renameTo('leads').execute();
  expect(metrics).toMatchObject({ vereda_database_up: 0, vereda_chat_streams: 0 });
  expect(metrics).not.toHaveProperty('vereda_outbox_dead');
});
