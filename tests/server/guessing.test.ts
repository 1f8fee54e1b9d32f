import { randomUUID } from 'node:crypto';
import { expect, test } from 'vitest';
import { countGuess } from '#src/server/accounts/guesses.ts';
import { inHashingQueue } from '#src/server/accounts/passwords.ts';
import { uniqueEmail } from '../support/leads.ts';
import { HOUR, openShop } from '../support/shop.ts';

const { school, services, clock, mailTo } = await openShop({ variables: { TRUST_PROXY_HOPS: '1' } });

const PASSWORD = 'uma senha só minha';
const [CARRIER, HOME] = ['203.0.113.7', '198.51.100.9'].map((address) => ({ 'x-forwarded-for': address }));
const call = (path, json, headers) => school.send('br', `/api/lms/auth/${path}`, { json, headers });
const logIn = async (email, password, headers) => (await call('login', { email, password }, headers)).status;
const times = (length, work) => Promise.all(Array.from({ length }, work));
const counts = () => services.db.selectFrom('throttles').selectAll().orderBy('count').execute();

async function register() {
  await services.db.deleteFrom('throttles').execute();
  const email = uniqueEmail();
  const { headers } = await call('register', { email, password: PASSWORD });
  const cookie = headers['set-cookie'].find((line) => line.startsWith('known_browser=')).split(';')[0];
  return { email, cookie };
}

test("a stranger's guesses slow that stranger, and the owner gets in from elsewhere or from a known browser", async () => {
  const { email, cookie } = await register();
  const guesses = await times(12, () => logIn(email, 'errada', CARRIER));
  expect(guesses.sort()).toEqual([...Array(10).fill(401), 429, 429]);
  const refused = await call(
    'login',
    { email, password: PASSWORD },
    { ...CARRIER, cookie: 'known_browser=a.b' },
  );
  expect([refused.status, refused.headers['retry-after']]).toEqual([429, expect.stringMatching(/^[1-5]$/)]);

  expect(await logIn(email, PASSWORD, { ...CARRIER, cookie })).toBe(200);
  expect(await logIn(email, PASSWORD.normalize('NFD'), HOME)).toBe(200);
  // The owner's log-ins gave the stranger nothing back.
  expect((await counts()).map(({ count }) => count)).toEqual([10, 10]);
  clock.ahead = 6000;
  expect(await logIn(email, PASSWORD, CARRIER)).toBe(200);
});

test('under guesses from many networks the owner still has a known browser, and a mailed link', async () => {
  const { email, cookie } = await register();
  await logIn(email, 'errada', CARRIER);
  const next_at = new Date(Date.now() + HOUR).toISOString();
  await services.db.updateTable('throttles').set({ count: 90, next_at }).execute();
  expect([await logIn(email, PASSWORD, HOME), await logIn(email, PASSWORD, { ...HOME, cookie })]).toEqual([
    429, 200,
  ]);

  await call('restore-password', { email });
  const token = /#(\S+)/.exec((await mailTo(email))[0].text)[1];
  await call('reset-password', { token, password: 'outra senha longa' });
  expect(await logIn(email, 'outra senha longa', HOME)).toBe(200);

  // The old password's mark, which a stranger who held the account may have, is now worth nothing.
  await logIn(email, 'errada', HOME);
  await services.db.updateTable('throttles').set({ next_at }).execute();
  expect(await logIn(email, 'outra senha longa', { ...HOME, cookie })).toBe(429);
});

test('an address with no account is answered and counted just the same', async () => {
  const answer = async (email) => {
    await services.db.deleteFrom('throttles').execute();
    const { status, text } = await call('login', { email, password: 'errada' }, CARRIER);
    return [status, text, (await counts()).map(({ count }) => count)];
  };
  expect(await answer('nobody@example.com')).toEqual(await answer((await register()).email));
});

test('sign-ups with a taken address are no guesses: they test no password, and lock nobody out', async () => {
  const { email } = await register();
  const signUp = () =>
    call('register', { email, password: PASSWORD }, { ...CARRIER, 'idempotency-key': randomUUID() });
  expect((await times(12, signUp)).map(({ status }) => status)).toEqual(Array(12).fill(422));
  expect(await logIn(email, PASSWORD, CARRIER)).toBe(200);
});

test('a guesser who never pauses gets twenty guesses an hour, and a clock set back freezes nobody', async () => {
  const start = Date.now();
  const passes = (seconds) =>
    countGuess(services.db, [{ key: 'tireless', free: 10 }], new Date(start + seconds * 1000)).then(
      () => true,
      () => false,
    );
  let guesses = 0;
  for (let seconds = 0; seconds < 3600; seconds += seconds < 20 ? 1 : 20)
    guesses += Number(await passes(seconds));
  expect(guesses).toBeGreaterThan(10);
  expect(guesses).toBeLessThanOrEqual(20);
  expect([await passes(3599), await passes(-86_400)]).toEqual([false, true]);
});

test('the hashing queue is narrow and bounded, lets others pass a flood, and outlives a failure', async () => {
  const order = [];
  let [running, most] = [0, 0];
  const job = (caller) =>
    inHashingQueue(caller, async () => {
      most = Math.max(most, ++running);
      await new Promise(setImmediate);
      running--;
      if (order.push(caller) === 1) throw new Error('The first one fails');
    }).catch((error) => error.code);

  const outcomes = await Promise.all([...Array(70).fill('flood'), 'ana', 'bia', 'caio'].map(job));
  expect(order.slice(0, 5)).toEqual(expect.arrayContaining(['ana', 'bia', 'caio']));
  expect(outcomes.filter((code) => code === 'tooManyRequests')).toHaveLength(10);
  expect([order.length, most <= 2]).toEqual([63, true]);
});
