/** A Mexico with every outside service switched on, each of them a mock on loopback. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { buffer } from 'node:stream/consumers';
import { inflateSync } from 'node:zlib';
import { filesUnder } from '#src/content/files/fingerprint.ts';
import { expect, expectAccessible, fillLead, hydratedForm, test, uniqueEmail } from '../support/browser.ts';
import { expectFirstViewWithinBudgets } from '../support/budgets.ts';
import { mockService } from '../support/http.ts';
import { sampleWorkspace } from '../support/sample-site.ts';
import { createSchool } from '../support/school.ts';

test.describe.configure({ mode: 'default' });

const SECRET = 'secret-of-the-tests';
const SCRIPTS = {
  '/gtm.js': 'document.cookie = "_ga=GA1.1.123.456; path=/"',
  '/ab.js': '',
  '/api.js':
    'window.grecaptcha = { ready: (run) => run(), execute: async (key, { action }) => `${action}:${Math.random()}` }',
};

let school;
let outside;
let received;
let score;

test.beforeAll(async () => {
  test.setTimeout(180_000);
  outside = await mockService(async (request, response) => {
    const { pathname } = new URL(request.url, outside.origin);
    // A page that is closed cuts its last report short.
    const bytes = await buffer(request).catch(() => undefined);
    if (!bytes) return;
    const body = bytes.toString();
    received.push({ pathname, bytes, body, isFromBrowser: /Chrome/.test(request.headers['user-agent']) });
    if (pathname in SCRIPTS)
      return response.writeHead(200, { 'content-type': 'text/javascript' }).end(SCRIPTS[pathname]);

    const { secret, response: token = '' } = Object.fromEntries(new URLSearchParams(body));
    const verdict = {
      success: secret === SECRET,
      score,
      action: token.split(':')[0],
      hostname: 'mx.localhost',
      challenge_ts: new Date(),
    };
    response
      .writeHead(200, { 'access-control-allow-origin': '*' })
      .end(JSON.stringify(pathname === '/siteverify' ? verdict : {}));
  });
  const { origin } = outside;
  school = await createSchool({ RECAPTCHA_SECRET: SECRET });
  school.set('mx.yaml', {
    tagManager: { id: 'GTM-TEST1', script: `${origin}/gtm.js` },
    recaptcha: { siteKey: 'site-key', script: `${origin}/api.js`, verifyUrl: `${origin}/siteverify` },
    sentryDsn: origin.replace('//', '//key@') + '/7',
    abToolScript: `${origin}/ab.js`,
    webVitals: true,
    viewerCountryHeader: 'CF-IPCountry',
  });
  await school.snapshot('pe');
  await school.publish('mx');
  await school.start();
});
test.afterAll(() => Promise.all([school, outside].map((each) => each[Symbol.asyncDispose]())));
test.beforeEach(() => {
  received = [];
  score = 0.9;
});

const paths = () => received.map(({ pathname }) => pathname);
const reports = () =>
  received.filter(({ pathname, body }) => pathname === '/api/7/envelope/' && body.includes('"exception"'));

async function submit(page, email = uniqueEmail()) {
  const form = await hydratedForm(page);
  await fillLead(form, { email, phone: '5512345678' });
  await form.locator('[name=phone]').press('Enter');
  return email;
}

async function storedLead(page, email) {
  await expect(page.getByRole('dialog')).toBeVisible();
  return (await school.leadsOf(email))[0];
}

test('nothing outside is requested before consent or after a refusal, and the budgets hold', async ({
  page,
}) => {
  await expectFirstViewWithinBudgets(page, school.url('mx', '/cursos'));
  await page.getByRole('button', { name: 'Rechazar' }).click();
  await page.goto(school.url('mx'));
  await hydratedForm(page);
  await expect
    .poll(() => page.evaluate(() => window.dataLayer?.some(({ event }) => event === 'page_view')))
    .toBe(true);
  expect(received).toEqual([]);
  await expect(page.locator('.consent-banner')).toBeHidden();
});

test('a loan’s page loads no tag, even with consent', async ({ page }) => {
  await page.goto(school.url('mx'));
  await page.getByRole('button', { name: 'Aceptar' }).click();
  await expect.poll(paths).toEqual(expect.arrayContaining(['/gtm.js', '/ab.js']));

  const json = { name: 'Ana Lima', email: uniqueEmail(), courseIds: [131] };
  await page.goto((await school.admin('mx', '/loan-requests', { json })).json().data.url);
  await expect(page.locator('[name=document]')).toBeVisible();
  await page.waitForLoadState('networkidle');
  await expect(page.locator('script[src*="/gtm.js"], script[src*="/ab.js"]')).toHaveCount(0);
});

test('with consent the tag manager gets the consent state first, then page, commerce and lead events', async ({
  page,
}) => {
  await page.goto(school.url('mx', '/course-page/analista-de-datos'));
  await page.getByRole('button', { name: 'Aceptar' }).click();
  await expect.poll(paths).toEqual(expect.arrayContaining(['/gtm.js', '/ab.js']));
  const lead = await storedLead(page, await submit(page));
  expect(lead.tracking.ga_cid).toBe('123.456');

  const layer = await page.evaluate(() =>
    window.dataLayer.map((entry) => (entry.length ? [...entry] : entry)),
  );
  const all = (state) => ({
    ad_storage: state,
    ad_user_data: state,
    ad_personalization: state,
    analytics_storage: state,
  });
  expect(layer.slice(0, 2)).toEqual([
    ['consent', 'default', all('denied')],
    ['consent', 'update', all('granted')],
  ]);
  expect(layer.flatMap(({ event }) => event ?? []).sort()).toEqual([
    'generate_lead',
    'gtm.js',
    'page_view',
    'view_item',
    'view_item_list',
  ]);
  expect(layer.find(({ event }) => event === 'view_item').ecommerce).toMatchObject({
    currency: 'MXN',
    value: 8635.2,
  });
  await expect(page.locator('main'), 'the price that was shown').toContainText('8,635.20');
});

test('a lead goes without its analytics id when the tag manager is blocked', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/ERR_FAILED/);
  await page.route('**/gtm.js*', (route) => route.abort());
  await page.goto(school.url('mx'));
  await page.getByRole('button', { name: 'Aceptar' }).click();
  expect((await storedLead(page, await submit(page))).tracking.ga_cid).toBe('not_set');
});

