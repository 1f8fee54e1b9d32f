/** Brazil's `dist` on a plain static host, with the API on another one, and hostile text in its content. */
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import sharp from 'sharp';
import { expect, fillLead, hydratedForm, test, uniqueEmail } from '../support/browser.ts';
import { createSchool } from '../support/school.ts';
import { staticHost } from '../support/static-host.ts';

test.describe.configure({ mode: 'default' });

const HOSTILE = `</script><img src=photo.png onerror="window.broken=1"> & <!-- "Dados"`;
const COURSE = '/pt-br/course-page/analista-de-dados';

let school;
let host;
let site;

test.beforeAll(async () => {
  test.setTimeout(180_000);
  school = await createSchool();
  host = await staticHost(join(school.folder, 'dist/br'));
  site = host.origin.replace('127.0.0.1', 'www.school.localhost');
  school.set('br.yaml', { domain: site, apiOrigin: `http://api.school.localhost:${school.port}` });

  // Too many for one line of `_headers`, so every test here runs under a policy in several parts.
  const allowedOrigins = Array.from({ length: 12 }, (_, index) => `https://tags-${index}.partner.example`);
  school.set('br.yaml', { allowedOrigins });

  const photo = sharp({ create: { width: 1600, height: 1000, channels: 3, background: '#905DB4' } });
  school.write('content/courses/data-analyst/photo.png', await photo.png().toBuffer());
  school.set('content/courses/data-analyst/course.yaml', { cover: 'photo.png' });
  school.edit(
    'content/courses/data-analyst/pt-br.md',
    (markdown) =>
      `${markdown.replace(/^(name|summary):.*$/gm, `$1: '${HOSTILE}'`)}\n${HOSTILE}\n\n[link](javascript:window.broken=1)\n`,
  );
  await school.publish('br');
  await school.start();
});
test.afterAll(() => Promise.all([school, host].map((each) => each[Symbol.asyncDispose]())));

test('redirects keep the query, and the headers are set', async ({ page }) => {
  for (const [from, to] of [
    ['/', '/pt-br'],
    ['/cursos/sql', '/pt-br/cursos/sql'],
    ['/course-page/108', COURSE],
    ['/index1', '/pt-br'],
  ]) {
    const response = await page.goto(`${site}${from}?utm_source=x`);
    expect(page.url()).toBe(`${site}${to}?utm_source=x`);
    expect(response.headers()['content-security-policy']).toMatch(/script-src 'self' 'sha256-/);
  }
  expect(readFileSync(join(school.folder, 'dist/br/_headers'), 'utf8')).toMatch(
    /\/_astro\/\*\n {2}Cache-Control: .*immutable/,
  );
});

test('a mangled address finds its page, and its tags are mended before anything reads them', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/404/);
  await page.goto(
    `${site}/Course-Page/Analista-De-Dados).?UTM_Campaign=Natal&amp;gclid=aB-_#lead?utm_term=x.`,
  );
  const query = '?utm_campaign=Natal&gclid=aB-_&utm_term=x';
  await expect(page).toHaveURL(`${site}${COURSE}${query}#lead`);
  await page.waitForLoadState();
  expect(await page.evaluate(() => JSON.parse(localStorage['vereda:visit']).campaign)).toBe(query);
});

test('a filtered link is filtered by the page’s own script', async ({ page }) => {
  await page.goto(`${site}/pt-br/cursos?free=true`);
  await expect(page.locator('[data-cards] h3')).toHaveCount(4);
});

test('a lead crosses origins into the right country', async ({ page }) => {
  const email = uniqueEmail();
  await page.goto(`${site}/pt-br`);
  const form = await hydratedForm(page);
  await fillLead(form, { email, phone: '21987650001' });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await school.leadsOf(email)).toMatchObject([{ country: 'br' }]);
});

test('without scripts, a lead comes back to the site’s thank-you page', async ({ browser }) => {
  const page = await browser.newPage({ javaScriptEnabled: false });
  await page.goto(`${site}/pt-br`);
  await fillLead(page.locator('#lead form[data-tracked]'), { email: uniqueEmail(), phone: '21987650001' });
  await page.keyboard.press('Enter');
  await expect(page).toHaveURL(`${site}/pt-br/thank-you`);
  await page.close();
});

