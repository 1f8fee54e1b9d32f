import { globSync, readFileSync } from 'node:fs';
import { act, join, openScreen, press, topDialog } from '../support/back-office.ts';
import { expect, expectAccessible, test, uniqueEmail } from '../support/browser.ts';
import { staff } from '../support/buying.ts';
import { chatOf } from '../support/chat.ts';
import { newLead, postLead } from '../support/leads.ts';
import { applyForLoan } from '../support/loans.ts';
import { sample, sampleWorkspace } from '../support/sample-site.ts';
import { STAFF_PASSWORD } from '../support/staff.ts';

const LETTERING = 131;

async function fillOrder(form, name, email) {
  await form.getByLabel('Nome').fill(name);
  await form.getByLabel('E-mail').fill(email);
  await form.getByLabel('Cursos').selectOption({ label: 'Analista de dados' });
  await form.getByLabel('Total combinado').fill('R$ 559,30');
}

const ordersOf = (email) => staff('br', `/orders?q=${email}`);

test('a manager creates an offer and copies its link', async ({ page, context, expectedNoise }) => {
  expectedNoise.push(/status of 422/);
  await context.grantPermissions(['clipboard-read', 'clipboard-write']);
  await join(page, 'manager');
  await openScreen(page, 'Pedidos');
  const email = uniqueEmail();

  await act(page, 'Criar oferta', async (form) => {
    await fillOrder(form, 'Caio Prado', email);
    await form.getByLabel('Número de partes').fill('40');
  });
  const parts = page.getByLabel('Número de partes');
  await expect(parts).toBeFocused();
  await expect(parts).toHaveAccessibleDescription(/12/);
  await expectAccessible(page);
  await parts.fill('3');
  await parts.press('Enter');

  await press(page, 'Copiar');
  await expect(page.getByRole('button', { name: 'Copiado' })).toBeVisible();
  const [order] = await ordersOf(email);
  expect(order).toMatchObject({ kind: 'offer', total: 55_930 });
  expect(await page.evaluate(() => navigator.clipboard.readText())).toBe(order.url);

  await page.keyboard.press('Escape');
  await page.getByRole('button', { name: email }).click();
  await expect(topDialog(page)).toContainText(/186,44.*186,43.*186,43/);
});

test('a manager creates a loan request, and approves it once its form is in', async ({ page }) => {
  const manager = await join(page, 'manager');
  await openScreen(page, 'Parcelamentos');
  const email = uniqueEmail();
  await act(page, 'Criar solicitação', (form) => fillOrder(form, 'Bia', email));
  await expect(page.getByLabel('Link', { exact: true })).toHaveValue(/loan-request/);

  const [{ id }] = await ordersOf(email);
  await applyForLoan(sample, id, { fullName: 'Bia Melo', email });
  await page.reload();
  await page.getByRole('button', { name: email }).click();
  await expect(topDialog(page)).toContainText(/12 × R\$\s46,61.*25\/03\/1990.*Rua das Flores/s);
  await expect(topDialog(page)).not.toContainText('A pagar');
  await expectAccessible(page);
  await act(page, 'Aprovar', (form) => form.getByLabel('Nota interna').fill('Renda conferida'));

  await expect(page.getByText(email)).toHaveCount(0);
  expect(await ordersOf(email)).toMatchObject([{ status: 'open' }]);
  const audit = await staff('br', `/audit?search=${id}`);
  expect(audit[0]).toMatchObject({ actor: manager.email, route: 'POST /loan-requests/:id/review' });

  await openScreen(page, 'Envios');
  await page.getByLabel('Tipo').selectOption('mail');
  await expect(page.getByRole('row', { name: 'E-mail: Parcelamento aprovado' }).first()).toBeVisible();
});

test('a manager refunds a part of a payment, and creates a promo code', async ({ page }) => {
  const email = uniqueEmail();
  const { id } = await staff('br', '/payment-links', {
    name: 'Davi',
    email,
    courseIds: [LETTERING],
    total: 106_800,
  });
  await page.goto((await staff('br', `/orders/${id}`)).parts[0].payUrl);
  await page.locator('[value=approved]').click();
  await page.waitForURL(/payment\/success/);

  await join(page, 'manager');
  await openScreen(page, 'Pedidos');
  await page.getByRole('button', { name: email }).click();
  await act(page, 'Reembolsar', (form) => form.getByLabel('Valor').fill('1.000,50'));
  await expect(page.getByRole('dialog')).toHaveText([/Reembolsado\s*R\$\s1\.000,50/]);
  await page.keyboard.press('Escape');

  const code = `BO-${email.slice(0, 8)}`;
  await openScreen(page, 'Cupons');
  await act(page, 'Criar cupom', async (form) => {
    await form.getByLabel('Cupom').fill(code);
    await form.getByLabel('Desconto (%)').fill('25%');
    await form.getByLabel('Somente para').selectOption({ label: 'Lettering' });
    await form.getByLabel('Válido até').fill('2090-03-31');
  });
  await expect(page.getByRole('row', { name: code })).toContainText(/25%\s*Lettering.*31\/03\/2090, 23:59/);
});

