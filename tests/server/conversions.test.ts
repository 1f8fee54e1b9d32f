import { hash, randomUUID } from 'node:crypto';
import { afterAll, afterEach, beforeEach, expect, test } from 'vitest';
import { HONEYPOT_FIELD } from '#src/contracts/captcha.ts';
import { countryGaps } from '#src/server/readiness/settings.ts';
import { AD_PLATFORM_KEYS, GA4_SECRET, META_TOKEN, mockAdPlatforms } from '../support/ad-platforms.ts';
import { schedule, writeEvent } from '../support/events.ts';
import { newLead, postLead, uniqueEmail } from '../support/leads.ts';
import { MERCADO_PAGO_KEYS, mockMercadoPago } from '../support/mercado-pago.ts';
import { DAY, HOUR, LETTERING, openShop } from '../support/shop.ts';

const [ads, provider] = [await mockAdPlatforms(), await mockMercadoPago()];
const WRONG_TOKEN = 'a-token-that-meta-refuses';

// Brazil and Chile are live, Mexico has none, and Peru's set-up is half made.
const shop = await openShop({
  countries: ['br', 'cl'],
  variables: {
    ...AD_PLATFORM_KEYS,
    ...MERCADO_PAGO_KEYS,
    ALLOW_SANDBOX_PAYMENTS: '1',
    META_ACCESS_TOKEN_PE: WRONG_TOKEN,
    GA4_API_SECRET_PE: '',
  },
  prepare(own) {
    own.set('cl.yaml', {
      domain: 'cl.school.example',
      payments: { provider: 'mercadoPago', apiUrl: provider.origin },
    });
    writeEvent(own, 'aula', { id: 900, schedule });
    for (const code of ['br', 'cl']) ads.connect(own, code, { isTrial: false });
    ads.connect(own, 'pe');
  },
});
const { school, services, staff, clock } = shop;
ads.now = () => Date.now() + clock.ahead;
beforeEach(() => void Object.assign(ads, { meta: [], ga4: [], faults: [], isDown: false }));
afterEach(() => services.db.deleteFrom('outbox').execute());
afterAll(() => Promise.all([ads, provider].map((each) => each[Symbol.asyncDispose]())));

const sha = (text) => [hash('sha256', text)];
const listed = (query = '') => staff(`/outbox?to=ads&${query}`);
const drained = () => expect.poll(() => listed('state=pending'), { timeout: 10_000 }).toEqual([]);
const failed = (count) =>
  expect.poll(async () => (await listed()).filter((each) => each.lastError)).toHaveLength(count);
const lead = (fields, options) => postLead(school, newLead(fields), { country: 'br', ...options });

/** What a browser adds to its forms once cookies are accepted. */
const accepting = (more) => ({
  ...{ cookie_consent: 'granted', consent_id: randomUUID(), conversion_id: randomUUID() },
  ...{ UserAgent: 'A phone', ga_cid: '11.22', ga_session: '333', _fbp: 'fb.1.1700000000000.44' },
  ...more,
});

/** A Chilean order, paid at the provider, which tells of each part three times at once. */
async function payInChile({ id }) {
  for (const { payUrl } of (await shop.detail(id, 'cl')).parts) {
    const payment = provider.pay((await shop.follow(payUrl, {}, 'cl')).headers.location);
    await Promise.all([1, 2, 3].map(() => shop.follow(...provider.webhook(payment), 'cl')));
  }
  await drained();
}
const offerInChile = (email, more) =>
  staff('/offers', { name: 'Ana Lima', email, courseIds: [LETTERING], ...more }, 'cl');

