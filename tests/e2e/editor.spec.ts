/** The editor's lists and forms. Each test discards the drafts that it made, and publishes nothing. */
import { COLLECTIONS } from '#src/content/collections/index.ts';
import { join, press, topDialog } from '../support/back-office.ts';
import { expect, expectAccessible, test } from '../support/browser.ts';
import { sample } from '../support/sample-site.ts';
import { STAFF_PASSWORD } from '../support/staff.ts';

test.use({ actionTimeout: 10_000 });
test.describe.configure({ lock: 'drafts' });

const open = (page, path) => page.goto(sample.url('br', `/admin#content/${path}`));
const field = (page, label) => page.getByLabel(label, { exact: true });
const saved = (page) => expect(page.locator('.save-status')).toContainText('Salvo por você');
const draftOf = async (path) => (await sample.admin('br', `/content/${path}`)).json().data;

async function choose(page, menu, step) {
  await press(page, menu);
  await page.getByRole('menuitem', { name: step, exact: true }).click();
}

/** Picks a row up, moves it one place down and drops it. */
async function moveDown(page, title) {
  const heard = (words) => expect(page.getByRole('status').filter({ hasText: words })).not.toHaveCount(0);
  await page.getByRole('button', { name: `Mover ${title}`, exact: true }).press('Space');
  await heard('Posição 1 de');
  await expect(async () => {
    await page.keyboard.press('ArrowDown');
    await heard('Posição 2 de');
  }).toPass();
  await page.keyboard.press('Space');
}

test('a course is created, and written in two languages side by side', async ({ page }) => {
  await join(page, 'editor');
  await page.setViewportSize({ width: 1280, height: 800 });
  await press(page, 'Adicionar curso');
  await page.keyboard.type('Pães');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('heading', { level: 1, name: 'Pães' })).toBeFocused();
  await expect(page.getByText('Sem texto em espanhol')).toBeVisible();
  await expect(page.locator('[aria-invalid=true]')).toHaveCount(0);

  await field(page, 'Nome (Português)').fill('Pães de fermentação natural');
  await expect(field(page, 'Endereço da página (Português)')).toHaveValue('paes-de-fermentacao-natural');
  await field(page, 'Nome (Espanhol)').fill('Pan');
  await field(page, 'Endereço da página (Espanhol)').fill('masa-madre');
  await field(page, 'Nome (Espanhol)').fill('Pan de masa madre');
  await expect(field(page, 'Endereço da página (Espanhol)')).toHaveValue('masa-madre');
  await expect(page.getByText('Sem texto em espanhol')).toBeHidden();
  const tops = ['Português', 'Espanhol'].map(
    async (each) => (await field(page, `Nome (${each})`).boundingBox()).y,
  );
  expect(new Set(await Promise.all(tops)).size).toBe(1);

  await press(page, '1 pendência');
  await page.getByRole('button', { name: 'Área Preencha este campo.' }).click();
  await expect(field(page, 'Área')).toBeFocused();
  await expect(field(page, 'Área')).toHaveAttribute('aria-invalid', 'true');
  await page.keyboard.type('desi');
  await expect(page.getByRole('listbox').getByRole('option').first()).toHaveText('Design');
  await page.keyboard.press('Enter');
  await expect(field(page, 'Área')).toHaveValue('Design');

  await field(page, 'Preço cheio (Brasil)').fill('1290,5');
  await field(page, 'Preço cheio (México)').fill('caro');
  await expect(field(page, 'Preço cheio (Brasil)')).toHaveValue('R$\u00a01.290,50');
  await expect(page.getByText('"caro" não é um valor em MXN.')).toBeVisible();

  for (const skill of ['Sovar', 'Assar']) {
    await press(page, 'Adicionar a O que se aprende (Português)');
    await expect(page.getByLabel(/^O que se aprende \d \(Português\)/).last()).toBeFocused();
    await page.keyboard.type(skill);
  }
  await moveDown(page, 'Sovar');
  await expect(field(page, 'O que se aprende 1 (Português)')).toHaveValue('Assar');
  await press(page, 'Remover Assar');
  await press(page, 'Desfazer');
  await saved(page);
  await expectAccessible(page);

  const { br, co } = (await draftOf('courses/paes')).versions;
  expect(br).toMatchObject({ direction: 'design', skills: ['Assar', 'Sovar'] });
  expect(co).toMatchObject({ name: 'Pan de masa madre', direction: 'design' });

  await choose(page, 'Mais ações', 'Excluir');
  await expect(topDialog(page)).toContainText('se perde agora e para sempre');
  await press(topDialog(page), 'Excluir');
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Cursos');
  expect(await draftOf('courses/paes')).toBeUndefined();
});