test('a manager finds an attendee, and mutes them as their message arrives', async ({ page }) => {
  const events = await staff('br', '/events?urgentFirst=true');
  expect((await staff('br', '/events'))[0].start).toBe(
    events.findLast(({ stage }) => stage !== 'finished').start,
  );
  const starts = events.filter(({ stage }) => stage !== 'finished').map(({ start }) => Date.parse(start));
  expect(starts).toEqual(starts.toSorted((a, b) => a - b));
  expect(events.at(-1).status).toBe('ended');
  const { slug, name } = events.find(({ type }) => type === 'masterclass');
  const chat = chatOf(sample, slug);
  const secret = await chat.register('Teodora Lins');
  await join(page, 'manager');
  await openScreen(page, 'Eventos');
  await press(page, name);
  await expect(page.getByRole('cell', { name: 'Teodora Lins' })).toBeVisible();

  await page.getByRole('link', { name: 'Chat', exact: true }).click();
  await chat.post(secret, 'Compre seguidores');
  const row = page.getByRole('row', { name: 'Compre seguidores' });
  await press(row, 'Silenciar');
  await press(topDialog(page), 'Silenciar');
  await expect(row).toContainText('Apagada');
  await expectAccessible(page);
  expect((await chat.post(secret, 'De novo')).json().error.code).toBe('chatClosed');
});

test('a manager switches country and language, finds a lead and exports it', async ({ page }) => {
  const lead = newLead({ name: 'Inés <b>Núñez</b>', utm_campaign: 'otoño' });
  await postLead(sample, lead);
  await join(page, 'manager');
  await page.getByLabel('País').selectOption('mx');
  await press(page, 'Menu');
  await page.getByLabel('Idioma').selectOption('es-mx');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Resumen');
  await page.reload();
  await page.getByRole('row', { name: 'otoño' }).getByRole('link').click();
  await expect(page.getByLabel('Campaña')).toHaveValue('otoño');
  await openScreen(page, 'Leads');
  await expect(page.getByLabel('Campaña')).toHaveValue('');
  await page.getByLabel('Buscar').fill(`ines ${lead.email.slice(0, 8)}`);
  await expect(page.locator('tbody tr')).toHaveText([/Inés <b>Núñez<\/b>/]);
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Exportar CSV').click(),
  ]);
  expect(readFileSync(await download.path(), 'utf8')).toMatch(
    new RegExp(`^\ufeffFecha,Nombre,.*\r\n.*${lead.email}.*\r\n$`),
  );
});