test('a lead and a registration go once each, hashed, with the id of the browser’s event', async () => {
  const clickedAt = Date.now() - HOUR;
  const email = uniqueEmail();
  const form = accepting({
    ...{ name: 'Inês de Araújo', email: ` ${email.toUpperCase()}`, phone: '(21) 98765-0001' },
    ...{ fbclid: 'AbC', last_touch: `${clickedAt}/?fbclid=`, UserTimestamp: String(Date.now()) },
    ...{ current_page: '/pt-br/cursos', PageUrl: `https://school.example/pt-br/cursos?email=${email}` },
  });
  await lead(form);
  await lead(form);
  await drained();
  const registration = newLead(accepting({ ga_cid: '', _fbc: 'fb.2.1700000000000.own' }));
  await school.send('br', '/api/events/aula/registrations', { form: registration });
  await drained();

  expect(ads.faults).toEqual([]);
  expect(ads.meta).toMatchObject([
    {
      ...{
        event_name: 'Lead',
        event_id: form.conversion_id,
        action_source: 'website',
        test_event_code: undefined,
      },
      event_source_url: school.url('br', '/pt-br/cursos'),
      user_data: {
        ...{
          em: sha(email),
          ph: sha('5521987650001'),
          fn: sha('inês'),
          ln: sha('araújo'),
          country: sha('br'),
        },
        ...{ client_ip_address: '127.0.0.1', client_user_agent: 'A phone', fbp: form._fbp },
      },
    },
    { event_id: registration.conversion_id, user_data: { fbc: registration._fbc } },
  ]);
  const [, , time, click] = ads.meta[0].user_data.fbc.split('.');
  expect([Math.round((time - clickedAt) / HOUR), click]).toEqual([0, 'AbC']);
  expect(ads.ga4).toMatchObject([
    {
      name: 'generate_lead',
      client_id: '11.22',
      params: { event_id: form.conversion_id, session_id: '333' },
    },
    { client_id: expect.stringMatching(/^\d+\.\d+$/) },
  ]);
  expect(JSON.stringify([ads.meta, ads.ga4])).not.toMatch(/example\.com|Inês|98765/i);
});

test('nothing goes without accepted cookies, from a robot, or where it is off', async () => {
  await lead({ consent: 'on' });
  await lead({ page_query: 'cookie_consent=granted' });
  await lead(accepting({ cookie_consent: 'denied' }));
  await lead(accepting(), { cookie: 'consent=denied' });
  await lead(accepting({ [HONEYPOT_FIELD]: 'x' }));
  await lead(accepting(), { country: 'mx' });
  expect(await listed()).toEqual([]);
  expect(
    (await school.send('mx', '/api/cookie-refusals', { form: { consent_id: randomUUID() } })).status,
  ).toBe(404);
  expect((await school.send('br', '/api/cookie-refusals', { form: { consent_id: 'a b' } })).status).toBe(422);
});

test('an offer in parts is one purchase, in whole pesos, with the ids of the person’s devices', async () => {
  const email = uniqueEmail();
  await lead(accepting({ email, fbclid: 'click' }), { country: 'cl' });
  await drained();
  clock.ahead = 3 * DAY;
  await lead({ email, form: 'undecided', UserAgent: 'A library’s computer' }, { country: 'cl' });
  const offer = await offerInChile(email, { total: 90_001, parts: 2 });
  await payInChile(offer);

  const { number } = await shop.detail(offer.id, 'cl');
  const sale = { currency: 'CLP', value: 90_001 };
  const user_data = { em: sha(email), ph: sha('525512345678'), client_user_agent: 'A phone' };
  expect(ads.purchases()).toMatchObject({
    meta: [
      {
        event_id: number,
        custom_data: sale,
        user_data: { ...user_data, fbc: expect.stringMatching(/\.click$/) },
      },
    ],
    ga4: [{ client_id: '11.22', params: { ...sale, transaction_id: number, items: [{ price: 90_001 }] } }],
  });
  expect(JSON.stringify([ads.meta, ads.ga4])).not.toContain(offer.id);
  expect(ads.faults).toEqual([]);
});

