import {
  expect,
  expectAccessible,
  fillLead,
  holdScripts,
  hydratedForm,
  test,
  uniqueEmail,
} from '../support/browser.ts';
import { sample } from '../support/sample-site.ts';

async function leaveLead(page) {
  const email = uniqueEmail();
  const form = await hydratedForm(page);
  await fillLead(form, { email, phone: '5512345678' });
  await form.locator('[type=submit]').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  return (await sample.leadsOf(email))[0];
}

const cookiesOf = async (context) =>
  Object.fromEntries((await context.cookies()).map((cookie) => [cookie.name, cookie]));
const daysLeft = ({ expires }) => Math.round((expires - Date.now() / 1000) / 86_400);

test('a lead carries every tracking field, and the page’s other parameters', async ({ page, context }) => {
  const landing = sample.url('mx', '/cursos?utm_source=google&utm_medium=cpc&gclid=abc&ab=hero_b');
  await context.addCookies([{ name: 'last_blog_article_visited', value: 'a-post', url: sample.url('mx') }]);
  await page.goto(landing, { referer: 'http://search.localhost/' });
  await page.goto(sample.url('mx', '/?partner=acme&email=forged@example.com'));

  const lead = await leaveLead(page);
  expect(lead.sourceId).toBe(10003);
  const touch = expect.stringMatching(/^\d{13}\/cursos\?utm_source=google&utm_medium=cpc&gclid=$/);
  expect(lead.tracking).toEqual({
    first_touch: touch,
    last_touch: touch,
    ClientIP: '127.0.0.1',
    window_height: '740',
    window_width: '360',
    Referrer: 'not_set',
    PageUrl: page.url(),
    UserTimestamp: expect.stringMatching(/^\d{13}$/),
    UserDate: expect.stringContaining('GMT'),
    UserAgent: expect.stringContaining('Chrome'),
    ga_cid: 'not_set',
    experiments: 'hero_b',
    gclid: 'abc',
    fbclid: 'not_set',
    _fbp: 'not_set',
    utm_source: 'google',
    utm_medium: 'cpc',
    utm_campaign: 'not_set',
    utm_content: 'not_set',
    utm_term: 'not_set',
    current_page: '/',
    referrer_url: 'http://search.localhost/',
    entrance_point: landing,
    visits_count: '1',
    last_blog_article_visited: 'a-post',
    partner: 'acme',
    screening: 'off',
    google_score: 'not_set',
  });
});

test('a click id gets its year-long cookie only with consent, which the policy page can withdraw', async ({
  page,
  context,
}) => {
  await page.goto(sample.url('mx'));
  await expect(page.locator('.consent-banner')).toBeHidden();
  await page.goto(sample.url('mx', '/?fbclid=xyz'));
  await expect(page.locator('.consent-banner')).toBeVisible();
  expect(await cookiesOf(context)).not.toHaveProperty('fbclid');
  await expectAccessible(page);

  await page.getByRole('button', { name: 'Aceptar' }).click();
  await expect(page.locator('.consent-banner')).toBeHidden();
  // The page writes and deletes these once it has loaded and painted, which a quick tap can precede.
  await expect.poll(() => cookiesOf(context)).toHaveProperty('fbclid');
  const { fbclid, locale } = await cookiesOf(context);
  expect([fbclid.value, daysLeft(fbclid), locale.value, daysLeft(locale)]).toEqual([
    'xyz',
    365,
    'es-mx',
    365,
  ]);

  await page.goto(sample.url('mx', '/cookie-policy'));
  await page.getByRole('button', { name: 'Rechazar' }).click();
  await expect(page.getByText('Rechazaste las cookies')).toBeVisible();
  await expect.poll(() => cookiesOf(context)).not.toHaveProperty('fbclid');
});

test('variants apply before any script file, and stay for a week', async ({ page, context }) => {
  // A phone has the bar in either variant.
  await page.setViewportSize({ width: 1280, height: 800 });
  await holdScripts(page);
  await page.goto(sample.url('mx', '/course-page/108?ab=course_experimental&ab=lead_form_b,<bad>'), {
    waitUntil: 'commit',
  });
  await expect(page.locator('html')).toHaveAttribute('data-ab', 'course_experimental lead_form_b');
  await expect(page.locator('.enrol-bar')).toBeVisible();
  expect(daysLeft((await cookiesOf(context)).vereda_ab_lead_form)).toBe(7);

  await page.goto(sample.url('mx', '/course-page/108?ab=course_control'), { waitUntil: 'commit' });
  await expect(page.locator('html')).toHaveAttribute('data-ab', /^(?=.*course_control)(?=.*lead_form_b)/);
  await expect(page.locator('.enrol-bar')).toBeHidden();
});

test('an experimental page shows its variant, and its lead says so', async ({ page }) => {
  await page.goto(sample.url('mx', '/analista-de-datos-experimental'));
  await expect(page.locator('.enrol-bar')).toBeInViewport();
  expect(await leaveLead(page)).toMatchObject({
    courseId: 108,
    tracking: { experiments: 'course_experimental' },
  });
});

for (const [state, prepare] of [
  ['corrupt', () => localStorage.setItem('vereda:visit', '{"count":')],
  [
    'blocked',
    () =>
      Object.defineProperty(window, 'localStorage', {
        get: () => {
          throw new DOMException('', 'SecurityError');
        },
      }),
  ],
]) {
  test(`${state} storage costs neither the lead nor the page’s own tags`, async ({ page }) => {
    await page.addInitScript(prepare);
    await page.goto(sample.url('mx', '/?utm_source=radio'));
    expect((await leaveLead(page)).tracking.utm_source).toBe('radio');
  });
}
