import { expect, test } from 'vitest';
import { uniqueEmail } from '../support/leads.ts';
import { HOUR, LETTERING, openShop, SPEAKING } from '../support/shop.ts';

const { school, services, clock, placed, pay, staff, mailTo } = await openShop();

const call = (path, json, headers) => school.send('br', `/api/lms/auth/${path}`, { json, headers });
const get = (path, token) =>
  school.send('br', `/api/lms${path}`, { headers: { authorization: `Bearer ${token}` } });
const owns = async (token, id = '') =>
  (await get(`/subscriptions/is-mine${id && `?courseId=${id}`}`, token)).json().isMine;
const linksTo = async (email) => (await mailTo(email)).flatMap(({ text }) => /#(\S+)/.exec(text)?.[1] ?? []);
const isGood = async (token) => (await call('check-link', { token })).status === 204;
const prove = async (token) =>
  (await call('reset-password', { token, password: 'a senha da dona' })).json().access_token;

async function registered(name = 'Um Estranho') {
  const login = { email: uniqueEmail(), password: 'a primeira senha' };
  return {
    login,
    email: login.email,
    token: (await call('register', { ...login, name })).json().access_token,
  };
}

test('a stranger who registered the address first gets nothing, and the access mail gives the buyer the account', async () => {
  const stranger = await registered();
  const { email } = stranger;
  await pay((await placed({ email })).payUrl);

  expect([await owns(stranger.token), await owns(stranger.token, LETTERING)]).toEqual([false, false]);
  expect((await get('/auth/info', stranger.token)).json()).toMatchObject({
    name: 'Um Estranho',
    profile: { phone: null },
  });

  const buyer = await prove((await linksTo(email))[0]);
  expect(await owns(buyer, LETTERING)).toBe(true);
  expect((await get('/auth/info', buyer)).json()).toEqual({
    email,
    name: 'Ana Lima',
    profile: { phone: '+5521987650001' },
  });
  expect((await get('/auth/info', stranger.token)).status).toBe(401);
  expect((await call('login', stranger.login)).status).toBe(401);

  // The address is proven once: the next course is there before its link is used, and whoever buys it renames nobody.
  await pay((await placed({ email, name: 'Outro Nome', items: [SPEAKING] })).payUrl);
  expect(await owns(buyer, SPEAKING)).toBe(true);
  expect(await linksTo(email)).toHaveLength(2);
  expect((await get('/auth/info', buyer)).json().name).toBe('Ana Lima');
});

test('what staff grant waits for proof too, and one mail says so', async () => {
  const { email, token } = await registered();
  const json = { email, courseIds: [108], webinarSlugs: ['sql-ao-vivo'], tags: ['dados', 'bolsa'] };
  for (let repeat = 0; repeat < 2; repeat++) await staff('/enrolments', json);
  const held = async (bearer) => [
    await owns(bearer, 108),
    await owns(bearer, 109),
    (await get('/subscriptions/is-mine?webinarSlug=sql-ao-vivo', bearer)).json().isMine,
    (await get('/users/self/tags', bearer)).json(),
  ];
  expect(await held(token)).toEqual([false, false, false, []]);

  const links = await linksTo(email);
  expect(links).toHaveLength(1);
  expect(await held(await prove(links[0]))).toEqual([true, false, true, ['bolsa', 'dados']]);
});

test('an account from before addresses were proven keeps its course, and gets a later one only with proof', async () => {
  const { email, token } = await registered();
  const { id } = await services.db
    .selectFrom('users')
    .select('id')
    .where('email', '=', email)
    .executeTakeFirst();
  // As the migration leaves it.
  await services.db
    .insertInto('enrolments')
    .values({ user_id: id, product: `course:${SPEAKING}`, created_at: '2026-01-01' })
    .execute();

  await pay((await placed({ email })).payUrl);
  expect([await owns(token, SPEAKING), await owns(token, LETTERING)]).toEqual([true, false]);
  const proven = await prove((await linksTo(email))[0]);
  expect([await owns(proven, SPEAKING), await owns(proven, LETTERING)]).toEqual([true, true]);
});

test('restore calls that send nothing use up nothing', async () => {
  const { email } = await registered();
  for (let repeat = 0; repeat < 5; repeat++)
    await call('restore-password', { email }, { 'idempotency-key': 'one-key-for-them-all' });
  expect(await linksTo(email)).toHaveLength(1);
  await call('restore-password', { email });
  expect(await Promise.all((await linksTo(email)).map(isGood))).toEqual([true, true]);
});

test('a flood of restore calls sends three mails an hour, whose links stay good, and stops no access mail', async () => {
  const { email } = await registered();
  const replies = await Promise.all(Array.from({ length: 8 }, () => call('restore-password', { email })));
  expect(replies.map(({ status }) => status)).toEqual(Array(8).fill(202));
  expect(await Promise.all((await linksTo(email)).map(isGood))).toEqual([true, true, true]);

  await pay((await placed({ email })).payUrl);
  expect(await linksTo(email)).toHaveLength(4);

  clock.ahead = 1.1 * HOUR;
  await call('restore-password', { email });
  const good = await Promise.all((await linksTo(email)).map(isGood));
  expect([good.length, good.filter(Boolean).length]).toEqual([5, 2]);
});

test('asking about a link uses nothing up, and using one ends the others and makes room for more', async () => {
  const { email } = await registered();
  for (let count = 0; count < 3; count++) await call('restore-password', { email });
  const links = await linksTo(email);
  expect(await Promise.all([...links, ...links].map(isGood))).toEqual(Array(6).fill(true));
  await prove(links[0]);
  for (const token of [...links, '', 'made-up'])
    expect((await call('check-link', { token })).status).toBe(410);

  await call('restore-password', { email });
  expect(await linksTo(email)).toHaveLength(4);
});
