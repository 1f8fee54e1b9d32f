/** Every route of the app, called with every right to it and with input that is wrong. */
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { request } from 'node:http';
import { afterAll, afterEach, beforeAll, expect, test } from 'vitest';
import { batchCalls } from '#src/contracts/batches.ts';
import { draftCalls } from '#src/contracts/drafts.ts';
import { uploadCalls } from '#src/contracts/library.ts';
import { sheetCalls } from '#src/contracts/sheets.ts';
import * as bad from '../support/bad-input.ts';
import { COURSE, createBusySchool, visitorsOf } from '../support/busy-school.ts';
import { chatOf } from '../support/chat.ts';
import { ALL_FAULTS } from '../support/faults.ts';
import { ADMIN_TOKEN } from '../support/http.ts';
import { IS_POSTGRES } from '../support/postgres.ts';
import { asQuery, callerOf, fill, parametersOf, peel } from '../support/route-caller.ts';
import { startProcess } from '../support/server-process.ts';

/** A server that gathers what it is sent dies of this limit. */
const HEAP_MB = 192;
const some = (values) => (ALL_FAULTS ? values : values.slice(0, 1));

let school, server, caller, routes, writes, usual, pathOf;

beforeAll(async () => {
  school = await createBusySchool({ REBUILD_TOKEN: ADMIN_TOKEN, LOG_LEVEL: 'error', TRUST_PROXY_HOPS: '1' });
  server = await startProcess(school, { execArgv: [`--max-old-space-size=${HEAP_MB}`] });
  // Or each accepted request for a publish would cost a build.
  await server.ask('stopPublisher');
  const listed = (await server.ask('routes')).filter(
    ({ method, path }) => method !== 'ALL' && path !== '/api/*',
  );
  routes = [
    ...new Map(listed.map((route) => [route.method + route.path, route])).values(),
    { method: 'GET', path: '/*' },
  ];
  writes = routes.filter(({ method }) => method !== 'GET');

  const visitors = visitorsOf(server, school);
  const order = await visitors.pay();
  await visitors.notify(order.payment);
  const idFrom = async (reply) => (await reply).json().data.id;
  const person = { name: 'Ana Lima', email: 'aluna@example.com' };
  const ids = {
    loan: await idFrom(server.admin('br', '/loan-requests', { json: { ...person, courseIds: [COURSE] } })),
    payments: (await server.admin('br', `/orders/${order.id}`)).json().data.payments[0].id,
    leads: await idFrom(visitors.lead()),
    orders: order.id,
  };
  const values = { slug: 'aberto', code: await visitors.newCode(), email: person.email };
  pathOf = (route, changed = {}) => {
    const id = Object.entries(ids).find(([kind]) => route.path.includes(kind))?.[1];
    return fill(route, (name) => changed[name] ?? { ...values, id }[name] ?? '1');
  };

  const signUp = server.send('br', '/api/lms/auth/register', {
    json: { ...person, password: 'a long pass phrase' },
  });
  const [student, attendee] = [(await signUp).json().access_token, await chatOf(server, 'aberto').register()];
  const leaver = await chatOf(server, 'aberto').register();
  usual = ({ path }) => ({
    authorization: `Bearer ${/^\/api\/(admin|rebuild)|logout/.test(path) ? ADMIN_TOKEN : student}`,
    'x-attendee': path.endsWith('/cancellation') ? leaver : attendee,
    // Each request comes from another visitor, so that no limit answers in a handler's place.
    'x-forwarded-for': `2001:db8::${caller.calls.toString(16)}`,
  });
  caller = callerOf(server.port, usual);
});

afterEach(() => {
  const failures = Object.fromEntries(caller.failures);
  caller.failures.clear();
  const causes = new Set(server.errors().map(({ err }) => err?.message));
  expect(failures, [...causes].join('\n')).toEqual({});
});

afterAll(async () => {
  const figures = `${caller.calls} requests to ${routes.length} routes; slowest ${Math.round(caller.slowestMs)} ms`;
  if (ALL_FAULTS) console.log(`${figures}; peak memory ${Math.round(await server.ask('peakMegabytes'))} MB`);
  for (const part of [server, school]) await part[Symbol.asyncDispose]();
});

const post = (route, type, body, headers) =>
  caller.call(route, pathOf(route), { headers: { 'content-type': type, ...headers }, body });
const postJson = (route) => (fields) => post(route, bad.JSON_TYPE, JSON.stringify(fields));
const postForm = (route) => (fields) => post(route, bad.FORM_TYPE, asQuery(fields));