for (const [given, mark] of [
  [0.9, 'passed'],
  [0.1, 'low_score'],
]) {
  test(`a captcha score of ${given} is stored as ${mark}`, async ({ page }) => {
    score = given;
    await page.goto(school.url('mx'));
    const lead = await storedLead(page, await submit(page));
    expect(lead.tracking).toMatchObject({ screening: mark, google_score: String(given) });
    expect(paths()).toEqual(['/api.js', '/siteverify']);
  });
}

test('a captcha that never loads does not cost the lead', async ({ page }) => {
  await page.clock.install();
  await page.route('**/api.js*', () => undefined);
  await page.goto(school.url('mx'));
  const email = await submit(page);
  await page.clock.fastForward(5000);
  expect((await storedLead(page, email)).tracking.screening).toBe('no_token');
});

test('the CMS call vouches only for a token made for a lead on this site', async () => {
  const verify = async (token) =>
    (await school.send('mx', `/api/cms/public/v2/grecaptcha?country=mx&token=${token}`)).json().data;
  expect(await verify('lead:1')).toMatchObject({ success: true, score: 0.9 });
  expect(await verify('login:1')).toMatchObject({ success: false });
});

test('an island’s error reaches Sentry through our server, tagged and without personal data', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 503|ResizeObserver|Cannot reach/);
  const email = uniqueEmail();
  await page.route('**/api/leads', (route) => route.fulfill({ status: 503 }));
  await page.goto(school.url('mx', `/?contact=${email}`));
  await page.evaluate(() => reportError(new Error('ResizeObserver loop limit exceeded')));
  await submit(page, email);
  await expect
    .poll(reports)
    .toMatchObject([{ isFromBrowser: false, body: expect.stringContaining('"http_error":"server"') }]);

  // An error thrown inside one of the island's own event handlers.
  await page.evaluate((address) => {
    window.FormData = function () {
      throw new Error(`Cannot reach ${address} or +52 55 1234 5678`);
    };
  }, email);
  await page.locator('[name=phone]').press('Enter');
  await expect.poll(reports).toHaveLength(2);
  expect(reports()[1].body).toContain('Cannot reach [email] or [phone]');
  expect(JSON.stringify(reports())).not.toMatch(new RegExp(`${email.split('@')[0]}|Ana Lima`));
});