test('filters and tabs are in the address and follow Back, and a search is not', async ({ page }) => {
  const lead = newLead({ name: 'Olívia Rocha', utm_campaign: '2027.10' });
  await postLead(sample, lead);
  await join(page, 'manager');
  await page.getByLabel('País').selectOption('mx');
  await page.goto(sample.url('br', '/admin#leads?campaign=2027.10'));
  await expect(page.locator('tbody tr')).toHaveText([/Olívia Rocha/]);

  const search = page.getByLabel('Buscar');
  await search.pressSequentially('ninguém', { delay: 310 });
  await expect(page.getByText('Não há nada para mostrar.')).toBeVisible();
  await expect(search).toHaveValue('ninguém');
  await expect(search).toBeFocused();
  await page.getByLabel('De', { exact: true }).fill('2020-01-31');
  await expect(page).toHaveURL(/admin#leads\?campaign=2027\.10&from=2020-01-31$/);
  expect(await page.evaluate(() => JSON.stringify(history.state))).not.toContain('ninguém');

  await openScreen(page, 'Parcelamentos');
  const all = page.getByRole('link', { name: 'Todos' });
  await all.press('Enter');
  await expect(page).toHaveURL(/admin#loans\/all$/);
  await expect(page.locator('main [aria-current]')).toHaveText(['Todos']);
  await expect(all).toBeFocused();
  await page.goBack();
  await page.goBack();
  await expect(page.getByLabel('Campanha')).toHaveValue('2027.10');
  await expect(page.locator('tbody tr')).toHaveText([/Olívia Rocha/]);

  for (const closed of ['staff', 'no/such/screen']) {
    await page.goto(sample.url('br', `/admin#${closed}`));
    await expect(page).toHaveURL(/admin#overview$/);
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Resumo');
  }
});

test('a form says what is wrong at the field, and is sent again under the same key', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 502/);
  await join(page, 'manager');
  await openScreen(page, 'Pedidos');
  const keys = [];
  await page.route('**/api/admin/offers?*', (route) => {
    keys.push(route.request().headers()['idempotency-key']);
    return keys.length === 1 ? route.fulfill({ status: 502 }) : route.continue();
  });
  const email = uniqueEmail();
  await act(page, 'Criar oferta', async (form) => {
    await fillOrder(form, 'Rui', email);
    await form.getByLabel('Total combinado').fill('muito');
  });
  const total = page.getByLabel('Total combinado');
  await expect(total).toBeFocused();
  await expect(total).toHaveAccessibleDescription(/Digite um valor/);
  await total.fill('500');
  await expect(total).toHaveAttribute('aria-invalid', 'false');

  await total.press('Enter');
  await expect(topDialog(page).getByRole('alert')).toBeVisible();
  await total.press('Enter');
  await expect(page.getByRole('button', { name: 'Copiar' })).toBeVisible();
  expect(keys).toEqual([expect.any(String), keys[0]]);
  expect(await ordersOf(email)).toMatchObject([{ total: 50_000 }]);
});

test('an editor sees only content and publishing, and logs in again when the session ends', async ({
  page,
  context,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 401/);
  const { email } = await join(page, 'editor');
  await press(page, 'Menu');
  await expect(page.getByRole('navigation').getByRole('link')).toHaveText([
    'Conteúdo',
    'Biblioteca',
    'Publicação',
    'Testes A/B',
  ]);

  await context.clearCookies();
  // Not by the menu, which a request still on its way may already have replaced with the log-in.
  await page.evaluate(() => (location.hash = '#library'));
  await page.getByLabel('E-mail').fill(email);
  await page.getByLabel('Senha').fill('not the password');
  await press(page, 'Entrar');
  await expect(page.getByRole('alert')).toHaveText('E-mail ou senha incorretos.');
  await expectAccessible(page);
  await page.getByLabel('Senha').fill(STAFF_PASSWORD);
  await press(page, 'Entrar');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Biblioteca');
});

test('every screen is accessible and fits a phone', async ({ page }) => {
  test.slow();
  await join(page, 'administrator');
  await expect(page.locator('meta[name=robots]')).toHaveAttribute('content', 'noindex');
  const names = await page.locator('nav a').allTextContents();
  expect(names).toHaveLength(21);
  for (const name of names) {
    await openScreen(page, name.trim());
    await expect(page.getByRole('status', { name: 'Carregando' })).toHaveCount(0, { timeout: 60_000 });
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth), name).toBeLessThanOrEqual(360);
  }
});

test("no public page or script has any of the back office's code or styles", () => {
  const { paths } = sampleWorkspace;
  const read = (file) => readFileSync(`${paths.dist('br')}/${file}`, 'utf8');
  const scripts = globSync('_astro/*.js', { cwd: paths.dist('br') });
  /** These files, and every script that they name, at any depth. */
  function reachedFrom(first, naming = /[\w-]+\.[\w-]+\.js/g) {
    const reached = new Set(first);
    for (const file of reached)
      for (const name of read(file).match(naming) ?? [])
        if (scripts.includes(`_astro/${name}`)) reached.add(`_astro/${name}`);
    return [...reached];
  }
  const having = (files, telltale) => files.filter((file) => telltale.test(read(file)));
  const pages = globSync('**/*.html', { cwd: paths.dist('br') }).filter((page) => page !== 'admin.html');
  const [forVisitors, forStaff] = [reachedFrom(pages), reachedFrom(['admin.html'])];
  // A route, a message, two classes, and TanStack Router, TanStack Query and react-hook-form.
  const telltales = [
    /\/api\/admin/,
    /Painel de gestão/,
    /row-opener|size-4\\\.5/,
    /__TSR_index/,
    /refetchOnWindowFocus/,
    /shouldUnregister/,
  ];
  for (const telltale of telltales) {
    expect(having(forVisitors, telltale), String(telltale)).toEqual([]);
    expect(having(forStaff, telltale), String(telltale)).not.toEqual([]);
  }

  // The editor, known here by dnd-kit, comes only when its screen opens.
  const atOnce = reachedFrom(
    scripts.filter((file) => file.startsWith('_astro/admin.')),
    /(?<=(?:from|import)\s*["'`]\.\/)[\w.-]+/g,
  );
  expect(having(atOnce, /__TSR_index/)).not.toEqual([]);
  expect([atOnce, forStaff].map((files) => having(files, /DndLiveRegion/).length)).toEqual([0, 1]);
});
