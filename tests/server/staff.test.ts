import { execFile } from 'node:child_process';
import { promisify } from 'node:util';
import { afterAll, beforeAll, describe, expect, test } from 'vitest';
import { changeMember } from '#src/server/staff/members.ts';
import { packagePath } from '#src/settings/paths.ts';
import { addStaff, backOfficeNotice } from '../../scripts/commands/staff.ts';
import { publishFiles } from '../support/hand-made-site.ts';
import { createSchool } from '../support/school.ts';
import { callerOf, invite, newMember, STAFF_PASSWORD, tokenOf } from '../support/staff.ts';

const HOUR = 3_600_000;
let school, services;
let time = Date.now();

beforeAll(async () => {
  school = await createSchool();
  ({ services } = await school.start({ now: () => new Date(time) }));
});
afterAll(() => school[Symbol.asyncDispose]());

const enter = (way, json, headers, at = school) => at.send('mx', `/api/staff/${way}`, { json, headers });
const logIn = (email, password = STAFF_PASSWORD) => enter('session', { email, password });
const useLink = (url, password = STAFF_PASSWORD) => enter('password', { token: tokenOf(url), password });
const statusFor = async (member) => (await member.call('mx', '/leads')).status;
const audit = async (search) => (await school.admin('mx', `/audit?search=${search}`)).json().data;

describe('the first administrator', () => {
  const first = { name: 'Ana', email: 'ana@example.com', password: STAFF_PASSWORD };

  test('is made once, by the link of the latest local start, with no ADMIN_TOKEN', async () => {
    await using fresh = await createSchool({ ADMIN_TOKEN: '' });
    const { services } = await fresh.start();
    const [stale, token] = [
      tokenOf(await backOfficeNotice(services)),
      tokenOf(await backOfficeNotice(services)),
    ];
    const create = (json) => enter('first', { ...first, ...json }, {}, fresh);

    expect((await create({ token: stale })).status).toBe(410);
    const replies = await Promise.all([create({ token }), create({ token, email: 'eva@example.com' })]);
    expect(replies.map(({ status }) => status).sort()).toEqual([200, 410]);
    const administrator = callerOf(
      fresh,
      replies.find(({ status }) => status === 200),
    );
    expect((await administrator.call('br', '/staff')).json().data).toMatchObject([{ role: 'administrator' }]);
    expect(await backOfficeNotice(services)).toBe(`The back office is at ${fresh.url('mx', '/admin')}`);
  });

  test('on a deployed server comes from the command, which also lets a member back in', async () => {
    await using deployed = await createSchool();
    deployed.set('br.yaml', { domain: 'www.school.example' });
    expect(await backOfficeNotice((await deployed.start()).services)).toMatch(/Run: vereda staff add/);

    const add = (...words) =>
      promisify(execFile)(process.execPath, [packagePath('scripts/cli.ts'), 'staff', 'add', ...words], {
        cwd: deployed.folder,
        env: deployed.environment,
      });
    await expect(add('ana@example.com')).rejects.toThrow(/is new, so it needs --role/);
    for (const words of [[' Ana@Example.com', '--role', 'manager'], ['ana@example.com']]) {
      const token = tokenOf((await add(...words)).stdout.trim());
      const login = await enter('password', { token, password: STAFF_PASSWORD }, {}, deployed);
      expect(login.json().data).toMatchObject({ email: 'ana@example.com', role: 'manager' });
    }
  });

  test("cannot be made with a member's link", async () => {
    const { url } = await invite(school, 'editor');
    expect((await enter('first', { ...first, token: tokenOf(url) })).status).toBe(410);
    expect((await useLink(url)).status).toBe(200);
  });
});