test('typing outlives a lost reply, a lost network, a closed tab and an ended session', async ({
  page,
  context,
  expectedNoise,
}) => {
  expectedNoise.push(/ERR_|status of 401/);
  const { email } = await join(page, 'editor');
  await open(page, 'courses/podcast');
  const name = async () => (await draftOf('courses/podcast')).versions.br.name;
  const published = await name();

  // The server takes this request, and its reply is lost.
  await context.route('**/draft?*', async (route) => {
    await sample.admin('br', '/content/courses/podcast/draft', {
      method: 'PUT',
      json: route.request().postDataJSON(),
    });
    await route.abort();
  });
  await field(page, 'Nome (Português)').fill('Primeiro');
  await expect(page.getByText('Sem conexão com o servidor')).toBeVisible();
  await context.setOffline(true);
  await context.unrouteAll({ behavior: 'ignoreErrors' });
  await field(page, 'Nome (Português)').fill('Segundo');
  await page.close();
  expect(await name()).toBe('Primeiro');

  await context.setOffline(false);
  const tab = await context.newPage();
  await open(tab, 'courses/podcast');
  await expect(field(tab, 'Nome (Português)')).toHaveValue('Segundo');
  await saved(tab);
  expect((await draftOf('courses/podcast')).clashes).toEqual([]);

  // No call finds the session ended before the typing, or the log-in would take the field away.
  const typed = Promise.withResolvers();
  await tab.route('**/api/admin/**', (route) => typed.promise.then(() => route.continue()));
  await context.clearCookies();
  await field(tab, 'Nome (Português)').fill('Terceiro');
  typed.resolve();
  await tab.getByLabel('Senha').fill(STAFF_PASSWORD);
  await tab.getByLabel('E-mail').fill(email);
  await press(tab, 'Entrar');
  await expect(field(tab, 'Nome (Português)')).toHaveValue('Terceiro');
  await expect.poll(name).toBe('Terceiro');

  await choose(tab, 'Mais ações', 'Descartar o rascunho');
  await expect(topDialog(tab)).toContainText('alterações não publicadas em: Nome.');
  await press(topDialog(tab), 'Descartar o rascunho');
  await expect(field(tab, 'Nome (Português)')).toHaveValue(published);
  expect(await tab.evaluate(() => localStorage.getItem('vereda:unsent-edits'))).toBe('{}');
});

test('two editors keep each other’s work, and settle a clash in one click', async ({ page, browser }) => {
  await using other = await browser.newContext({ viewport: page.viewportSize() });
  const colleague = await other.newPage();
  for (const each of [page, colleague]) {
    await join(each, 'editor');
    await open(each, 'courses/devops');
    await expect(field(each, 'Nome (Espanhol)')).toBeVisible();
  }
  // Neither hears of the other until both have typed.
  const { promise: bothTyped, resolve } = Promise.withResolvers();
  await page.route('**/content/courses/devops**', (route) => bothTyped.then(() => route.continue()));
  await field(page, 'Nome (Espanhol)').fill('De Rui');
  await field(colleague, 'Nome (Espanhol)').fill('De Ana');
  await field(colleague, 'Duração').fill('7');
  await saved(colleague);
  await field(page, 'Resumo (Português)').fill('Ainda digitando ');
  resolve();

  await expect(field(page, 'Duração')).toHaveValue('7');
  await saved(page);
  await page.keyboard.type('aqui');
  await expect(field(page, 'Resumo (Português)')).toHaveValue('Ainda digitando aqui');
  await expect(page.getByRole('button', { name: 'De Rui Manter esta' })).toBeVisible();
  await expectAccessible(page);
  await press(page, 'De Ana Usar a outra');
  await expect(field(page, 'Nome (Espanhol)')).toHaveValue('De Ana');
  await saved(page);
  expect(await draftOf('courses/devops')).toMatchObject({
    clashes: [],
    versions: { cl: { name: 'De Ana' } },
  });
  await sample.admin('br', '/content/courses/devops/draft', { method: 'DELETE' });
});

test('a list is reordered by keyboard, and deleting warns of what uses the entry', async ({ page }) => {
  await join(page, 'editor');
  await open(page, 'directions');
  const names = page.locator('.entries a');
  await expect(names.first()).toHaveText('Programação');
  await moveDown(page, 'Programação');
  await expect(page.getByText('Ordem salva em 1 rascunho')).toBeVisible();
  await page.reload();
  await expect(names.nth(1)).toHaveText('Programação');
  await expectAccessible(page);

  await choose(page, 'Mais ações: Marketing', 'Excluir');
  await expect(topDialog(page)).toContainText('Não é possível excluir "Marketing"');
  await expect(topDialog(page).getByRole('button', { name: 'Tirar do site' })).toBeVisible();
  await expectAccessible(page);

  await open(page, 'teachers');
  await page.getByLabel('Buscar').fill('emiliano');
  await choose(page, 'Mais ações: Emiliano Rivas', 'Excluir');
  await expect(topDialog(page).getByRole('link', { name: /SEO/ })).toHaveAttribute(
    'href',
    /#content\/courses\/seo$/,
  );
  const changed = await draftOf('teachers/emiliano-rivas/referrers');
  await press(topDialog(page), 'Excluir');
  await expect(page.getByText('Será excluído')).toBeVisible();
  expect((await draftOf('courses/seo')).versions.br.teachers).toEqual(['luana-figueira']);

  const drafts = changed.map(({ collection, key }) => `${collection}/${key}`);
  for (const path of [...drafts, 'teachers/emiliano-rivas', 'directions/programming'])
    await sample.admin('br', `/content/${path}/draft`, { method: 'DELETE' });
});

