/** A course's page up to its waiting list, and a form with its own questions, on a school whose clock the tests move. */
import { join as joinStaff, openScreen, press } from '../support/back-office.ts';
import { expect, expectAccessible, fillLead, hydratedForm, test, uniqueEmail } from '../support/browser.ts';
import { BUDGETS, expectFirstViewWithinBudgets, recordTransfers, scriptBytes } from '../support/budgets.ts';
import { basketCount, card } from '../support/buying.ts';
import { GUIDE_PAGE } from '../support/form-page.ts';
import { keptMail } from '../support/mailbox.ts';
import { createSchool } from '../support/school.ts';

test.describe.configure({ mode: 'default', timeout: 120_000 });

const DAY = 86_400_000;
const COURSE = 139;
const clock = { ahead: 0 };
let school, courses, coursePath, courseName;
const at = (path) => school.url('br', path);
const bar = (page) => page.locator('.enrol-bar');
const leadOf = async (email) => (await school.admin('br', `/leads?search=${email}`)).json().data[0];

test.beforeAll(async () => {
  test.setTimeout(240_000);
  school = await createSchool({}, ['br']);
  // It brings the cookie question.
  school.set('br.yaml', { webVitals: true, whatsappDelaySeconds: 0 });
  school.write('content/pages/guide.yaml', GUIDE_PAGE);
  school.set('content/courses/lettering/course.yaml', {
    blocks: [
      { type: 'offer' },
      { type: 'faq', items: [{ title: 'Preciso de tablet?', text: 'Não: papel e caneta bastam.' }] },
      { type: 'form', title: 'Tire uma dúvida', questions: [{ label: 'Sua dúvida', answer: 'longText' }] },
    ],
  });
  await school.publish('br');
  const { services } = await school.start({ now: () => new Date(Date.now() + clock.ahead) });
  ({ courses } = await services.content.of('br'));
  const { slug, name } = courses.find(({ id }) => id === COURSE);
  [coursePath, courseName] = [`/pt-br/course-page/${slug}`, name];
  await school.admin('br', '/promo-codes', { json: { code: 'VOLTA90', percent: 90 } });
});
test.beforeEach(() => void (clock.ahead = 0));
test.afterAll(() => school[Symbol.asyncDispose]());

/** Whether a tap anywhere along its middle would reach it. */
const isUncovered = (control) =>
  control.evaluate((element) => {
    const { left, width, top, height } = element.getBoundingClientRect();
    const reached = (share) => document.elementFromPoint(left + width * share, top + height / 2);
    return [0.1, 0.5, 0.9].every((share) => element.contains(reached(share)));
  });

test('on a phone the price and its button stay in reach, under nothing and over nothing that has the focus', async ({
  page,
}) => {
  await expectFirstViewWithinBudgets(page, at(coursePath));
  const buy = bar(page).getByRole('button', { name: 'Comprar agora' });
  await expect(page.locator('.consent-banner')).toBeVisible();
  expect(await isUncovered(buy)).toBe(true);
  await expect(page.getByText(/^Próxima turma: /).filter({ visible: true })).toHaveCount(1);
  await expectAccessible(page);

  await page.locator('.consent-banner button').first().click();
  for (const control of await page
    .locator(':is(main, footer) :is(summary, .chip, .field, nav a)')
    .filter({ visible: true })
    .all()) {
    await control.focus();
    const [own, bars] = [await control.boundingBox(), await bar(page).boundingBox()];
    expect(own.y + own.height <= bars.y || own.y >= bars.y + bars.height).toBe(true);
  }

  await page.evaluate(() => (document.activeElement.blur(), scrollTo(0, 1500)));
  await expect(page.locator('.whatsapp')).toBeInViewport();
  expect(await isUncovered(buy)).toBe(true);
  await buy.click();
  await expect(page.getByRole('dialog').getByRole('button', { name: /^Pagar/ })).toBeVisible();
});