describe('a session', () => {
  test('is Secure except for Safari on localhost, which would drop it', async () => {
    const { email } = await newMember(school, 'manager');
    const safari =
      'Mozilla/5.0 (Macintosh) AppleWebKit/605.1.15 (KHTML, like Gecko) Version/18.0 Safari/605.1.15';
    const cookiesFor = async (headers) => {
      const reply = await school.send('mx', '/api/staff/session', {
        json: { email, password: STAFF_PASSWORD },
        headers,
      });
      expect(reply.status).toBeLessThan(300);
      return new Set(reply.headers['set-cookie'].map((cookie) => /HttpOnly(; Secure)?/.exec(cookie)[0]));
    };
    const origin = school.url('mx');
    expect(await cookiesFor({ origin, 'user-agent': safari })).toEqual(new Set(['HttpOnly']));
    for (const headers of [{ 'user-agent': safari }, { origin, 'user-agent': `${safari} Chrome/140` }])
      expect(await cookiesFor(headers)).toEqual(new Set(['HttpOnly; Secure']));
  });

  test('is a cookie out of the reach of scripts and other sites, and ends with a logout or the day', async () => {
    const member = await newMember(school, 'manager');
    const login = await logIn(` ${member.email.toUpperCase()} `);
    expect(login.headers['set-cookie'][0]).toMatch(/HttpOnly; Secure; SameSite=Strict/);

    await school.send('mx', '/api/staff/session', { method: 'DELETE', headers: { cookie: member.cookie } });
    expect([await statusFor(member), await statusFor(callerOf(school, login))]).toEqual([401, 200]);
    time += 12 * HOUR;
    expect(await statusFor(callerOf(school, login))).toBe(401);
  });

  test.each([{ origin: 'https://other.example' }, { origin: 'null' }, { 'sec-fetch-site': 'same-site' }])(
    'cannot be used or opened with %j',
    async (headers) => {
      const { call, email } = await newMember(school, 'manager');
      expect((await call('mx', '/outbox/replay', { method: 'POST', headers })).status).toBe(403);
      expect((await enter('session', { email, password: STAFF_PASSWORD }, headers)).status).toBe(403);
    },
  );

  test('is no use to a script on one of the school’s other hosts', async () => {
    const { call } = await newMember(school, 'manager');
    expect((await call('mx', '/leads', { headers: { origin: school.url('br') } })).status).toBe(403);
  });

  test('is refused alike for a wrong password and a stranger, and ten tries slow only the guesser', async () => {
    const { email } = await newMember(school, 'editor');
    const cookie = (await logIn(email)).headers['set-cookie'].at(-1).split(';')[0];
    const wrong = await Promise.all(Array.from({ length: 12 }, () => logIn(email, 'not the password')));
    const { text } = await logIn('nobody@example.com');
    expect(wrong).toContainEqual(expect.objectContaining({ status: 401, text }));
    expect((await logIn(email, 'another guess')).status).toBe(429);
    expect((await enter('session', { email, password: STAFF_PASSWORD }, { cookie })).status).toBe(200);
  });

  test('needs its proof in a browser, also in one too old for Fetch Metadata', async () => {
    const { email, call } = await newMember(school, 'manager');
    const page = { 'sec-fetch-site': 'same-origin' };
    expect((await call('mx', '/leads', { headers: page })).status).toBe(401);

    for (const headers of [page, { 'x-staff-proof': 'none' }]) {
      const login = await enter('session', { email, password: STAFF_PASSWORD }, headers);
      const browser = callerOf(school, login);
      const withProof = async (proof) =>
        (await browser.call('mx', '/leads', { headers: { ...headers, 'x-staff-proof': proof } })).status;
      const cookieAlone = (method) =>
        school.send('mx', '/api/staff/session', { method, headers: { cookie: browser.cookie } });

      expect([await statusFor(browser), await withProof('a guess')]).toEqual([401, 401]);
      expect([(await cookieAlone('GET')).text, (await cookieAlone('DELETE')).status]).toEqual([
        '{"data":null}',
        401,
      ]);
      expect(await withProof(login.headers['x-staff-proof'])).toBe(200);
    }
  });
});

test('the page gives its proof only to a tab, and no service worker can cover it', async () => {
  await using site = await createSchool();
  await publishFiles(site, 'mx', { 'admin.html': '<head></head>', 'worker.js': '// A push service.' });
  await site.start();
  const open = (mode, dest, proof = 'the-proof') =>
    site.send('mx', '/admin', {
      headers: { cookie: `staff_proof=${proof}`, 'sec-fetch-mode': mode, 'sec-fetch-dest': dest },
    });

  expect(await open('navigate', 'document')).toMatchObject({
    text: expect.stringContaining('data-proof="the-proof"'),
    headers: { 'cache-control': 'no-store', 'x-frame-options': 'DENY' },
  });
  for (const asked of [
    ['cors', 'empty'],
    ['navigate', 'iframe'],
    ['navigate', 'document', '%22%3E%3Cb%3E'],
  ])
    expect((await open(...asked)).text).toContain('data-proof="none"');

  const script = async (headers) => (await site.send('mx', '/worker.js', { headers })).status;
  expect([await script({}), await script({ 'service-worker': 'script' })]).toEqual([200, 403]);
});

test('a link says whose it is, and that it is spent, before a password is sent', async () => {
  const { url, email } = await invite(school, 'editor');
  const check = () => enter('link', { token: tokenOf(url) });
  expect((await check()).json().data).toEqual({ email });
  expect((await useLink(url)).status).toBe(200);
  expect(await check()).toMatchObject({ status: 410, text: expect.stringContaining('a un administrador') });
});

test('the last administrator stays, whether the token or the command asks', async () => {
  await using fresh = await createSchool();
  await fresh.start();
  const { id, email, call } = await newMember(fresh, 'administrator');
  for (const options of [{ method: 'DELETE' }, { method: 'PATCH', json: { role: 'editor' } }]) {
    const { error } = (await fresh.admin('mx', `/staff/${id}`, options)).json();
    expect(error).toMatchObject({
      code: 'conflict',
      message: expect.stringContaining('único administrador'),
    });
  }
  await expect(addStaff(fresh.workspace(), email, { role: 'editor' })).rejects.toThrow(/only administrator/);
  expect((await call('mx', '/staff')).status).toBe(200);

  await newMember(fresh, 'administrator');
  expect((await fresh.admin('mx', `/staff/${id}`, { method: 'DELETE' })).status).toBe(204);
});