test('a purchase follows its own browser’s choice, and a later refusal wins', async () => {
  const [byForm, byPolicyPage, undecided, backAgain] = [1, 2, 3, 4].map(() =>
    accepting({ email: uniqueEmail() }),
  );
  for (const form of [byForm, byPolicyPage, undecided, backAgain]) await lead(form, { country: 'cl' });
  await drained();
  await lead({ email: byForm.email, form: 'home', cookie_consent: 'denied' });
  for (const { consent_id } of [byPolicyPage, backAgain])
    expect((await school.send('cl', '/api/cookie-refusals', { form: { consent_id } })).status).toBe(204);

  clock.ahead = 1000;
  for (const { email } of [byForm, byPolicyPage]) await payInChile(await offerInChile(email));
  await payInChile(await shop.placed({ email: undecided.email }, { country: 'cl' }));
  await payInChile(await shop.placed(accepting({ email: backAgain.email }), { country: 'cl' }));
  expect(ads.purchases()).toMatchObject({ meta: [{ user_data: { em: sha(backAgain.email) } }], ga4: [{}] });
  expect(
    ads.meta.filter(({ event_name }) => event_name === 'Lead'),
    'a checkout is no lead',
  ).toHaveLength(4);
});

test('a sandbox payment goes only as a marked trial', async () => {
  const buy = async () => {
    await shop.pay((await shop.placed(accepting())).payUrl);
    await drained();
    return ads.purchases();
  };
  expect(await buy()).toEqual({ meta: [], ga4: [] });

  const { metaConversions, ga4Conversions } = services.workspace.countries.br;
  [metaConversions.testEventCode, ga4Conversions.debug] = ['TEST1', true];
  const trial = await buy().finally(
    () => ([metaConversions.testEventCode, ga4Conversions.debug] = [undefined, false]),
  );
  expect(trial).toMatchObject({
    meta: [{ test_event_code: 'TEST1', custom_data: { currency: 'BRL', value: 1068 } }],
    ga4: [{ params: { debug_mode: true, value: 1068 } }],
  });
});

test('what waits is exported, erased, taken back by a refusal, and dropped when too old', async () => {
  ads.isDown = true;
  const [erased, refusing, kept] = [1, 2, 3].map(() => accepting({ email: uniqueEmail() }));
  for (const form of [erased, refusing, kept]) await lead(form);
  await failed(6);
  const { unsentMessages } = await staff('/people/export', { email: erased.email });
  expect(unsentMessages.map(({ channel }) => channel).sort()).toEqual(['br/ga4', 'br/meta']);
  await school.admin('br', '/people/erase', { json: { email: erased.email } });
  expect(await listed()).toHaveLength(4);
  await school.send('br', '/api/cookie-refusals', { form: { consent_id: refusing.consent_id } });

  ads.isDown = false;
  clock.ahead = 4 * DAY;
  await drained();
  expect([ads.meta.map(({ event_id }) => event_id), ads.ga4, ads.faults]).toEqual([
    [kept.conversion_id],
    [],
    [],
  ]);
});

test('a half-made set-up is named to the host and to staff, and no secret is', async () => {
  await lead(accepting(), { country: 'pe' });
  await failed(2);
  expect((await listed()).map(({ lastError }) => lastError).sort()).toEqual([
    'platform answered 400',
    'platform has no secret',
  ]);
  expect((await staff('/outbox/warnings')).stuck).toMatchObject([{ to: 'ads', count: 2 }]);
  expect(await staff('/outbox?to=crm')).toEqual([]);

  const { workspace } = services;
  const gaps = ['pe', 'mx'].flatMap((code) => countryGaps(workspace, workspace.countries[code]));
  const lines = gaps.map(({ line }) => line).join('\n');
  expect(lines).toContain('environment: GA4_API_SECRET_PE: set it');
  expect(lines).toContain('pe.yaml: metaConversions.testEventCode: remove it');
  expect(lines).toContain('mx.yaml: metaConversions: set it, or META_ACCESS_TOKEN_MX is never used');

  const shown = [lines, school.logLines, await services.db.selectFrom('outbox').selectAll().execute()];
  for (const secret of [WRONG_TOKEN, META_TOKEN, GA4_SECRET])
    expect(JSON.stringify(shown)).not.toContain(secret);
});
