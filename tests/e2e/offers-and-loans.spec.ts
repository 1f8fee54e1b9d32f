import { join, openScreen, press, topDialog } from '../support/back-office.ts';
import { expect, expectAccessible, test, uniqueEmail } from '../support/browser.ts';
import { expectMail, staff } from '../support/buying.ts';
import { translate } from '../support/real-browsers.ts';
import { sample } from '../support/sample-site.ts';

const heading = (page) => page.locator('h1');
const partStates = (page) => page.locator('.parts li .font-semibold');

async function create(country, path, fields) {
  const email = uniqueEmail();
  return { email, ...(await staff(country, path, { name: 'Ana Lima', email, courseIds: [131], ...fields })) };
}

async function pay(page, part, button) {
  await page.getByRole('link', { name: `Pagar: ${part}` }).click();
  await page.getByRole('button', { name: button }).click();
}

test('a three-part offer is paid, with one decline on the way', async ({ page }) => {
  const { url, email } = await create('br', '/offers', { total: 55_930, parts: 3 });
  const referrers = [];
  page.on(
    'request',
    (request) => request.frame().url().includes('/offers') && referrers.push(request.headers().referer ?? ''),
  );
  await page.goto(url.replace('/pt-br', ''));
  await expect(page.locator('.parts b')).toHaveText(['R$ 186,44', 'R$ 186,43', 'R$ 186,43']);
  await expect(page.locator('dd')).toHaveText(['R$ 1.068', '−R$ 508,70', 'R$ 559,30']);

  await pay(page, 'Parte 1', 'Aprovar');
  await expect(heading(page)).toHaveText('Recebemos o seu pagamento');
  await page.getByRole('link', { name: 'Ver meus pagamentos' }).click();
  await pay(page, 'Parte 2', 'Recusar');
  await expect(page.getByRole('alert')).toContainText('cancelado ou recusado');
  await expect(partStates(page)).toHaveText(['Paga', 'Pagamento não realizado', 'A pagar']);
  await expectAccessible(page);

  await pay(page, 'Parte 2', 'Aprovar');
  await page.goto(url.replace('/offers/', '/offers-updated/'));
  await expect(page.getByRole('heading', { name: 'Pago: 2 de 3' })).toBeVisible();
  await pay(page, 'Parte 3', 'Aprovar');
  await expect(heading(page)).toHaveText('Pronto! Sua inscrição está confirmada');
  await expectMail(email, 'Seu acesso está liberado');
  await page.goto(url);
  await expect(page.getByRole('link', { name: 'Começar a estudar' })).toBeVisible();
  expect(referrers.filter((referrer) => referrer.includes('/offers'))).toEqual([]);
});

test('an unknown offer and a cancelled one say so', async ({ page, expectedNoise }) => {
  expectedNoise.push(/status of 404/);
  for (const path of ['/offers/no-such-offer', '/api/billing/orders/no-such-order/parts/1/pay']) {
    await page.goto(sample.url('mx', path));
    await expect(heading(page)).toHaveText('No encontramos los enlaces de pago');
  }

  const { id, url } = await create('mx', '/offers');
  await staff('mx', `/orders/${id}/cancel`, {});
  await page.goto(url);
  await expect(heading(page)).toHaveText('Este pedido se canceló');
});

test('a payment link is generated on a translated page, is left, fails, and then succeeds', async ({
  page,
}) => {
  const { url } = await create('mx', '/payment-links');
  const { promise: released, resolve } = Promise.withResolvers();
  await page.route('**/getPaymentLink', (route) => released.then(() => route.continue()));
  await page.goto(url);
  await expect(heading(page)).toHaveText('Estamos generando tu enlace de pago');
  await translate(page);
  resolve();
  await page.getByRole('link', { name: 'Continuar al pago' }).click();
  await page.getByRole('link', { name: 'Volver sin pagar' }).click();
  await expect(heading(page)).toHaveText('Tu pago quedó sin terminar');
  await page.getByRole('link', { name: 'Continuar al pago' }).click();
  await page.getByRole('button', { name: 'Rechazar' }).click();
  await expect(heading(page)).toHaveText('Hubo un error en el pago');
  await page.getByRole('link', { name: 'Intentar de nuevo' }).click();
  await page.getByRole('button', { name: 'Aprobar' }).click();
  await expect(heading(page)).toHaveText('¡Listo! Tu inscripción está confirmada');
});

