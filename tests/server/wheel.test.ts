import { cpSync } from 'node:fs';
import { expect, test } from 'vitest';
import { uniqueEmail } from '../support/leads.ts';
import { HOUR, openShop, SPEAKING } from '../support/shop.ts';

const [WHEEL, LIMITED] = ['roleta-de-premios', 'roleta-limitada'];

const { school, clock, order, placed, pay, mailTo, enrolments } = await openShop({
  prepare: ({ file, set, edit }) => {
    cpSync(file('content/sales/fortune-wheel'), file('content/sales/limited'), { recursive: true });
    const fortuneWheel = [
      { label: 'Oratória', course: 'public-speaking', stock: 2 },
      { label: 'Metade', percent: 50, stock: 0 },
    ];
    set('content/sales/limited/sale.yaml', { id: 99, countries: 'br', fortuneWheel });
    edit('content/sales/limited/pt-br.md', (text) => text.replace(WHEEL, LIMITED));
  },
});

const spin = (email, sale = WHEEL, token = '') =>
  school.send('br', '/api/billing/wheel-spins', {
    form: { sale, email, name: 'Ana', phone: '21987650001' },
    headers: { authorization: `Bearer ${token}` },
  });
const codesMailedTo = async (email) =>
  (await mailTo(email)).flatMap(({ text }) => /#prize=(\w+)/.exec(text)?.[1] ?? []);

test('a mailbox has one prize, whose code goes by mail alone and works once, for that mailbox', async () => {
  const email = uniqueEmail();
  const first = await spin(email);
  const again = await Promise.all(
    [1, 2, 3, 4, 5].map((tag) => spin(email.replace('@', `+${tag}@`).toUpperCase())),
  );
  expect(new Set([first, ...again].map(({ text }) => text)).size).toBe(1);
  const [promoCode, ...others] = await codesMailedTo(email);
  expect([others, first.text.includes(promoCode)]).toEqual([[], false]);

  clock.ahead = 2 * HOUR;
  await spin(email);
  expect(await codesMailedTo(email)).toEqual([promoCode, promoCode]);

  expect((await order({ promoCode })).json().error.fields.email).toMatch(/girou a roleta/);
  await pay((await placed({ promoCode, email, items: [108] })).payUrl);
  expect((await order({ promoCode, email })).status).toBe(409);
});

test('a signed-in person sees the code at once, but only for an address that they have proven', async () => {
  const [email, password] = [uniqueEmail(), 'uma senha bem longa'];
  const lms = async (call, json) =>
    (await school.send('br', `/api/lms/auth/${call}`, { json })).json().access_token;
  await pay((await placed({ email })).payUrl);
  const proven = await lms('reset-password', {
    token: /#(\S+)/.exec((await mailTo(email))[0].text)[1],
    password,
  });
  const claimed = uniqueEmail();
  const unproven = await lms('register', { email: claimed, password });

  const codeOf = async (...asked) => (await spin(...asked)).json().data.code;
  expect([await codeOf(email, WHEEL, proven)]).toEqual(await codesMailedTo(email));
  expect([await codeOf(claimed, WHEEL, unproven), await codeOf(claimed, WHEEL, proven)]).toEqual([
    undefined,
    undefined,
  ]);
});

test('a prize’s stock holds under a rush, and what nobody claims returns to the wheel', async () => {
  const emails = Array.from({ length: 8 }, uniqueEmail);
  const replies = await Promise.all(emails.map((email) => spin(email, LIMITED)));
  expect(replies.map(({ status }) => status).sort()).toEqual([201, 201, ...Array(6).fill(409)]);

  const [email, absent] = emails.filter((_, index) => replies[index].status === 201);
  const [[promoCode], [unclaimed]] = [await codesMailedTo(email), await codesMailedTo(absent)];
  expect((await placed({ email, promoCode, items: [SPEAKING] })).total).toBe(0);
  expect(await enrolments(email)).toEqual([SPEAKING]);

  clock.ahead = 49 * HOUR;
  expect((await order({ email: absent, promoCode: unclaimed, items: [SPEAKING] })).status).toBe(422);
  expect((await spin(uniqueEmail(), LIMITED)).status).toBe(201);
  expect((await spin(uniqueEmail(), LIMITED)).json().error.message).toBe('Os prêmios desta roleta acabaram.');
});

test('it turns only in a running sale that has one, and its odds are not public', async () => {
  expect((await spin(uniqueEmail(), 'dois-por-um')).status).toBe(404);
  expect((await school.send('br', '/api/cms/public/v2/sales')).status).toBe(404);
  clock.ahead = 23 * 24 * HOUR;
  expect((await spin(uniqueEmail())).json().error.message).toBe('Esta promoção já terminou.');
});
