import { expect, fillLead, hydratedForm, test, uniqueEmail } from '../support/browser.ts';
import { sample, sampleWorkspace } from '../support/sample-site.ts';

const phone = '21987650001';
const submit = (form) => form.locator('[type=submit]').click();

test("a company's lead keeps its company, comment and form", async ({ page }) => {
  const email = uniqueEmail();
  await page.goto(sample.url('br', '/pt-br/para-empresas/corporate-education'));
  const form = await hydratedForm(page);
  await fillLead(form, { email, phone });
  await form.getByLabel('Empresa').fill('Pão & Cia');
  await form.getByLabel('Mensagem').fill('Somos 20.\nQueremos SQL.');
  await submit(form);

  await expect(page.getByRole('dialog')).toContainText('Pedido de proposta recebido!');
  expect(await sample.leadsOf(email)).toMatchObject([
    { form: 'corporate-education', company: 'Pão & Cia', comment: 'Somos 20.\nQueremos SQL.' },
  ]);
});

for (const [javaScriptEnabled, path, lead] of [
  [true, '/pt-br/analista-de-dados-landing', { form: 'data-landing', courseId: 108 }],
  [false, '/pt-br/ilustracao-landing', { form: 'illustration-landing', courseId: 127 }],
]) {
  test.describe(`with scripts ${javaScriptEnabled ? 'on' : 'off'}`, () => {
    test.use({ javaScriptEnabled });

    test("a landing's lead ends on its own thank-you page", async ({ page }) => {
      const email = uniqueEmail();
      await page.goto(sample.url('br', path));
      const form = javaScriptEnabled ? await hydratedForm(page) : page.locator('form[data-tracked]');
      await fillLead(form, { email, phone });
      await submit(form);

      await expect(page).toHaveURL(sample.url('br', `${path}/thankyou`));
      expect(await sample.leadsOf(email)).toMatchObject([lead]);
    });
  });
}

test.describe('a form refused without scripts', () => {
  test.use({ javaScriptEnabled: false });

  async function sendWithShortPhone(page, path, extras = {}) {
    await page.goto(sample.url('br', path));
    const form = page.locator('main form[data-tracked]');
    await fillLead(form, { email: uniqueEmail(), phone: '219' });
    for (const [name, value] of Object.entries(extras)) await form.locator(`[name=${name}]`).fill(value);
    await submit(form);
    await expect(form.locator('[name=phone]')).toHaveAttribute('aria-invalid', 'true');
    return form;
  }

  test('comes back with its company and comment as typed', async ({ page, expectedNoise }) => {
    expectedNoise.push(/status of 422/);
    const extras = { company: 'Pão & "Cia"', comment: 'P&D &amp; </textarea><h1>dados</h1>\nSegunda linha' };
    const form = await sendWithShortPhone(page, '/pt-br/para-empresas/challenges', extras);
    const email = await form.locator('[name=email]').inputValue();
    await expect(form.getByLabel('Mensagem')).toHaveValue(extras.comment);

    await form.locator('[name=phone]').fill(phone);
    await submit(form);
    await expect(page).toHaveURL(sample.url('br', '/pt-br/thank-you'));
    expect(await sample.leadsOf(email)).toMatchObject([{ form: 'challenges', ...extras }]);
  });

  test('gains no field that it did not have', async ({ page, expectedNoise }) => {
    expectedNoise.push(/status of 422/);
    const form = await sendWithShortPhone(page, '/pt-br/about-us');
    await expect(form.getByText(/Empresa|Mensagem/)).toHaveCount(0);
  });
});

test('a country without the landing thanks on its common page', async () => {
  const { headers } = await sample.send('mx', '/api/leads', {
    headers: { accept: 'text/html' },
    form: { name: 'Ana', email: uniqueEmail(), phone: '5512345678', consent: 'on', form: 'data-landing' },
  });
  expect(headers.location).toBe('/thank-you');
});

test('the job board and the tabs lead on', async ({ page }) => {
  await page.goto(sample.url('br', '/pt-br/career-center-students'));
  await page.getByRole('navigation', { name: 'Nesta seção' }).getByRole('link', { name: 'Vagas' }).click();
  const { jobBoardUrl } = sampleWorkspace.countries.br;
  await expect(page.getByRole('link', { name: 'Abrir o mural' })).toHaveAttribute('href', jobBoardUrl);
});

test("the UI kit's dialog and sheet open", async ({ page }) => {
  await page.setViewportSize({ width: 360, height: 740 });
  await page.goto(sample.url('mx', '/ui-kit1'));
  await page.getByRole('button', { name: 'Abrir el diálogo' }).click();
  await expect(page.getByRole('dialog', { name: 'Diálogo' })).toBeVisible();
  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: 'Abrir el panel' }).click();
  await expect(page.locator('#sample-sheet')).toBeVisible();
});