/** The quick run sends each kind once. Values go to PostgreSQL, which is the stricter of the two. */
const storing = test.runIf(ALL_FAULTS || IS_POSTGRES);
const beforeStoring = test.runIf(ALL_FAULTS || !IS_POSTGRES);
const LONG = { timeout: 600_000 };

storing('bad values in paths, queries and headers', LONG, async () => {
  expect(routes.length).toBeGreaterThan(80);
  for (const route of routes) {
    for (const name of parametersOf(route)) {
      for (const value of [...bad.BAD_TEXT.map(encodeURIComponent), '%zz', 'x'.repeat(8000)])
        await caller.call(route, pathOf(route, { [name]: value }));
    }
    for (const value of route.method === 'GET' ? some(bad.BAD_TEXT) : [])
      await peel(value, (fields) => caller.call(route, `${pathOf(route)}?${asQuery(fields)}`));
    for (const headers of bad.BAD_HEADERS) await caller.call(route, pathOf(route), { headers });
  }
});

storing('bad values in each field of a body', LONG, async () => {
  for (const route of writes) {
    for (const value of some(bad.BAD_VALUES)) await peel(value, postJson(route));
    for (const value of some(bad.BAD_TEXT)) await peel(value, postForm(route));
  }
  // Or the sweep would only be testing the checks in front of the handlers.
  for (const path of ['leads', 'events/:slug/chat', 'billing/orders', 'lms/auth/register', 'admin/offers'])
    expect(caller.accepted).toContain(`POST /api/${path}`);
});

test.runIf(ALL_FAULTS)('huge and deeply nested values in each field of a sound body', LONG, async () => {
  for (const route of writes) {
    const { fields, named } = await peel({}, postJson(route));
    const sound = Object.fromEntries(named.map((name) => [name, fields[name]]));
    for (const name of [...named, 'unknown']) {
      const body = JSON.stringify({ ...sound, [name]: 'HUGE' });
      for (const value of bad.HUGE_VALUES) await post(route, bad.JSON_TYPE, body.replace('"HUGE"', value));
    }
  }
});

beforeStoring('malformed bodies, from a script and from a plain form', LONG, async () => {
  for (const route of writes) {
    for (const [type, body] of bad.MALFORMED_BODIES)
      for (const accept of ['application/json', 'text/html']) await post(route, type, body, { accept });
  }
});

beforeStoring('an oversized body is refused before its end, whether or not it says its size', async () => {
  const roomy = [batchCalls, draftCalls, uploadCalls, sheetCalls].flatMap(Object.values);
  for (const route of writes) {
    const { maxBytes = 64 * 1024 } =
      roomy.find(({ method, base, path }) => method + base + path === route.method + route.path) ?? {};
    for (const size of [{ 'content-length': 2 ** 30 }, { 'transfer-encoding': 'chunked' }]) {
      const headers = { ...usual(route), ...size, 'content-type': bad.JSON_TYPE };
      const outgoing = request({
        host: '127.0.0.1',
        port: server.port,
        method: route.method,
        path: pathOf(route),
        headers,
      });
      outgoing.on('error', () => undefined).write(Buffer.alloc(maxBytes + 1024, '['));
      const [{ statusCode }] = await once(outgoing, 'response');
      outgoing.destroy();
      expect(statusCode, route.path).toBe(413);
    }
  }
  const { status } = await server.send('br', `/${'a'.repeat(20_000)}`);
  expect(status).toBe(431);
});

beforeStoring('no path leads out of the release or the content folder', async () => {
  const { paths } = school.workspace();
  const secrets = [readFileSync(paths.tokenKey, 'utf8'), school.provider.origin];
  const targets = [paths.tokenKey, '/keys/access-tokens.key', '/.data/keys/access-tokens.key', '/br.yaml'];
  const spellings = [
    ['..', '/'],
    ['..', '%2f'],
    ['%2e%2e', '/'],
    ['%252e%252e', '%252f'],
    ['..', '%5c'],
    ['....', '//'],
  ];
  const escapes = spellings.flatMap(([up, slash]) =>
    [0, 1, 2, 3, 12].flatMap((depth) =>
      targets.map((target) => [...Array(depth).fill(up), ...target.split('/').slice(depth && 1)].join(slash)),
    ),
  );

  const reading = routes.filter((route) => route.method === 'GET' && /\*|file|mail|media/.test(route.path));
  expect(reading.length).toBeGreaterThan(2);
  for (const route of [...reading, { path: '/_astro/*' }].filter((each) => parametersOf(each).length)) {
    for (const escape of new Set(escapes)) {
      const path = fill(route, () => escape);
      const { status, text } = await server.send('br', path, { headers: usual(route) });
      expect([status < 500, ...secrets.map((secret) => text.includes(secret))], path).toEqual([
        true,
        false,
        false,
      ]);
    }
  }
});