test('the API is open to the countries’ own origins only', async () => {
  const allowed = async (origin) => {
    const headers = { origin, 'access-control-request-method': 'POST' };
    return (await school.send('mx', '/api/leads', { method: 'OPTIONS', headers })).headers[
      'access-control-allow-origin'
    ];
  };
  expect(await allowed(site)).toBe(site);
  expect(await allowed(`${site}0`)).toBeUndefined();
  expect(await allowed('null')).toBeUndefined();
});

test('an editor’s text stays text in the page, its JSON-LD, its card and its quick view', async ({
  page,
}) => {
  await page.goto(site + COURSE);
  await expect(page.locator('h1')).toHaveText(HOSTILE);
  const things = await page
    .locator('script[type*=json]')
    .evaluateAll((all) => all.map(({ text }) => JSON.parse(text)));
  expect(things).toContainEqual(expect.objectContaining({ name: HOSTILE, description: HOSTILE }));
  await expect(page.locator('[onerror], [href^=javascript]')).toHaveCount(0);

  await page.goto(`${site}/pt-br/cursos?q=onerror`);
  await expect(page.locator('[data-cards] h3')).toHaveText([HOSTILE]);
  await page.locator('.quick-view').click();
  await expect(page.getByRole('dialog')).toContainText('Camila Quispe');
  await expect(page.locator('[onerror], [href^=javascript]')).toHaveCount(0);
});

test('a photo is served as WebP at the size it is shown', async ({ page }) => {
  await page.goto(`${site}/pt-br/cursos?q=onerror`);
  await expect(page.locator('[data-cards] img')).toHaveCount(1);
  const cover = () =>
    page
      .locator('[data-cards] img')
      .evaluate(({ currentSrc, naturalWidth }) => [currentSrc.split('.').at(-1), naturalWidth]);
  await expect.poll(cover).toEqual(['webp', 200]);
});

test('an ended sale leaves by its own script, whatever the visitor’s clock says', async ({ page }) => {
  await page.clock.setSystemTime(Date.now() - 12 * 86_400_000);
  await page.goto(`${site}/pt-br/sale/semana-dos-games?utm_source=x`);
  await expect(page).toHaveURL(`${site}/pt-br/sale?utm_source=x&redirected=1`);

  await page.goto(`${site}/pt-br/sale/semana-dos-games?redirected=2`);
  await expect(page).toHaveURL(`${site}/pt-br/cursos?redirected=3`);
});

test('an offer is reached by rewrite and paid across origins', async ({ page }) => {
  const json = { name: 'Ana', email: uniqueEmail(), courseIds: [101] };
  const { url } = (await school.admin('br', '/offers', { json })).json().data;
  await page.goto(url);
  await page.getByRole('link', { name: 'Pagar: Parte 1' }).click();
  await page.getByRole('button', { name: 'Aprovar' }).click();
  await expect(page.locator('h1')).toHaveText('Pronto! Sua inscrição está confirmada');
  expect(page.url()).toContain(`${url}/success?part=1&payment_id=`);
});

test('it builds with every service on, and its policy has Google’s hosts where they are needed', async () => {
  test.setTimeout(180_000);
  // These addresses are only written into the policy: no server runs, and no page is opened.
  await school.stop();
  school.set('br.yaml', {
    tagManager: { id: 'GTM-TEST1' },
    recaptcha: { siteKey: 'site-key' },
    sentryDsn: 'https://key@o4500000000000000.ingest.sentry.example/7',
    abToolScript: 'https://cdn.experiments.example/ab.js',
    supportScript: 'https://static.support.example/widget.js',
    feedbackUrl: 'https://forms.school.example/leads',
    webinarLoginUrl: 'https://rooms.school.example/login',
    webVitals: true,
  });
  await school.publish('br');
  const lines = readFileSync(join(school.folder, 'dist/br/_headers'), 'utf8').split('\n');
  expect(lines.filter((line) => line.length > 2000)).toEqual([]);

  const sources = (name) => lines.find((line) => line.includes(`Policy: ${name} `)).split(' ');
  const reports = [
    '*.google-analytics.com',
    '*.analytics.google.com',
    'analytics.google.com',
    'www.google.com',
  ];
  for (const host of reports) expect(sources('connect-src')).toContain(`https://${host}`);
  expect(sources('script-src')).toContain('https://*.googletagmanager.com');
  expect(sources('script-src')).not.toContain('https://analytics.google.com');
  expect(sources('frame-src')).toContain('https://recaptcha.google.com');
});
