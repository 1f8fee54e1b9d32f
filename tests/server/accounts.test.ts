import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { simpleParser } from 'mailparser';
import { SMTPServer } from 'smtp-server';
import { afterAll, beforeEach, expect, test } from 'vitest';
import { uniqueEmail } from '../support/leads.ts';
import { createSchool } from '../support/school.ts';

const PASSWORD = 'uma senha só minha';
const MINUTE = 60_000;

const inbox = [];
let isSmtpDown = false;
const smtp = new SMTPServer({
  authOptional: true,
  disabledCommands: ['STARTTLS'],
  onMailFrom: (_from, _session, done) =>
    done(isSmtpDown && Object.assign(new Error('Later'), { responseCode: 451 })),
  onData: (stream, _session, done) => simpleParser(stream).then((mail) => done(void inbox.push(mail))),
});
await once(smtp.listen(0, '127.0.0.1'), 'listening');

let ahead = 0;
const school = await createSchool({ SMTP_URL: `smtp://127.0.0.1:${smtp.server.address().port}` });
school.set('content/school.yaml', { name: 'Trilha <b>&</b> Cia' });
await school.snapshot('br');
const { services } = await school.start({ now: () => new Date(Date.now() + ahead) });

beforeEach(() => void (ahead = 0));
afterAll(async () => {
  await school[Symbol.asyncDispose]();
  await new Promise((resolve) => smtp.close(resolve));
});

const call = (path, json = {}, headers = {}) => school.send('br', `/api/lms/auth/${path}`, { json, headers });
const get = (path, token) =>
  school.send('br', `/api/lms${path}`, { headers: { authorization: `Bearer ${token}` } });
const cookieOf = (reply) => reply.headers['set-cookie']?.[0].split(';')[0];
const refresh = (cookie, headers) => call('refresh-tokens', {}, { cookie, ...headers });

async function register() {
  const email = uniqueEmail();
  const reply = await call('register', {
    name: 'Ana Maria Lima',
    email: ` ${email.toUpperCase()} `,
    password: PASSWORD,
  });
  return { email, token: reply.json().access_token, cookie: cookieOf(reply), reply };
}

async function linkMailedTo(email) {
  await expect.poll(() => inbox.some(({ to }) => to.text === email), { timeout: 20_000 }).toBe(true);
  const mail = inbox.find(({ to }) => to.text === email);
  return { mail, link: new URL(/http\S+/.exec(mail.text)[0]) };
}

test('registering signs in, stores only a hash, and cannot take an address twice', async () => {
  const { email, token, reply } = await register();
  expect(reply.headers['set-cookie'][0]).toMatch(/HttpOnly; Secure; SameSite=Strict/);
  expect((await get('/auth/info', token)).json()).toEqual({
    email,
    name: 'Ana Maria Lima',
    profile: { phone: null },
  });
  const { password_hash } = await services.db
    .selectFrom('users')
    .selectAll()
    .where('email', '=', email)
    .executeTakeFirst();
  expect(password_hash).toMatch(/^scrypt\$32768-8-3\$/);

  expect((await call('register', { email, password: PASSWORD })).json().error.fields.email).toMatch(
    /Já existe/,
  );
  expect((await call('register', { email: 'x', password: 'curta' })).json().error.fields).toEqual({
    email: 'Endereço de email inválido',
    password: 'A senha é curta demais',
  });
  expect((await call('login', [[]])).json().error.fields).toEqual({ body: 'Deve ser um objeto JSON' });
});

test('a sign-up stores what its form showed, and what was done', async () => {
  const stored = async (country, fields) => {
    const email = uniqueEmail();
    await school.send(country, '/api/lms/auth/register', { json: { email, password: PASSWORD, ...fields } });
    return (await school.admin('br', '/people/export', { json: { email } })).json().data.accounts[0].consent;
  };
  expect(await stored('mx', { consent: 'on', consent_shown: 'box' })).toMatchObject({
    kind: 'ticked',
    wording: expect.stringContaining('privacidad'),
  });
  expect(await stored('br', { consent: 'on', consent_shown: 'sentence' })).toMatchObject({ kind: 'notice' });
  expect(await stored('mx', {})).toEqual({ kind: 'none' });
});

test.each(['bearer', 'cookie'])('a log-in ends the session that its browser held, by %s', async (means) => {
  const [first, second] = [await register(), await register()];
  const headers = means === 'bearer' ? { authorization: `Bearer ${first.token}` } : { cookie: first.cookie };
  await call('login', { email: second.email, password: 'errada' }, headers);
  expect((await get('/auth/info', first.token)).status).toBe(200);
  await call('login', { email: second.email, password: PASSWORD }, headers);
  expect((await get('/auth/info', first.token)).status).toBe(401);
  expect((await get('/auth/info', second.token)).status).toBe(200);
});

