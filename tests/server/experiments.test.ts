import { randomUUID } from 'node:crypto';
import { beforeEach, describe, expect, test } from 'vitest';
import { HONEYPOT_FIELD } from '#src/contracts/captcha.ts';
import { createLog } from '#src/server/log.ts';
import { startServer } from '#src/server/start.ts';
import { writeEvent } from '../support/events.ts';
import { publishFiles } from '../support/hand-made-site.ts';
import { clientOf } from '../support/http.ts';
import { newLead, uniqueEmail } from '../support/leads.ts';
import { until } from '../support/publishing.ts';
import { LETTERING, openShop, SPEAKING } from '../support/shop.ts';
import { newMember } from '../support/staff.ts';

const PHONE =
  'Mozilla/5.0 (Linux; Android 13; SM-A135M) AppleWebKit/537.36 (KHTML, like Gecko) Chrome/126.0.0.0 Mobile Safari/537.36';
const GOOGLEBOT = `${PHONE} (compatible; Googlebot/2.1; +http://www.google.com/bot.html)`;
const [PAGE, VARIANT] = ['/pt-br/guia', '/pt-br/guia/_b'];

const shop = await openShop({
  prepare: (own) => writeEvent(own, 'aula', { id: 1001, schedule: [{ start: '25.03.2040 19:00' }] }),
});
const { school, services } = shop;
let id;

/** Makes a new test live, or none. */
async function release(goal) {
  id = randomUUID().slice(0, 8);
  const versions = [
    { letter: 'a', key: 'guia', title: 'Guia', path: PAGE },
    { letter: 'b', key: 'guia-2', title: 'Outro guia', path: VARIANT },
  ];
  const files = { [`${PAGE}.html`]: 'a', [`${VARIANT}.html`]: 'b' };
  const live = await publishFiles(
    school,
    'br',
    files,
    [],
    goal ? [{ id, name: 'guia', goal, versions }] : [],
  );
  await until(() => services.releases.of('br')?.id === live);
}
beforeEach(() => release('leads'));

/** A browser with a jar of cookies and no scripts. */
function browser(jar = {}) {
  const headers = () => ({
    'user-agent': PHONE,
    cookie: Object.entries(jar)
      .map((pair) => pair.join('='))
      .join('; '),
  });
  async function send(path, options = {}, server = school) {
    const reply = await server.send('br', path, {
      ...options,
      headers: { ...headers(), ...options.headers },
    });
    for (const cookie of reply.headers['set-cookie'] ?? []) {
      const [name, value] = cookie.split(/[=;]/);
      jar[name] = value;
    }
    return reply;
  }
  const order = async (fields, headers) => {
    const json = { ...newLead({ consent: true }), items: [LETTERING], ...fields };
    return (await send('/api/billing/orders', { json, headers })).json().data;
  };
  return { jar, send, order, lead: (form, headers) => send('/api/leads', { form, headers }) };
}

const given = (letter) => browser({ [`vereda_test_${id}`]: `${letter}-seen` });
const results = async (of = id) =>
  (await school.admin('br', '/report/experiments')).json().data.find((each) => each.id === of);
const figures = async (name, of) => (await results(of)).versions.map((version) => version[name]);

