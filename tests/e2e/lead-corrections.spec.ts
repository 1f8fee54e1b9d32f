import { expect, fillLead, hydratedForm, test, uniqueEmail } from '../support/browser.ts';
import { newLead } from '../support/leads.ts';
import { sample } from '../support/sample-site.ts';

async function sendWithTypo(page, beforeSending) {
  const [wrong, right] = [uniqueEmail(), uniqueEmail()];
  await page.goto(sample.url('br', '/pt-br'));
  const form = await hydratedForm(page);
  await fillLead(form, { email: wrong, phone: '21987650001' });
  await beforeSending();
  await form.locator('[type=submit]').click();
  await expect(form.getByRole('alert')).toBeVisible();
  return { form, wrong, right };
}

const counts = (...emails) => Promise.all(emails.map(async (email) => (await sample.leadsOf(email)).length));

test('a lead corrected offline replaces the first, and someone else’s does not', async ({
  page,
  context,
  expectedNoise,
}) => {
  expectedNoise.push(/ERR_INTERNET_DISCONNECTED/);
  const { form, wrong, right } = await sendWithTypo(page, () => context.setOffline(true));
  const other = uniqueEmail();
  for (const lead of [
    { email: right, phone: '21987650001' },
    { name: 'Caio', email: other, phone: '21987650002' },
  ]) {
    await fillLead(form, lead);
    await form.locator('[type=submit]').click();
    await expect(form.getByRole('alert')).toContainText('Sem conexão');
  }
  await context.setOffline(false);
  await expect.poll(() => counts(wrong, right, other)).toEqual([0, 1, 1]);
});

test('a lead that arrived unseen is replaced by its correction, after a reload too', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 502/);
  const fail = () => page.route('**/api/leads', (route) => route.fulfill({ status: 502 }), { times: 1 });
  const { form, wrong, right } = await sendWithTypo(page, fail);
  await page.reload();
  await expect.poll(() => counts(wrong)).toEqual([1]);

  await hydratedForm(page);
  await expect(form.getByLabel('E-mail')).toHaveValue(wrong);
  await form.getByLabel('E-mail').fill(right);
  await page.keyboard.press('Enter');
  await expect(page.getByRole('dialog')).toBeVisible();
  expect(await counts(wrong, right)).toEqual([0, 1]);
});

test('a lead left on the device with no revision still goes', async ({ page }) => {
  const lead = { action: '/api/leads', fields: newLead(), key: uniqueEmail(), at: Date.now() };
  await page.addInitScript(
    (kept) => localStorage.setItem('vereda:unsent-leads', kept),
    JSON.stringify([lead]),
  );
  await page.goto(sample.url('mx'));
  await expect.poll(() => counts(lead.fields.email)).toEqual([1]);
});

test('a consultant request keeps the course of the card that it came from', async ({ page }) => {
  await page.goto(sample.url('mx', '/sale/beca-tecnologia'));
  const link = page.locator('.card').nth(1).getByRole('link', { name: 'Hablar con un asesor' });
  const courseId = Number(await link.getAttribute('data-course'));
  await link.click();
  await expect(page.locator('#lead')).toContainText(await page.locator('.card h3').nth(1).innerText());
  const email = uniqueEmail();
  await fillLead(await hydratedForm(page), { email, phone: '5512345678' });
  await page.keyboard.press('Enter');
  await expect.poll(() => sample.leadsOf(email)).toMatchObject([{ form: 'sale', courseId }]);
});
