import { join, openScreen, press } from '../support/back-office.ts';
import { expect, expectAccessible, fillLead, tabTo, test, uniqueEmail } from '../support/browser.ts';
import { keptMail } from '../support/mailbox.ts';
import { createSmallSchool } from '../support/small-school.ts';

const HOUR = 3_600_000;
const SQL = 110;

async function checkOut(page, email) {
  await fillLead(page.getByRole('dialog'), { email, phone: '21987650001' });
  await page
    .getByRole('dialog')
    .getByRole('button', { name: /^Pagar R\$\s178,80/ })
    .click();
}

test('a manager words the abandoned checkout’s mail, whose links restore the basket and unsubscribe', async ({
  page,
  browser,
  expectedNoise,
}) => {
  test.slow();
  // The test's own tools try to run in the mail's frame.
  expectedNoise.push(/Blocked script execution in 'about:srcdoc'/);
  await using school = await createSmallSchool();
  await school.publish('br');
  await school.snapshot('mx');
  // 10:00 in São Paulo, on the last day that had one.
  let ahead = -((Date.now() - 13 * HOUR) % (24 * HOUR));
  const { services } = await school.start({ now: () => new Date(Date.now() + ahead) });
  await school.admin('br', '/promo-codes', { json: { code: 'VOLTA90', percent: 90 } });

  await join(page, 'manager', school);
  await openScreen(page, 'E-mails automáticos');
  const toggle = page.getByRole('switch', { name: 'Carrinho abandonado' });
  await tabTo(toggle);
  await page.keyboard.press('Space');
  await expect(toggle).toBeChecked();
  await expectAccessible(page);
  await page.getByRole('link', { name: 'Ver e editar: Carrinho abandonado' }).press('Enter');
  await expect(page.getByRole('heading', { level: 1, name: 'Carrinho abandonado' })).toBeFocused();
  const preview = page.frameLocator('iframe');
  await expect(preview.getByText('Olá, Ana!')).toBeVisible();
  await page.getByLabel('Assunto').fill('Volte, {apelido}');
  await expect(page.getByText('{apelido} não é um dado deste e-mail')).toBeVisible();
  await page.getByLabel('Assunto').fill('Volte, ');
  await press(page, '{nome}');
  await expect(preview.getByRole('heading')).toHaveText('Volte, Ana');
  await test.step('what is typed outlasts a change of country and of language', async () => {
    await press(page, 'Espanhol');
    await page.getByLabel('Assunto').fill('Vuelve');
    await page.getByLabel('País').selectOption('mx');
    await expect(page.getByLabel('Assunto')).toHaveValue('Vuelve');
    await page.getByLabel('País').selectOption('br');
    await press(page, 'Menu');
    await page.getByLabel('Idioma', { exact: true }).selectOption('es-mx');
    await expect(page.getByLabel('Asunto')).toHaveValue('Vuelve');
    await page.getByLabel('Idioma', { exact: true }).selectOption('pt-br');
    await press(page, 'Menu');
    await press(page, 'Português');
    await expect(page.getByLabel('Assunto')).toHaveValue('Volte, {nome}');
  });
  await press(page, 'Salvar');
  await expect(page.getByRole('status')).toContainText('Salvo');
  await press(page, 'Enviar um teste para mim');
  await expect(page.getByRole('status')).toContainText('o teste ficou guardado');
  await expectAccessible(page);

  const phone = await (await browser.newContext()).newPage();
  const { slug } = (await services.content.of('br')).courses.find(({ id }) => id === SQL);
  await phone.goto(school.url('br', `/pt-br/course-page/${slug}?comprar&cupom=VOLTA90`));
  const email = uniqueEmail();
  await checkOut(phone, email);
  await expect(phone.getByRole('heading', { name: 'Pagamento de teste' })).toBeVisible();

  ahead += 2.5 * HOUR;
  for (const job of ['expire-orders', 'follow-ups']) await services.jobs.run(job);
  await expect.poll(() => keptMail(services.workspace, email)).toHaveLength(1);
  const [{ subject, text }] = await keptMail(services.workspace, email);
  const [restore, unsubscribe] = text.match(/http\S+/g);
  expect(subject).toBe('Volte, Ana');

  const laptop = await (await browser.newContext()).newPage();
  await laptop.goto(restore);
  const basket = laptop.getByRole('dialog');
  await expect(basket).toContainText('SQL para análise de dados');
  await expect(basket.locator('[name=email]')).toHaveValue('');
  await checkOut(laptop, email);
  await press(laptop, 'Aprovar');
  await laptop.waitForURL(/success/);

  // The Spanish subject is still unsaved.
  const questions = [];
  page.on('dialog', (dialog) => questions.push(dialog.message()) && dialog.accept());
  await page.getByRole('main').getByRole('link', { name: 'E-mails automáticos' }).click();
  await expect(page.getByRole('listitem').first()).toContainText(
    /Enviados1Pedidos pagos1RecuperadoR\$\s178,80/,
  );

  expect(questions).toEqual([expect.stringContaining('não salvas')]);

  await openScreen(page, 'Resumo');
  await expect(page.getByText(/recuperaram R\$\s178,80/)).toBeVisible();

  await page.goto(unsubscribe);
  await expectAccessible(page);
  const plain = await (await browser.newContext({ javaScriptEnabled: false })).newPage();
  await plain.goto(unsubscribe);
  await press(plain, 'Parar de receber');
  await expect(plain.getByRole('heading')).toContainText('não receberá mais');
  await press(plain, 'Foi engano, quero receber');
  await expect(plain.getByRole('heading')).toContainText('voltará a receber');
});