test('a menu’s items are titled by their words, or else by where they lead', async ({ page }) => {
  const items = [
    { label: 'Comunidade', link: 'https://example.com' },
    { section: 'courses' },
    { page: 'about-us' },
    { course: '108' },
  ];
  const json = { base: {}, versions: { br: { name: 'Topo', items } } };
  await sample.admin('br', '/content/menus/titled/draft', { method: 'PUT', json });
  await join(page, 'editor');
  await open(page, 'menus/titled');
  await expect(page.locator('.items summary')).toContainText([
    'Comunidade',
    'Todos os cursos',
    'Sobre',
    'Analista de dados',
  ]);
  await sample.admin('br', '/content/menus/titled/draft', { method: 'DELETE' });
});

test('two orders of a page’s blocks show a line for each, and a phone keeps the buttons in sight', async ({
  page,
}) => {
  const path = 'pages/ambassadors';
  const { versions: base } = await draftOf(path);
  for (const from of [1, 2]) {
    const versions = structuredClone(base);
    for (const { blocks } of Object.values(versions)) blocks.unshift(...blocks.splice(from, 1));
    await sample.admin('br', `/content/${path}/draft`, { method: 'PUT', json: { base, versions } });
  }
  await join(page, 'editor');
  await open(page, path);
  const kept = page.getByRole('button', { name: /^1\. .*2\. Abertura.*Manter esta$/ });
  await expect(kept.locator('> span')).toHaveCount(base.br.blocks.length);
  await expectAccessible(page);
  await page.getByRole('button', { name: /Usar a outra$/ }).tap();
  await saved(page);
  const { br, mx } = (await draftOf(path)).versions;
  expect([br.blocks[0], mx.blocks[0]]).toEqual([base.br.blocks[1], base.mx.blocks[1]]);

  const menu = page.locator('.block-menu').last();
  await menu.evaluate((button) => button.scrollIntoView({ block: 'end' }));
  await menu.tap();
  await expect(page.getByRole('menuitem', { name: 'Remover' })).toBeInViewport();
  await page.keyboard.press('Escape');

  await press(page, 'Menu');
  await page.getByLabel('Idioma').selectOption('es-mx');
  const topOf = async (name) => (await page.getByRole('button', { name, exact: true }).boundingBox()).y;
  expect(await topOf('Publicar')).toBe(await topOf('Vista previa'));
  await sample.admin('br', `/content/${path}/draft`, { method: 'DELETE' });
});

test('every form opens on a phone, shows no code name, and makes no draft by being looked at', async ({
  page,
}) => {
  test.slow();
  await join(page, 'administrator');
  const writes = [];
  page.on('request', (request) => request.method() !== 'GET' && writes.push(request.url()));
  const namesIn = (fields = {}) =>
    Object.entries(fields).flatMap(([own, { inFile, shape }]) => [
      own,
      inFile,
      ...(shape.choices ?? []),
      ...namesIn(shape.fields ?? shape.item?.shape.fields),
    ]);
  const codeNames = COLLECTIONS.flatMap(({ fields }) => namesIn(fields)).filter((name) =>
    /[a-z][A-Z_]/.test(name ?? ''),
  );
  const code = new RegExp(`\\b(${codeNames.join('|')}|undefined|true|false|yaml)\\b|\\[object`, 'g');

  for (const { name, isSingle } of (await sample.admin('br', '/content')).json().data.collections) {
    // The sample tests no page, and a variant's fields are a page's.
    if (name === 'variants') continue;
    await open(page, isSingle ? name : `${name}/${(await draftOf(name))[0].key}`);
    await expect(page.locator('.entry-form')).toBeVisible();
    await page.evaluate(() => document.querySelectorAll('details').forEach((fold) => (fold.open = true)));
    expect.soft((await page.locator('main').innerText()).match(code), name).toBeNull();
    expect
      .soft(await page.evaluate(() => document.documentElement.scrollWidth), name)
      .toBeLessThanOrEqual(360);
    if (['events', 'sales', 'pages', 'menus', 'redirects'].includes(name)) await expectAccessible(page);
    await open(page, '');
    await expect(page.getByRole('heading', { level: 1 })).toHaveText('Conteúdo');
  }
  expect(writes).toEqual([]);
});
