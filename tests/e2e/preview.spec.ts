import { join, press, topDialog } from '../support/back-office.ts';
import { expect, expectAccessible, fillLead, hydratedForm, test, uniqueEmail } from '../support/browser.ts';
import { sample } from '../support/sample-site.ts';

const [COURSE, SALE] = ['content/courses/devops', 'content/sales/previa'];

test.describe.configure({ mode: 'default', lock: 'drafts' });
test.afterEach(async () => {
  for (const entry of [COURSE, SALE]) await sample.admin('br', `/${entry}/draft`, { method: 'DELETE' });
});

/** The frame in sight. The next draft loads behind it. */
const pageIn = (page) => page.frameLocator('iframe:not([inert])');
const inFrame = (page, run) => pageIn(page).locator('html').evaluate(run);

test('the pane follows each saved draft in its place, and its link can be shared and sells nothing', async ({
  page,
  browser,
}) => {
  await join(page, 'editor');
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(sample.url('br', `/admin#${COURSE}`));
  const [pane, frame] = [page.getByRole('region', { name: 'Prévia' }), pageIn(page)];
  await expect(frame.getByRole('heading', { level: 1 })).toContainText('DevOps', { timeout: 30_000 });
  await expectAccessible(page);

  await inFrame(page, () => new Promise((done) => (addEventListener('scroll', done), scrollTo(0, 1500))));
  await page
    .getByRole('textbox', { name: /^Nome \((Português|Brasil)/i })
    .first()
    .fill('DevOps em prévia');
  await expect(frame.getByRole('heading', { level: 1 })).toHaveText('DevOps em prévia');
  expect(await inFrame(page, () => [innerWidth, Math.round(scrollY)])).toEqual([360, 1500]);
  // With no origin, it has no way to the member's login or to a visitor's basket.
  expect(await inFrame(page, () => origin)).toBe('null');

  // A link in it leads to another page of the preview, which stays through the next save.
  await frame.locator('footer a[href$="/pt-br/about-us"]').first().press('Enter');
  await expect
    .poll(() => inFrame(page, () => location.pathname).catch(String))
    .toMatch(/^\/preview\/.+\/about-us$/);
  await inFrame(page, () => (document.body.id = 'old'));
  await page.getByRole('textbox', { name: /^Resumo \(Português/i }).fill('Outro resumo.');
  await expect(frame.locator('#old')).toHaveCount(0);
  expect(await inFrame(page, () => location.pathname)).toMatch(/about-us$/);

  await press(pane, 'Computador');
  await expect.poll(() => inFrame(page, () => innerWidth)).toBe(1280);
  await inFrame(page, () => scrollTo(0, 0));
  await pane.getByLabel('País').selectOption('mx');
  await expect(frame.getByRole('complementary', { name: 'Vista previa' })).toContainText('México');
  await pane.getByLabel('País').selectOption('br');

  await press(pane, 'Compartilhar');
  await press(topDialog(page), 'Criar link');
  const link = await topDialog(page).getByRole('textbox').inputValue();
  await expect(topDialog(page)).toContainText('Expira em');
  await expectAccessible(page);

  const visitor = await (await browser.newContext({ viewport: { width: 360, height: 740 } })).newPage();
  const [requests, errors] = [[], []];
  visitor.on('request', (request) => requests.push(request.url()));
  visitor.on('console', (message) => message.type() === 'error' && errors.push(message.text()));
  visitor.on('pageerror', (error) => errors.push(String(error)));
  await visitor.goto(link);
  await expect(visitor.getByRole('heading', { level: 1 })).toHaveText('DevOps em prévia');
  await expectAccessible(visitor);
  const notice = visitor.getByRole('dialog', { name: 'Isto é só uma prévia' });
  await visitor.locator('[data-basket=add]:visible').first().click();
  await press(notice, 'Entendi');
  const [form, email] = [await hydratedForm(visitor), uniqueEmail()];
  await fillLead(form, { email, phone: '11987654321' });
  await form.locator('[type=submit]').click();
  await press(notice, 'Entendi');
  expect(await sample.leadsOf(email)).toEqual([]);

  await visitor.getByRole('contentinfo').locator('a[href$="/pt-br/cursos"]').first().click();
  await visitor.getByRole('searchbox').first().fill('prévia');
  await expect(visitor.locator('course-catalogue .card h3')).toHaveText(['DevOps em prévia']);
  expect(requests.filter((address) => !address.startsWith(link))).toEqual([]);
  expect(errors).toEqual([]);
  expect(await visitor.context().storageState()).toEqual({ cookies: [], origins: [] });

  await topDialog(page)
    .getByRole('button', { name: /^Desativar link/ })
    .click();
  await press(topDialog(page), 'Desativar link');
  await expect(topDialog(page).getByRole('textbox')).toHaveCount(0);
  await expect(page.getByRole('dialog')).toHaveCount(1);
  await visitor.reload();
  await expect(visitor.getByRole('heading')).toHaveText('Este link não funciona mais');
  await visitor.context().close();
});

test('on a phone, a sale that has not begun is seen at its start, with its countdown', async ({ page }) => {
  const words = { name: 'Semana de 2031', slug: 'semana-2031', summary: 'Só por três dias.' };
  const br = {
    id: '9001',
    ...words,
    discount: '50',
    startDate: '05/03/2031 19:00',
    endDate: '08/03/2031 20:00',
  };
  await sample.admin('br', `/${SALE}/draft`, { method: 'PUT', json: { base: {}, versions: { br } } });
  await join(page, 'editor');
  await page.goto(sample.url('br', `/admin#${SALE}`));
  await press(page, 'Prévia');
  await expect(topDialog(page)).toContainText('Não está no ar nesta data');

  await press(page, 'Ver no início');
  await expect(page.getByLabel('Data e hora')).toHaveValue('2031-03-05T19:00');
  await expect(pageIn(page).getByRole('heading', { level: 1 })).toHaveText('Semana de 2031');
  await pageIn(page).getByRole('timer').first().click();
  await expect(pageIn(page).getByRole('timer').first()).toContainText(/3\D+00\D+59/);
  await expectAccessible(page);
});