test('staff settle an offer by hand and refund a part, seeing first what follows', async ({ page }) => {
  const { url, email } = await create('br', '/offers', { total: 90_000, parts: 3 });
  await page.goto(url);
  await pay(page, 'Parte 1', 'Aprovar');
  await expect(heading(page)).toHaveText('Recebemos o seu pagamento');

  const manager = await join(page, 'manager');
  await openScreen(page, 'Pedidos');
  await page.getByRole('button', { name: email }).click();
  const follows = () => topDialog(page).locator('.consequences');
  await press(page, 'Dar baixa manual');
  await page.getByLabel('Dar baixa em').selectOption({ label: 'Tudo o que falta' });
  await page.getByLabel('Motivo').fill('Transferência');
  await expect(follows()).toContainText(/R\$\s600 é registrado.*acesso a Lettering/);
  await press(topDialog(page), 'Dar baixa manual');

  await expect(topDialog(page)).toContainText('Acesso liberado');
  await page.getByRole('button', { name: 'Reembolsar' }).first().click();
  await page.getByLabel('Encerrar o pedido').check();
  await expect(follows()).toContainText('perde o acesso a Lettering');
  await page.getByLabel('Encerrar o pedido').uncheck();
  await expect(follows()).toContainText(/R\$\s300 de volta.*fica com R\$\s600.*mantém o acesso/);
  await expectAccessible(page);
  await press(topDialog(page), 'Reembolsar');
  await expect(topDialog(page)).toContainText(`Reembolso · Parte 1 · R$ 300 · por ${manager.email}`);

  await page.goto(url);
  await expect(partStates(page)).toHaveText(['Reembolsada', 'Paga', 'Paga']);
  await expect(page.locator('main')).toContainText(/acesso continua liberado.*ReembolsadoR\$\s300/);
});

test('a loan’s form that fails to load says so', async ({ page, expectedNoise }) => {
  expectedNoise.push(/status of 502/);
  const { url } = await create('br', '/loan-requests', { parts: 2 });
  await page.route(/\/LoanRequest\.|robots\.txt/, (route) => route.fulfill({ status: 502 }));
  await page.goto(url);
  await expect(page.getByRole('alert')).toContainText('Não conseguimos carregar o formulário');
});

test('a loan goes from its request to its last instalment', async ({ page, context, expectedNoise }) => {
  expectedNoise.push(/status of (409|422|500)/);
  const { id, url, email } = await create('br', '/loan-requests', { parts: 2 });
  const send = (on) => on.getByRole('button', { name: 'Enviar solicitação' }).click();
  const field = (label) => page.getByLabel(label, { exact: true });
  const entries = {
    ...{ fullName: 'Ana Lima', document: '12345678900', birthDate: '05031990', postalCode: '01310100' },
    ...{ email, confirmEmail: email, phone: '21987650001', address: 'Avenida Paulista', number: '1000' },
    ...{ complement: 'casa', neighbourhood: 'Bela Vista', city: 'São Paulo', state: 'SP' },
  };

  const otherTab = await context.newPage();
  await otherTab.goto(url);
  for (const [name, value] of Object.entries({ ...entries, document: '01234567890' }))
    await otherTab.locator(`[name=${name}]`).fill(value);
  await otherTab.locator('[name=consent]').check();
  // It must not hear of the first tab's request before it sends its own.
  const sent = Promise.withResolvers();
  await otherTab.route('**/detail-with-links*', (route) => sent.promise.then(() => route.continue()));

  await page.goto(url);
  await send(page);
  await expect(field('Nome completo')).toBeFocused();
  await expect(field('CEP')).toHaveAccessibleDescription('Digite seu CEP');
  await expectAccessible(page);

  for (const [name, value] of Object.entries(entries)) {
    await page.locator(`[name=${name}]`)[/^\d+$/.test(value) ? 'pressSequentially' : 'fill'](value);
  }
  await expect(field('Data de nascimento')).toHaveValue('05/03/1990');
  await expect(field('CEP')).toHaveValue('01310-100');
  await expect(field('RG ou CPF')).toHaveValue('123.456.789-00');
  await page.locator('[name=consent]').check();
  await send(page);
  await expect(field('RG ou CPF')).toHaveAccessibleDescription(/o número não é válido/);
  await field('RG ou CPF').fill('123.456.789-09');

  await page.route('**/loan-requests/*', (route) => route.fulfill({ status: 500 }), { times: 1 });
  await send(page);
  await expect(page.getByRole('dialog')).toContainText('Não foi possível enviar');
  await page.getByRole('button', { name: 'Entendi' }).click();
  await send(page);
  await expect(page.getByRole('dialog')).toContainText('Recebemos a sua solicitação');
  await expect(heading(page)).toBeInViewport();
  await page.getByRole('button', { name: 'Entendi' }).click();
  await expect(page).toHaveURL(/loan-request\/result/);
  await expect(heading(page)).toHaveText('Sua solicitação está em análise');

  await send(otherTab);
  sent.resolve();
  await expect(otherTab.getByRole('dialog')).toContainText('já foi preenchida');
  await expect(heading(otherTab)).toBeInViewport();
  await otherTab.close();

  await staff('br', `/loan-requests/${id}/review`, { decision: 'approve' });
  await page.goto(url);
  await expect(partStates(page)).toHaveText(['A pagar', 'A pagar']);
  await pay(page, 'Parcela 1', 'Recusar');
  await expect(page).toHaveURL(/loan-request\/fail/);
  await expect(page.locator('.outcome').getByRole('link', { name: 'WhatsApp' })).toBeVisible();
  await page.getByRole('link', { name: 'Ver meus pagamentos' }).click();
  await pay(page, 'Parcela 1', 'Aprovar');
  await page.getByRole('link', { name: 'Ver meus pagamentos' }).click();
  await expect(partStates(page)).toHaveText(['Paga', 'A pagar']);
  await pay(page, 'Parcela 2', 'Aprovar');
  await expect(heading(page)).toHaveText('Pronto! Sua inscrição está confirmada');
  await expectMail(email, 'Seu parcelamento foi aprovado', 'Seu acesso está liberado');
});