describe('the page', () => {
  test('each visitor draws a version, keeps it, and is counted once', async () => {
    const drawn = [];
    for (let count = 0; count < 40; count++) {
      const { send, jar } = browser();
      const first = await send(PAGE);
      expect(jar).toEqual({ [`vereda_test_${id}`]: `${first.text}-seen` });
      expect(first.headers['cache-control']).toBe('private, no-cache');
      expect((await send(`${PAGE}?x=1`)).text).toBe(first.text);
      expect((await send(PAGE, { headers: { 'if-none-match': first.headers.etag } })).status).toBe(304);
      drawn.push(first.text);
    }
    const counts = ['a', 'b'].map((letter) => drawn.filter((each) => each === letter).length);
    expect(Math.min(...counts)).toBeGreaterThan(0);
    expect(await figures('visitors')).toEqual(counts);
  });

  test("a copy of the original from before the test does not stand in for the visitor's variant", async () => {
    const { etag } = (await school.send('br', PAGE)).headers;
    expect((await given('b').send(PAGE, { headers: { 'if-none-match': etag } })).text).toBe('b');
  });

  test("a campaign's cookie comes beside the test's, and a cookie that means nothing is replaced", async () => {
    const { send, jar } = given('z');
    const { text } = await send(`${PAGE}?utm_campaign=natal`);
    expect(jar).toEqual({ campaign: 'utm_campaign%3Dnatal', [`vereda_test_${id}`]: `${text}-seen` });
  });

  test.each([
    ['a robot', { headers: { 'user-agent': GOOGLEBOT } }, 'a'],
    ["WhatsApp's link preview", { headers: { 'user-agent': 'WhatsApp/2.23.20.0' } }, 'a'],
    ['a program with no name', { headers: { 'user-agent': '' } }, 'a'],
    ['someone who refused cookies', { headers: { cookie: 'consent=denied' } }, 'a'],
    ['someone who chose it earlier', { headers: { cookie: 'vereda_ab_guia=b' } }, 'b'],
    ['a HEAD', { method: 'HEAD' }, ''],
  ])('%s is not counted, and no shared cache keeps the answer', async (_, options, text) => {
    const { send, jar } = browser();
    expect(await send(PAGE, options)).toMatchObject({
      text,
      headers: { 'cache-control': 'private, no-cache' },
    });
    expect(jar).toEqual({});
    expect(await figures('visitors')).toEqual([0, 0]);
  });

  test("`ab` shows a version without counting, and a variant's own path leads there", async () => {
    const { send } = browser();
    const { location } = (await send(VARIANT)).headers;
    expect(location).toBe(`${PAGE}?ab=guia_b`);
    expect((await send(location)).text).toBe('b');
    expect((await given('b').send(`${PAGE}?ab=hero_b,guia_a`)).text).toBe('a');
    expect(await figures('visitors')).toEqual([0, 0]);
  });

  test('only someone who has a version can fetch the page ahead', async () => {
    const link = { headers: { 'sec-purpose': 'prefetch', 'sec-fetch-mode': 'no-cors' } };
    const prerender = { headers: { 'sec-purpose': 'prefetch;prerender', 'sec-fetch-mode': 'navigate' } };
    const { send, jar } = browser();
    expect(await send(PAGE, link)).toMatchObject({ status: 204, headers: { 'cache-control': 'no-store' } });
    expect((await send(PAGE, prerender)).status).toBe(503);
    expect(jar).toEqual({});
    expect((await given('b').send(PAGE, prerender)).text).toBe('b');
    expect(await figures('visitors')).toEqual([0, 0]);
  });

  test('visitors who come while they cannot be stored are served, and counted later', async () => {
    const rename = (from, to) => services.db.schema.alterTable(from).renameTo(to).execute();
    await rename('experiment_visitors', 'away');
    const { text } = await browser().send(PAGE);
    await services.jobs.run('experiments');
    await rename('away', 'experiment_visitors');
    expect(await figures('visitors')).toEqual(text === 'a' ? [1, 0] : [0, 1]);
  });

  test("another server honours the visitor's version, and stores its own count as it stops", async () => {
    const other = await startServer(school.workspace(), { log: createLog('silent'), port: 0 });
    const [first, second] = [browser(), browser()];
    const { text } = await first.send(PAGE);
    expect((await first.send(PAGE, {}, clientOf(other.port))).text).toBe(text);
    await second.send(PAGE, {}, clientOf(other.port));
    await other.stop();
    await second.send(PAGE);
    const [a, b] = await figures('visitors');
    expect(a + b).toBe(2);
  });
});