test('an access token expires, and each refresh replaces the refresh token', async () => {
  const { token, cookie } = await register();
  ahead = 16 * MINUTE;
  expect((await get('/auth/info', token)).status).toBe(401);

  const tabs = await Promise.all([refresh(cookie), refresh(cookie)]);
  const renewed = tabs.map(cookieOf).filter(Boolean);
  expect(renewed).toEqual([expect.not.stringContaining(cookie)]);
  for (const tab of tabs) expect((await get('/auth/info', tab.json().token)).status).toBe(200);

  // Once the tabs have had their moment, the old token can only be a thief's.
  ahead += MINUTE;
  expect((await refresh(cookie)).status).toBe(401);
  expect((await refresh(renewed[0])).status).toBe(401);
});

test('a session that is not remembered ends after a day', async () => {
  const { email } = await register();
  const cookie = cookieOf(await call('login', { email, password: PASSWORD, remember: false }));
  ahead = 25 * 60 * MINUTE;
  expect((await refresh(cookie)).status).toBe(401);
});

test.each(['bearer', 'cookie'])('logging out by %s revokes both tokens', async (means) => {
  const { token, cookie } = await register();
  const headers = means === 'bearer' ? { authorization: `Bearer ${token}` } : { cookie };
  expect((await call('logout', {}, headers)).status).toBe(204);
  expect([(await get('/auth/info', token)).status, (await refresh(cookie)).status]).toEqual([401, 401]);
});

test('another site cannot use the cookie', async () => {
  const { token, cookie } = await register();
  for (const headers of [
    { origin: 'http://other.localhost' },
    { origin: 'null' },
    { 'sec-fetch-site': 'cross-site' },
  ]) {
    expect((await call('logout', {}, { cookie, ...headers })).status).toBe(403);
  }
  expect((await get('/auth/info', token)).status).toBe(200);
  expect((await refresh(cookie, { origin: school.url('mx') })).status).toBe(200);
});

test('the restore mail arrives over SMTP, and its link works once', async () => {
  const { email, token: oldToken } = await register();
  await call('restore-password', { email });
  const { mail, link } = await linkMailedTo(email);
  expect(mail).toMatchObject({
    subject: 'Crie uma nova senha',
    from: { value: [{ name: 'Trilha <b>&</b> Cia' }] },
  });
  expect(mail.html).toContain(`href="${link}"`);
  expect(mail.html).not.toContain('<b>');
  expect(link.origin + link.pathname).toBe(school.url('br', '/pt-br/reset-password'));

  const reset = { token: link.hash.slice(1), password: 'outra senha longa' };
  const replies = await Promise.all([call('reset-password', reset), call('reset-password', reset)]);
  expect(replies.map(({ status }) => status).sort()).toEqual([200, 410]);
  expect((await call('login', { email, password: reset.password })).status).toBe(200);
  expect((await call('login', { email, password: PASSWORD })).status).toBe(401);
  expect((await get('/auth/info', oldToken)).status).toBe(401);

  const kept =
    JSON.stringify(await services.db.selectFrom('outbox').selectAll().execute()) + school.logLines.join();
  expect(kept).not.toMatch(new RegExp(`${reset.token}|${email}|${PASSWORD}`));
});

test("a link's hour starts when its mail is sent", async () => {
  const { email } = await register();
  isSmtpDown = true;
  await call('restore-password', { email });
  const waiting = services.db.selectFrom('outbox').select('last_error').where('state', '=', 'pending');
  await expect
    .poll(() => waiting.execute(), { timeout: 20_000 })
    .toEqual([{ last_error: expect.any(String) }]);

  [isSmtpDown, ahead] = [false, 180 * MINUTE];
  services.outbox.wake();
  const token = (await linkMailedTo(email)).link.hash.slice(1);
  ahead += 59 * MINUTE;
  expect((await call('check-link', { token })).status).toBe(204);
  ahead += 2 * MINUTE;
  expect((await call('check-link', { token })).status).toBe(410);
  expect((await call('reset-password', { token, password: PASSWORD })).status).toBe(410);
});

test('with no SMTP server, mail is kept for staff to read', async () => {
  await using offline = await createSchool();
  await offline.snapshot('mx');
  await offline.start();
  await offline.admin('mx', '/enrolments', {
    json: { email: 'luz@example.com', courseIds: [108], notify: false },
  });
  await offline.send('mx', '/api/lms/auth/restore-password', { json: { email: 'luz@example.com' } });

  const kept = async () => (await offline.admin('mx', '/mail')).json().data;
  await expect.poll(kept, { timeout: 20_000 }).toHaveLength(1);
  const mail = await simpleParser((await offline.admin('mx', `/mail/${(await kept())[0]}`)).bytes);
  expect(mail.subject).toBe('Crea una nueva contraseña');
  expect((await offline.admin('mx', '/mail/..%2Fvereda.sqlite')).status).toBe(404);
});

test('a retried registration or restore does its work once', async () => {
  const [email, key] = [uniqueEmail(), { 'idempotency-key': randomUUID() }];
  const mails = () => services.db.selectFrom('outbox').select('id').where('channel', '=', 'mail').execute();
  const before = (await mails()).length;
  for (let attempt = 0; attempt < 2; attempt++) {
    expect((await call('register', { email, password: PASSWORD }, key)).status).toBe(201);
    expect((await call('restore-password', { email }, key)).status).toBe(202);
  }
  expect(await mails()).toHaveLength(before + 1);
  expect((await call('register', { email, password: 'a senha de outro' }, key)).status).toBe(422);
});
