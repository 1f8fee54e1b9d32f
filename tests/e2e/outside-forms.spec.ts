/** A Mexico whose leads, support, events and billing belong to outside services. */
import { text } from 'node:stream/consumers';
import { expect, fillLead, hydratedForm, test } from '../support/browser.ts';
import { add, checkOut, openBasket } from '../support/buying.ts';
import { mockService } from '../support/http.ts';
import { createSchool } from '../support/school.ts';

test.describe.configure({ mode: 'default' });

const TOTALS = { subtotal: 200_000, discount: 76_600, total: 123_400 };
const LINE = { id: 108, name: 'Analista de datos', listPrice: 200_000, price: 123_400, total: 123_400 };
const PRICED = { ...TOTALS, currency: 'MXN', lines: [{ ...LINE, includes: [] }] };

let school;
let outside;
const posts = new Map();

function answers() {
  const payUrl = `${outside.origin}/checkout`;
  const parts = [{ number: 1, amount: TOTALS.total, status: 'expected', payUrl }];
  const json = (data) => JSON.stringify({ data });
  return {
    '/trace': 'h=example\nip=203.0.113.7\n',
    '/widget.js': 'document.title = "Widget"',
    '/billing/shopping-cart': json({
      ...PRICED,
      unavailable: [],
      promo: null,
      sale: { slug: 'any', name: 'Any' },
    }),
    '/billing/orders': json({ id: 'theirs', total: TOTALS.total, payUrl }),
    '/billing/offer/detail-with-links?id=theirs': json({
      ...{ id: 'theirs', number: 'A-1', kind: 'link', status: 'open', parts },
      ...PRICED,
    }),
  };
}

test.beforeAll(async () => {
  test.setTimeout(180_000);
  outside = await mockService(async (request, response) => {
    if (request.method === 'POST') posts.set(request.url, await text(request));
    response.writeHead(request.url === '/down' ? 500 : 200, {
      'access-control-allow-origin': '*',
      'access-control-allow-headers': '*',
      'content-type': request.url === '/checkout' ? 'text/html' : 'text/javascript',
    });
    response.end(answers()[request.url]);
  });
  school = await createSchool();
  school.set('mx.yaml', {
    feedbackUrl: `${outside.origin}/lead`,
    ipLookups: [`${outside.origin}/down`, `${outside.origin}/trace`],
    supportScript: `${outside.origin}/widget.js`,
    webinarsUrl: `${outside.origin}/events`,
    paymentStrip: 'old',
    api: { billing: `${outside.origin}/billing/` },
  });
  await school.publish('mx');
  await school.start();
});
test.afterAll(() => Promise.all([school, outside].map((each) => each[Symbol.asyncDispose]())));

test('a form can post straight to an outside service, and support can be an outside widget', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 500/);
  await page.goto(school.url('mx', '/?utm_source=tv'));
  await page.getByRole('link', { name: 'Soporte' }).click();
  await expect(page).toHaveTitle('Widget');

  await fillLead(await hydratedForm(page), { email: 'ana@example.com', phone: '5512345678' });
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(Object.fromEntries(new URLSearchParams(posts.get('/lead')))).toMatchObject({
    email: 'ana@example.com',
    source_id: '10003',
    ClientIP: '203.0.113.7',
    utm_source: 'tv',
    utm_term: 'not_set',
  });
});

test('the menus lead to the outside events, and the card brands have the old look', async ({ page }) => {
  await page.goto(school.url('mx'));
  for (const menu of ['header > nav', 'footer']) {
    await expect(page.locator(`${menu} a[href="${outside.origin}/events"]`)).toHaveCount(1);
    await expect(page.locator(`${menu} a[href="/webinars"]`)).toHaveCount(0);
  }
  const brand = page
    .locator('main')
    .getByRole('list', { name: 'Formas de pago' })
    .getByRole('listitem')
    .first();
  await expect(brand).toHaveCSS('border-top-width', '0px');
});

test('an outside billing service prices the basket and takes the order', async ({ page }) => {
  await page.goto(school.url('mx', '/sale'));
  await add(page, LINE.name);
  await expect((await openBasket(page)).locator('dd').last()).toHaveText('$1,234');
  const email = await checkOut(page, '5512345678');

  await expect(page).toHaveURL(`${outside.origin}/checkout`);
  expect(JSON.parse(posts.get('/billing/orders'))).toMatchObject({
    email,
    items: [LINE.id],
    expectedTotal: TOTALS.total,
  });
});

test('its orders’ offer and payment link pages lead to its own checkout', async ({ page }) => {
  for (const path of ['/offers/theirs', '/payment/generate?order=theirs']) {
    await page.goto(school.url('mx', path));
    await expect(page.locator('main a[href$="/checkout"]')).toHaveAttribute(
      'href',
      `${outside.origin}/checkout`,
    );
  }
});