describe('the results', () => {
  test('a visitor is one lead, with a double tap, a second form or a correction', async () => {
    const [{ lead }, form] = [given('b'), newLead()];
    const plain = { accept: 'text/html' };
    const taps = await Promise.all([lead(form, plain), lead(form, plain)]);
    expect(taps.map(({ status }) => status)).toEqual([303, 303]);
    await lead(newLead());

    // The first answer is lost, and its cookie with it.
    const key = { 'idempotency-key': randomUUID() };
    await given('a').lead(newLead({ revision: '1' }), key);
    await given('a').lead(newLead({ revision: '2' }), key);
    expect(await figures('leads')).toEqual([1, 1]);
  });

  test("an event's registration is a lead, however often it is sent", async () => {
    const form = newLead();
    for (const { send } of [given('b'), given('b')]) await send('/api/events/aula/registrations', { form });
    expect(await figures('leads')).toEqual([0, 1]);
  });

  test('no lead counts from a robot, a refusal of cookies, a chosen version or someone who never saw the page', async () => {
    const replies = [
      await given('b').lead(newLead({ [HONEYPOT_FIELD]: 'x' })),
      await given('b').lead(newLead(), { 'user-agent': GOOGLEBOT }),
      await browser({ ...given('b').jar, consent: 'denied' }).lead(newLead()),
      await browser({ ...given('b').jar, vereda_ab_guia: 'a' }).lead(newLead()),
      await browser().lead(newLead()),
    ];
    expect(replies.filter(({ status }) => status >= 300)).toEqual([]);
    expect(await figures('leads')).toEqual([0, 0]);
  });

  test('orders count once paid, revenue is net of refunds, and erasing the buyer changes nothing', async () => {
    const [visitor, email, key] = [given('b'), uniqueEmail(), { 'idempotency-key': randomUUID() }];
    const first = await visitor.order({ email }, key);
    await visitor.order({ email }, key);
    expect(await figures('orders')).toEqual([0, 0]);
    await shop.pay(first.payUrl);
    const second = await visitor.order({ email, items: [SPEAKING] });
    const gift = await visitor.order({ email: uniqueEmail() });
    for (const { payUrl } of [second, gift]) await shop.pay(payUrl);
    await given('a').order();
    const [a, b] = (await results()).versions;
    expect(a).toMatchObject({ leads: 1, buyers: 0, orders: 0, revenue: 0 });
    expect(b).toMatchObject({ leads: 1, buyers: 1, orders: 3, revenue: 2 * 106_800 + 82_800 });

    await shop.staff(`/payments/${(await shop.detail(second.id)).payments[0].id}/refunds`, {});
    const refunded = await results();
    expect(refunded.versions[1]).toMatchObject({ buyers: 1, orders: 2, revenue: 2 * 106_800 });
    expect((await school.admin('br', '/people/erase', { json: { email } })).status).toBe(204);
    expect(await results()).toEqual(refunded);
  });

  test('the verdict is on the goal, and editors get no revenue', async () => {
    const leadsFor = async () => {
      for (let count = 0; count < 25; count++) await given('b').lead(newLead());
      return (await results()).verdict;
    };
    expect(await leadsFor()).toEqual({ kind: 'winner', best: 1 });
    await release('orders');
    expect(await leadsFor()).toEqual({ kind: 'waiting' });
    const { text } = await (await newMember(school, 'editor')).call('br', '/experiments');
    expect(text).toContain('"leads":25');
    expect(text).not.toContain('revenue');
  });

  test('a test that has changed or ended keeps its results, and takes no more', async () => {
    const [first, visitor] = [id, given('b')];
    await given('b').lead(newLead());
    await results();
    await release('leads');
    await visitor.lead(newLead());
    expect(await results(first)).toMatchObject({ endedAt: expect.any(String), isRestarted: true });
    expect(await figures('leads', first)).toEqual([0, 1]);
    expect(await figures('leads')).toEqual([0, 0]);

    const second = id;
    await release();
    expect(await results(second)).toMatchObject({ endedAt: expect.any(String), isRestarted: false });
    expect(await visitor.send(PAGE)).toMatchObject({ text: 'a', headers: { 'cache-control': 'no-cache' } });
  });
});
