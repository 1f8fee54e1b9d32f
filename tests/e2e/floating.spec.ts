/** The cookie question, the sale banner, the price bar, the widgets and the country hint, all on at once. */
import { expect, expectAccessible, test, uniqueEmail } from '../support/browser.ts';
import { chatOf } from '../support/chat.ts';
import { HOUR, writeEvent } from '../support/events.ts';
import { createSchool } from '../support/school.ts';

test.describe.configure({ mode: 'default', timeout: 120_000 });

const SAFE_AREA = 34;
const COURSE = '/course-page/analista-de-dados';
let school, secret, paths;

test.beforeAll(async () => {
  test.setTimeout(240_000);
  school = await createSchool({}, ['br', 'pe']);
  const allOn = { webVitals: true, supportWidget: true, saleBanner: true, whatsappDelaySeconds: 0 };
  school.set('br.yaml', { ...allOn, viewerCountryHeader: 'CF-IPCountry' });
  writeEvent(school, 'sala', {
    id: 900,
    schedule: [{ start: new Date(Date.now() - HOUR).toISOString(), minutes: 180 }],
  });
  await school.snapshot('pe');
  await school.publish('br');
  await school.start();
  secret = await chatOf(school, 'sala').register('Ana Lima');
  const json = { name: 'Ana Lima', email: uniqueEmail(), courseIds: [131] };
  const offer = new URL((await school.admin('br', '/offers', { json })).json().data.url);
  paths = { offer: offer.pathname.replace('/pt-br', '') };
});
test.afterAll(() => school[Symbol.asyncDispose]());

test.beforeEach(async ({ page, context }) => {
  await context.setExtraHTTPHeaders({ 'cf-ipcountry': 'PE' });
  const stored = JSON.stringify({ sala: { status: 'registered', secret } });
  await page.addInitScript((value) => localStorage.setItem('vereda:registrations', value), stored);
  const browser = await context.newCDPSession(page);
  await browser.send('Emulation.setSafeAreaInsetsOverride', { insets: { bottom: SAFE_AREA } });
});

/** Runs in the page. A bar is the edge of the screen, so it is at fault only over the focus, or before any scroll at the top. */
function overlaps(safeArea) {
  const shown = (selector) =>
    [...document.querySelectorAll(selector)].filter((each) =>
      each.checkVisibility({ opacityProperty: true, visibilityProperty: true, contentVisibilityAuto: true }),
    );
  const meet = (one, other) => {
    const [a, b] = [one.getBoundingClientRect(), other.getBoundingClientRect()];
    const isApart = a.left >= b.right || b.left >= a.right || a.top + 1 >= b.bottom || b.top + 1 >= a.bottom;
    return !isApart && !one.contains(other) && !other.contains(one);
  };
  const pairs = (over, under) =>
    over.flatMap((one) => under.filter((other) => meet(one, other)).map((other) => [one, other]));

  const floats = shown('.widgets > *, .whatsapp span, country-hint');
  const bars = shown('.consent-banner, .enrol-bar').filter(
    (bar) => getComputedStyle(bar).position === 'sticky',
  );
  // The link that skips to the content is drawn over all else.
  const focus = shown(':focus:not([href="#content"])');
  const controls = shown('main :is(.button, [type=submit], .field)');
  const low = [...floats, ...shown('.enrol-bar .button')].filter((each) => {
    const { top, bottom } = each.getBoundingClientRect();
    return top < innerHeight && bottom > innerHeight - safeArea;
  });
  return [
    ...pairs(floats, [...floats, ...bars, ...focus, ...controls]),
    ...pairs(bars, focus),
    ...pairs(scrollY ? [] : shown('.consent-banner'), shown('.sale-banner, body > header, main')),
    ...low.map((each) => [each]),
  ].map((found) => found.map((each) => each.outerHTML.slice(0, 90)).join(' over '));
}

async function expectNoOverlap(page, where) {
  await expect
    .poll(() => page.evaluate(overlaps, SAFE_AREA), { message: where, intervals: [60] })
    .toEqual([]);
}

const shiftOf = (page) =>
  page.evaluate(() => {
    const observer = new PerformanceObserver(() => undefined);
    observer.observe({ type: 'layout-shift', buffered: true });
    return observer.takeRecords().reduce((sum, { value }) => sum + value, 0);
  });

for (const viewport of [
  { width: 360, height: 740 },
  { width: 1280, height: 800 },
]) {
  test(`at ${viewport.width} px nothing covers a control, the focus or another`, async ({ page }) => {
    await page.setViewportSize(viewport);
    for (const path of ['', '/cursos', COURSE, '/sale', '/webinars/sala', '/blog', '/login', paths.offer]) {
      await page.goto(school.url('br', `/pt-br${path}`));
      await expect(page.locator('.consent-banner')).toBeVisible();
      await expect(page.locator('[data-floats=clear]').first()).toBeAttached();
      if (path === '')
        await expect(page.locator('.sale-banner:visible, country-hint:visible')).toHaveCount(2);
      if (path === '/webinars/sala') await expect(page.locator('[data-address]')).toBeVisible();
      await expectNoOverlap(page, `${path}, as it opens`);
      expect(await shiftOf(page), path).toBeLessThanOrEqual(0.01);

      if (path === '/webinars/sala') {
        await page.locator('.chat').scrollIntoViewIfNeeded();
        await expect(page.locator('.chat-composer')).toBeVisible();
      }
      const main = page.locator('main :is(.button, [type=submit], .chat-composer .field):not(.enrol-bar *)');
      const all = await main.filter({ visible: true }).all();
      for (const control of new Set([...all.slice(0, 2), ...all.slice(-2)])) {
        // Each is brought to where the widgets are.
        await control.evaluate((element) => element.scrollIntoView({ block: 'end' }));
        await page.mouse.wheel(0, 20);
        await expectNoOverlap(page, `${path}, scrolled`);
      }
    }
  });

  test(`at ${viewport.width} px an event’s page holds still for an attendee who follows their link`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    const { promise: isPainted, resolve } = Promise.withResolvers();
    await page.route('**/attendance', (route) => isPainted.then(() => route.continue()));
    await page.goto(school.url('br', `/pt-br/webinars/sala#attendee=${secret}`));
    await expect(page.locator('[data-checking]')).toBeVisible();
    const body = page.locator('.event-body');
    const before = await body.boundingBox();
    resolve();
    await expect(page.locator('[data-address]')).toBeVisible();
    expect((await body.boundingBox()).y).toBe(before.y);
    expect(await shiftOf(page)).toBeLessThanOrEqual(0.01);
  });

  test(`at ${viewport.width} px a keyboard’s focus is never covered, and the widgets come back`, async ({
    page,
  }) => {
    await page.setViewportSize(viewport);
    await page.goto(school.url('br', `/pt-br${COURSE}`));
    await expectAccessible(page);
    for (const key of [...Array(40).fill('Tab'), ...Array(20).fill('Shift+Tab')]) {
      await page.keyboard.press(key);
      await expectNoOverlap(page, key);
    }
    await page.locator('.whatsapp').focus();
    await expect(page.locator('.whatsapp')).toHaveCSS('opacity', '1');

    await page.getByRole('button', { name: 'Recusar' }).click();
    await page.goto(school.url('br', '/pt-br/blog'));
    await expect(page.locator('.consent-banner')).toBeHidden();
    await expect(page.locator('.whatsapp')).toHaveCSS('opacity', '1');
    await page.locator('[data-support]').click();
    await expect(page.getByRole('dialog').getByLabel('E-mail')).toBeVisible();
  });
}