test('staff copy a link, which opens the checkout with its course, code and campaign', async ({ page }) => {
  await joinStaff(page, 'administrator', school);
  await page.goto(at('/admin#/content/courses/product-manager'));
  await press(page, 'Link de compra');
  await page.getByLabel('Cupom (opcional)').fill('volta90');
  const link = await page.getByRole('dialog').getByLabel('Brasil').inputValue();
  await page.keyboard.press('Escape');
  await openScreen(page, 'Cupons');
  await press(page, 'Link de compra: VOLTA90');
  await page.getByRole('dialog').getByLabel('Curso').selectOption({ label: courseName });
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(link);
  await expectAccessible(page);

  const checkout = page.getByRole('dialog');
  for (const address of [link, `${link}&utm_campaign=volta`]) {
    await page.goto(address);
    await expect(checkout.getByRole('button', { name: /^Pagar R\$\s634,80/ })).toBeVisible();
    await expect(basketCount(page)).toHaveText('1');
  }
  await expect(page).toHaveURL(at(`${coursePath}?utm_campaign=volta`));
  await expectAccessible(page);
  const email = uniqueEmail();
  await fillLead(checkout, { email, phone: '21987650001' });
  await checkout.locator('[type=submit]').click();
  await expect(page.getByRole('button', { name: 'Aprovar' })).toBeVisible();
  expect(await leadOf(email)).toMatchObject({ campaign: 'volta', tracking: { promo_code: 'VOLTA90' } });
  await page.goBack();
  await expect(basketCount(page)).toHaveText('1');

  await page.goto(at(`${coursePath}?comprar&cupom=${'errado'.repeat(20)}`));
  await expect(checkout.getByRole('status').filter({ hasText: /cupom/i })).toBeVisible();
  await expect(checkout.getByRole('button', { name: /^Pagar/ })).toBeVisible();
});

test('at its date enrolment closes, on a page that nobody published again', async ({ page }) => {
  await page.goto(at(`${coursePath}?comprar`));
  await expect(basketCount(page)).toHaveText('1');
  clock.ahead = 120 * DAY;
  await page.goto(at(`${coursePath}?comprar&cupom=VOLTA90`));
  await expect(page.getByRole('heading', { name: 'Entre na lista de espera' })).toBeInViewport();
  await expect(page.locator('basket-button').filter({ visible: true })).toHaveCount(0);
  await page.locator('.consent-banner button').first().click();
  const form = await hydratedForm(page);
  await fillLead(form, { email: uniqueEmail(), phone: '21987650001' });
  await form.locator('[type=submit]').click();
  await expect(page.getByRole('heading', { name: 'Você está na lista de espera' })).toBeVisible();
  await page.keyboard.press('Escape');
  await expectAccessible(page);

  await page.locator('header [data-basket=open]').click();
  await expect(page.getByRole('dialog')).toContainText('foram encerradas, e o curso saiu do seu carrinho');
  await page.goto(at(`/pt-br/cursos?q=${encodeURIComponent(courseName)}`));
  await expect(card(page, courseName).getByText('Inscrições encerradas')).toBeVisible();
});

test('a course’s own blocks stand on its page, and only that page has their styles', async ({ page }) => {
  const { slug } = courses.find(({ blocks }) => blocks.length);
  await expectFirstViewWithinBudgets(page, at(`/pt-br/course-page/${slug}`));
  await expect(page.getByText('Preciso de tablet?')).toBeAttached();
  await expect(page.locator('#lead')).toHaveCount(1);
  await expectAccessible(page);
  expect(await page.content()).not.toContain('.b-hero');
  expect((await school.send('br', coursePath)).text).not.toContain('.b-form');
});

const SQL = 'SQL & <b>"bancos"</b>';

