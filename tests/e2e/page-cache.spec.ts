/** Back shows the page that was left, from the browser's memory, and brings it up to date. */
import { readSnapshot } from '#src/content/store.ts';
import { eventStateAt } from '#src/domain/event-status.ts';
import { expect, fillLead, hydratedForm, test, uniqueEmail } from '../support/browser.ts';
import { add, basketCount, card, checkOut, openBasket } from '../support/buying.ts';
import { chatOf } from '../support/chat.ts';
import { sample, sampleWorkspace } from '../support/sample-site.ts';

test.use({
  viewport: { width: 1280, height: 800 },
  launchOptions: {
    executablePath: process.env.CHROMIUM_PATH,
    ignoreDefaultArgs: ['--disable-back-forward-cache'],
  },
});

const at = (path = '') => sample.url('br', `/pt-br${path}`);

/** Does something on another page, and goes Back to the very document that was left. */
async function leaveAndReturn(page, elsewhere = () => page.goto(at('/about-us'))) {
  await page.evaluate(() => {
    delete window.wasRestored;
    addEventListener('pageshow', ({ persisted }) => (window.wasRestored = persisted));
  });
  await elsewhere();
  // Not `goBack`, which waits for a load.
  await page.evaluate(() => void setTimeout(() => history.back()));
  const outcome = () =>
    window.wasRestored ?? JSON.stringify(performance.getEntriesByType('navigation')[0].notRestoredReasons);
  await expect.poll(() => page.evaluate(outcome).catch(String)).toBe(true);
}

test('the home page keeps what was typed, and a form that was sent stays sent', async ({ page }) => {
  await page.goto(at());
  const form = await hydratedForm(page);
  const email = uniqueEmail();
  await fillLead(form, { email, phone: '21987650001' });
  await leaveAndReturn(page);
  await form.locator('[type=submit]').click();
  await expect(page.getByRole('dialog')).toBeVisible();

  await leaveAndReturn(page);
  await expect(page.getByRole('dialog')).toBeHidden();
  await expect(form.getByLabel('Nome')).toBeEmpty();
  await expect(page.locator('.page-spinner')).toBeHidden();
  expect(await sample.leadsOf(email)).toHaveLength(1);
});

test('the catalogue keeps its search, and counts a course that was added since', async ({ page }) => {
  await page.goto(at('/cursos'));
  await page.getByRole('searchbox', { name: 'Buscar cursos' }).fill('analista de dados');
  await expect(page).toHaveURL(/q=analista/);
  await leaveAndReturn(page, async () => {
    await page.goto(at('/course-page/analista-de-dados'));
    await page.getByRole('button', { name: /^Adicionar ao carrinho/ }).click();
    await expect(basketCount(page)).toHaveText('1');
  });
  await expect(basketCount(page)).toHaveText('1');
  await expect(page.getByRole('searchbox', { name: 'Buscar cursos' })).toHaveValue('analista de dados');
});

test('a sale’s countdown runs on, and its card follows the basket', async ({ page }) => {
  await page.goto(at('/sale'));
  const timer = page.getByRole('timer');
  await timer.scrollIntoViewIfNeeded();
  await expect(timer).not.toContainText('––');
  await add(page, 'Analista de dados');
  await leaveAndReturn(page, async () => {
    await page.goto(at('/about-us'));
    await (await openBasket(page)).getByRole('button', { name: 'Remover Analista de dados' }).click();
  });
  await expect(card(page, 'Analista de dados').locator('basket-button')).not.toHaveAttribute('data-added');
  await expect(timer).not.toHaveText(await timer.textContent());
});

test('from the payment page, a course has its checkout open and ready to be sent again', async ({ page }) => {
  await page.goto(at('/course-page/analista-de-dados'));
  await page.getByRole('button', { name: /^Adicionar ao carrinho/ }).click();
  const dialog = await openBasket(page);
  const email = uniqueEmail();
  await leaveAndReturn(page, async () => {
    await checkOut(page, '21987650001', email);
    await page.waitForURL(/sandbox/);
  });
  await expect(dialog.locator('[name=email]')).toHaveValue(email);
  await dialog.getByRole('button', { name: /^Pagar/ }).click();
  await page.waitForURL(/sandbox/);
});

test('a log-in on a later page shows, and a log-out leaves nothing of the user', async ({
  page,
  context,
}) => {
  const json = { name: 'Bia Prado', email: uniqueEmail(), password: 'uma senha bem longa' };
  const { access_token } = (await sample.send('br', '/api/lms/auth/register', { json })).json();
  const account = page.locator('header > [data-account]');
  await page.goto(at());
  await leaveAndReturn(page, async () => {
    await page.goto(at('/about-us'));
    await context.addCookies([{ name: 'a_token', value: access_token, url: sample.url('br') }]);
  });
  await expect(account.locator('[data-name]')).toHaveText('Bia Prado');

  await (await hydratedForm(page)).getByLabel('E-mail').fill(json.email);
  await leaveAndReturn(page, async () => {
    await page.goto(at('/about-us'));
    await account.getByRole('button').click();
    await expect.poll(() => page.evaluate(() => document.cookie)).not.toMatch(/\ba_/);
  });
  await expect(page.locator('#lead').getByLabel('E-mail')).toBeEmpty();
  await expect(page.locator('html')).not.toHaveAttribute('data-signed-in');
});

test('a live event’s chat brings what was said meanwhile, and goes on', async ({ page }) => {
  const { events } = await readSnapshot(sampleWorkspace.paths.snapshot('br'));
  const { slug } = events.find(({ topics }) => eventStateAt(topics, Date.now()).phase === 'live');
  const [room, missed, later] = [chatOf(sample, slug), crypto.randomUUID(), crypto.randomUUID()];
  await page.goto(at(`/webinars/${slug}`));
  const chat = page.getByRole('region', { name: 'Chat' });
  await chat.scrollIntoViewIfNeeded();
  await expect(chat).toContainText('assistindo');

  await leaveAndReturn(page, async () => {
    await page.goto(at('/about-us'));
    await room.announce(missed);
  });
  await expect(chat.getByRole('log').getByText(missed)).toHaveCount(1);
  await room.announce(later);
  await expect(chat.getByRole('log')).toContainText(later);
});