test('a build without a DSN ships none of Sentry, and no build ships a secret', () => {
  const mentions = (dist, pattern) =>
    filesUnder(dist).some(
      (file) => /\.(js|html|json)$/.test(file) && pattern.test(readFileSync(join(dist, file), 'utf8')),
    );
  expect(mentions(sampleWorkspace.paths.dist('mx'), /__SENTRY__|sentry\./i)).toBe(false);
  expect(mentions(school.workspace().paths.dist('mx'), /__SENTRY__/)).toBe(true);
  expect(mentions(school.workspace().paths.dist('mx'), new RegExp(SECRET))).toBe(false);
});

test('with consent, Sentry loads by itself and reports straight to its host', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/Broken on purpose/);
  await page.goto(school.url('mx', '/about-us'));
  await page.getByRole('button', { name: 'Aceptar' }).click();
  await page.waitForFunction(() => '__SENTRY__' in window);
  await page.evaluate(() => reportError(new Error('Broken on purpose')));
  await expect.poll(reports).toMatchObject([{ isFromBrowser: true }]);
});

test('a replay holds nothing that was typed, and a page with contact details in its address has none', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/Broken on purpose/);
  const replays = () => received.filter(({ body }) => body.includes('"replay_recording"'));
  // Into the one session in a hundred that is recorded.
  await page.addInitScript(() => {
    const { random } = Math;
    Math.random = () => random() / 1000;
  });
  await page.goto(school.url('mx', '/?contact=ana.lima@example.com'));
  await page.getByRole('button', { name: 'Aceptar' }).click();
  await page.evaluate(() => reportError(new Error('Broken on purpose')));
  await expect.poll(reports).toHaveLength(1);
  expect(await page.evaluate(() => sessionStorage.getItem('sentryReplaySession'))).toBeNull();

  await page.goto(school.url('mx'));
  await page.waitForFunction(() => sessionStorage.getItem('sentryReplaySession'));
  await fillLead(await hydratedForm(page), { email: 'ana.lima@example.com', phone: '5512345678' });
  await page.evaluate(() => fetch('/api/time?contact=ana.lima@example.com'));

  const recorded = () =>
    replays()
      .map(({ bytes, body }) => {
        const events = bytes.subarray(bytes.indexOf('\n', bytes.lastIndexOf('{"segment_id"')) + 1);
        return body + (events.toString().startsWith('[') ? '' : inflateSync(events));
      })
      .join();
  // Sentry sends a segment about every five seconds, and drops its events under a false clock.
  await expect.poll(recorded, { timeout: 30_000 }).toContain('/api/time');
  expect(recorded()).toContain('"text":"********************"');
  expect(recorded()).not.toMatch(/ana\.lima|Ana Lima|1234 ?5678/);
});

test('a page’s vitals reach the metrics as it is left, and only with consent', async ({ page }) => {
  const counted = async (route) =>
    (await school.admin('mx', '/metrics')).text.match(new RegExp(`(?<=route="${route}",vital=")\\w+`, 'g'));
  await page.goto(school.url('mx', '/cursos'));
  await expect(page.locator('.consent-banner')).toBeVisible();

  await page.goto(school.url('mx', '/ambassadors'));
  const measuring = page.waitForResponse('**/_astro/send.*.js');
  await page.getByRole('button', { name: 'Aceptar' }).click();
  await page.evaluate((address) => import(address), (await measuring).url());
  await page.evaluate(() => new Promise((resolve) => requestIdleCallback(resolve)));
  await page.goto(school.url('mx', '/cookie-policy'));

  await expect.poll(() => counted('page')).toEqual(['LCP', 'CLS', 'INP']);
  expect(await counted('courses')).toBeNull();
});

test('a visitor whom the CDN places in another country is offered its site, until they choose to stay', async ({
  page,
}) => {
  const lookUp = (country, place) =>
    school.send(country, '/api/viewer-country', { headers: { 'cf-ipcountry': place } });
  expect((await lookUp('mx', 'US')).json()).toEqual({ data: { country: null } });
  expect((await lookUp('br', 'PE')).status).toBe(404);

  await page.route('**/api/viewer-country', (route) =>
    route.continue({ headers: { ...route.request().headers(), 'cf-ipcountry': 'PE' } }),
  );
  await page.goto(school.url('mx', '/datos?utm_source=tv'));
  const hint = page.locator('country-hint');
  await expect(hint.getByRole('link')).toHaveText('Ir a Vereda Perú');
  await expect(hint.getByRole('link')).toHaveAttribute('href', school.url('pe', '/datos?utm_source=tv'));
  await expectAccessible(page);

  await hint.getByRole('button').click();
  await page.goto(school.url('mx'));
  await hydratedForm(page);
  await expect(hint).toBeHidden();
});