describe('an administrator', () => {
  test("replaces a member's password by a link that works once, for three days", async () => {
    const member = await newMember(school, 'manager');
    const link = async () =>
      (await school.admin('mx', `/staff/${member.id}/link`, { method: 'POST' })).json().data.url;
    const url = await link();
    expect((await useLink(url, 'short')).status).toBe(422);
    expect((await useLink(url, 'another pass phrase')).status).toBe(200);
    expect([
      (await useLink(url)).status,
      await statusFor(member),
      (await logIn(member.email)).status,
    ]).toEqual([410, 401, 401]);

    const late = await link();
    time += 73 * HOUR;
    expect((await useLink(late)).status).toBe(410);
  });

  test('changes and removes others at once, but never themselves', async () => {
    const [{ call, id }, member] = [
      await newMember(school, 'administrator'),
      await newMember(school, 'manager'),
    ];
    const demote = (staffId) =>
      call('mx', `/staff/${staffId}`, { method: 'PATCH', json: { role: 'editor' } });
    const remove = (staffId) => call('mx', `/staff/${staffId}`, { method: 'DELETE' });

    await demote(member.id);
    expect(await statusFor(member)).toBe(403);
    await remove(member.id);
    expect(await statusFor(member)).toBe(401);
    expect([(await demote(id)).status, (await remove(id)).status]).toEqual([403, 403]);
  });

  test('stays, when a colleague whom they are demoting demotes them too', async () => {
    const [ana, bia] = [await newMember(school, 'administrator'), await newMember(school, 'administrator')];
    await Promise.allSettled([
      changeMember(services.db, bia, 'editor', ana.email, new Date()),
      changeMember(services.db, ana, 'editor', bia.email, new Date()),
    ]);
    expect([await statusFor(ana), await statusFor(bia)].sort()).toEqual([200, 403]);
  });

  test('who is demoted ends the links that they made, which the list names first, and no others', async () => {
    const ana = await newMember(school, 'administrator');
    const json = { name: 'Eli', email: 'eli@example.com', role: 'administrator' };
    const [hers, another] = [
      (await ana.call('mx', '/staff', { json })).json().data,
      await invite(school, 'editor'),
    ];
    const members = (await school.admin('mx', '/staff')).json().data;
    expect(members.find(({ id }) => id === ana.id).linksAtStake).toEqual(['eli@example.com']);

    await school.admin('mx', `/staff/${ana.id}`, { method: 'PATCH', json: { role: 'manager' } });
    expect([(await useLink(hers.url)).status, (await useLink(another.url)).status]).toEqual([410, 200]);
  });

  test('may retry an invitation, but not invite a member again', async () => {
    const { call } = await newMember(school, 'administrator');
    const json = { name: 'Luz', email: 'luz@example.com', role: 'editor' };
    const send = async (key) =>
      (await call('mx', '/staff', { json, headers: { 'idempotency-key': key } })).status;
    expect([await send('one'), await send('one'), await send('two')]).toEqual([201, 201, 409]);
  });
});

test('the audit log has logins, writes, exports and refused attempts, and no filter or allowed read', async () => {
  const { call, email } = await newMember(school, 'manager');
  const later = (...request) => ((time += 1000), call(...request));
  await later('br', '/leads');
  await (
    await later('br', '/leads.csv?search=secreto')
  ).text;
  await later('br', '/audit?search=secreto');
  await later('cl', '/outbox/abc/replay', { method: 'POST' });
  await later('mx', '/people/erase', { json: { email: 'secreto@example.com' } });
  const { userId } = (await later('mx', '/enrolments', { json: { email: 'secreto@example.com' } })).json()
    .data;

  const entries = await audit(email);
  expect(entries).toContainEqual(
    expect.objectContaining({ route: 'POST /staff', target: `${email} manager` }),
  );
  expect(entries.filter(({ actor }) => actor === email)).toMatchObject([
    { actor: email, route: 'POST /enrolments', target: userId, status: 201 },
    { route: 'POST /people/erase', status: 403 },
    { route: 'POST /outbox/:id/replay', target: 'abc', country: 'cl', status: 404 },
    { route: 'GET /audit', status: 403 },
    { route: 'GET /leads.csv', country: 'br', status: 200 },
    { route: 'POST /password' },
  ]);
  expect(JSON.stringify(entries) + school.logLines.join('')).not.toContain('secreto');
});

test("a refusal is in the member's language, whatever the country", async () => {
  const { call } = await newMember(school, 'editor');
  const reply = await call('mx', '/leads', { headers: { 'accept-language': 'pt-br' } });
  expect(reply.json().error.message).toBe('Você não tem permissão para fazer isso.');

  const manager = await newMember(school, 'manager');
  const json = { code: 'VERANO', percent: 10, amount: 500 };
  const code = await manager.call('mx', '/promo-codes', { json, headers: { 'accept-language': 'pt-br' } });
  expect(code.json().error.fields.percent).toMatch(/^Informe apenas um/);
});