async function answer(form, { email, phone }) {
  for (const [name, value] of Object.entries({ name: 'Ana Lima', email, phone }))
    await form.locator(`[name=${name}]`).fill(value);
  await form.getByLabel('Sua cidade').fill('Recife');
  await form.getByLabel('Conte mais').fill('Primeira linha\n</textarea>');
  for (const option of ['Estudo', 'Planilhas', SQL, 'Não'])
    await form.getByLabel(option, { exact: true }).check();
  for (const box of await form.locator('[name=consent][type=checkbox]').all()) await box.check();
}

async function expectAnswered(email) {
  const values = (await leadOf(email)).answers.map(({ value }) => value);
  expect(values).toEqual(['Recife', 'Estudo', `Planilhas\n${SQL}`, 'Não', 'Primeira linha\n</textarea>']);
}

test('a form asks its own questions, mails its file, and staff read the answers', async ({ page }) => {
  const transfers = recordTransfers(page);
  await page.goto(at('/pt-br/guia'));
  const form = await hydratedForm(page);
  expect(await scriptBytes(page, await transfers())).toBeLessThanOrEqual(BUDGETS.workingForm);
  await page.locator('.consent-banner button').first().click();
  await form.getByRole('button', { name: 'Receber por e-mail' }).click();
  await expect(form.getByText('Preenchimento obrigatório')).toHaveCount(2);
  await expectAccessible(page);

  const email = uniqueEmail();
  await answer(form, { email, phone: '21987650001' });
  await page.reload();
  await hydratedForm(page);
  await expect(form.getByLabel(SQL)).toBeChecked();
  await form.locator('[type=submit]').click();
  await expect(page.getByRole('dialog')).toContainText('Guia de carreira em dados');
  await expectAnswered(email);

  const mail = async () => (await keptMail(school.workspace(), email))[0]?.text;
  await expect.poll(mail).toBeDefined();
  const [link] = /http\S+/.exec(await mail());
  expect(await page.content()).not.toContain(/(\w+)\.pdf/.exec(link)[1]);
  const saving = page.waitForEvent('download');
  await page.evaluate((address) => location.assign(address), link);
  expect((await saving).suggestedFilename()).toBe('guia-de-carreira-em-dados.pdf');

  await joinStaff(page, 'administrator', school);
  await openScreen(page, 'Leads');
  await page.getByText(email).click({ force: true });
  await expect(page.getByRole('dialog').getByText(SQL)).toBeVisible();
});

test.describe('without scripts', () => {
  test.use({ javaScriptEnabled: false });

  test('a form that is given back after a mistake keeps its answers', async ({ page, expectedNoise }) => {
    expectedNoise.push(/status of 422/);
    await page.goto(at('/pt-br/guia'));
    const [form, email] = [page.locator('main form[data-tracked]'), uniqueEmail()];
    await answer(form, { email, phone: '123' });
    await form.getByLabel('Sua cidade').fill(' ');
    await form.locator('[type=submit]').click();
    await expect(form.getByLabel('Sua cidade')).toHaveAccessibleDescription('Preenchimento obrigatório');
    await expect(form.getByLabel(SQL)).toBeChecked();

    await form.getByLabel('Sua cidade').fill('Recife');
    await form.locator('[name=phone]').fill('21987650001');
    await form.locator('[type=submit]').click();
    await expect(page).toHaveURL(/thank-you/);
    await expectAnswered(email);
  });

  test('the bar leads to the form, which is the waiting list once enrolment has closed', async ({ page }) => {
    await page.goto(at(coursePath));
    await expect(bar(page).getByRole('link', { name: 'Quero me inscrever' })).toBeInViewport();

    clock.ahead = 120 * DAY;
    await page.goto(at(coursePath));
    await bar(page).getByRole('link', { name: 'Avise-me quando abrir' }).click();
    const [form, email] = [page.locator('#lead form[data-tracked]'), uniqueEmail()];
    await fillLead(form, { email, phone: '21987650001' });
    await form.locator('[type=submit]').click();
    await expect(page).toHaveURL(/thank-you/);
    expect(await leadOf(email)).toMatchObject({ form: 'waiting-list', courseId: COURSE });
  });
});
