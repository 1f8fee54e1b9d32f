/** An editor makes a campaign's page, a visitor answers it, and the answer reaches the export. */
import { readFileSync } from 'node:fs';
import { prepare } from '../../scripts/commands/start.ts';
import { join, openScreen, press, topDialog } from '../support/back-office.ts';
import {
  expect,
  expectAccessible,
  fillLead,
  hydratedForm,
  tabTo,
  test,
  uniqueEmail,
} from '../support/browser.ts';
import { editorOf } from '../support/drafts.ts';
import { createBlankSchool } from '../support/school.ts';

test.describe.configure({ mode: 'serial', timeout: 240_000 });
test.use({ actionTimeout: 10_000 });

const WHILE_BUILDING = { timeout: 120_000 };
const ENTRY = 'pages/turma-de-paes';

let school;
test.beforeAll(async () => {
  test.setTimeout(240_000);
  school = await createBlankSchool(['br', 'co']);
  school.addCourses(3);
  await prepare(school.workspace());
  await school.start();
});
test.afterAll(() => school[Symbol.asyncDispose]());

const rowOf = (page, name) => page.locator('.block-opener', { hasText: name });
const fieldsOf = (page, name) => page.getByRole('group', { name });
const frameIn = (page) => page.frameLocator('iframe:not([inert])');
const expectOrder = (page, names) =>
  expect(page.locator('.block-opener b')).toHaveText(names.map((name, index) => `${index + 1}. ${name}`));

async function choose(page, block, step) {
  await page.getByRole('button', { name: `Mais ações: ${block}` }).press('Enter');
  await page.getByRole('menuitem', { name: step }).click();
}

test('a landing page is built in the editor, published to one country, and its answer is exported', async ({
  page,
  context,
}) => {
  await join(page, 'administrator', school);
  await page.setViewportSize({ width: 1280, height: 800 });
  await page.goto(school.url('br', '/admin#content'));
  await press(page, 'Adicionar página');
  const dialog = topDialog(page);
  await dialog.getByLabel('Nome').fill('Turma de pães');
  await dialog.getByRole('combobox').fill('ferment');
  await page.getByRole('option', { name: /^Pães/ }).click();
  await dialog.getByLabel('Criar em português e em espanhol').check();
  await expectAccessible(page);
  await press(dialog, 'Adicionar página');

  const frame = frameIn(page);
  await expect(frame.getByRole('heading', { level: 1 })).toHaveText('Turma de pães', WHILE_BUILDING);
  await expect(rowOf(page, 'Benefícios')).toContainText('6 pendências');

  await test.step('a click in the preview opens its block, and typing replaces an example', async () => {
    await frame.locator('[data-edited]').getByText('[Diga em uma frase').click();
    await expect(fieldsOf(page, '1. Abertura').getByLabel('Título (Português)')).toBeFocused();
    await fieldsOf(page, '1. Abertura').getByLabel('Texto (Português)').click();
    await page.keyboard.type('Seu primeiro pão em um fim de semana.');
    await expect(frame.getByText('Seu primeiro pão em um fim de semana.', { exact: true })).toBeVisible();
    await expectAccessible(page);
    await rowOf(page, 'Oferta').click();
    await expect(frame.locator('.b-offer')).toBeInViewport();
    await rowOf(page, 'Depoimentos').click();
    await expect(page.getByText('Este bloco não aparece')).toBeVisible();
  });

  await test.step('blocks are removed, brought back, hidden, added, copied and moved', async () => {
    for (const block of ['5. Depoimentos', '4. Professores', '3. Passo a passo', '3. Oferta'])
      await choose(page, block, 'Remover');
    await expect(page.getByRole('button', { name: 'Você removeu "Oferta". Desfazer' })).toBeFocused();
    await page.keyboard.press('Enter');
    await choose(page, '2. Benefícios', 'Ocultar');
    await expect(rowOf(page, 'Benefícios')).toContainText('Oculto');
    await expect(frame.locator('.b-features')).toHaveCount(0);

    await choose(page, '1. Abertura', 'Adicionar um bloco abaixo');
    await tabTo(dialog.getByRole('button', { name: /^Imagem com texto/ }));
    await expectAccessible(page);
    await page.keyboard.press('Enter');
    const added = fieldsOf(page, '2. Imagem com texto');
    await expect(added.getByLabel('Título (Português)')).toBeFocused();
    await expect(frame.getByText('[Escreva um título]')).toBeInViewport();
    await page.keyboard.type('Mão na massa');
    await added.getByRole('textbox', { name: 'Texto (Português)' }).fill('Aulas curtas, na sua cozinha.');
    await choose(page, '2. Imagem com texto', 'Duplicar');
    await expect(fieldsOf(page, '3. Imagem com texto').getByLabel('Título (Português)')).toBeFocused();
    await fieldsOf(page, '3. Imagem com texto').getByLabel('Título (Português)').fill('Com quem sabe');

    await page.getByRole('button', { name: 'Mover 3. Imagem com texto' }).press('Space');
    await expect(page.getByText('Posição 3 de 7.')).toBeAttached();
    await expect(async () => {
      await page.keyboard.press('ArrowUp');
      await expect(page.getByText('Posição 2 de 7.')).toBeAttached({ timeout: 2000 });
    }).toPass();
    await page.keyboard.press('Space');
    await expect(page.getByRole('button', { name: 'Mover 2. Imagem com texto' })).toBeFocused();
    await expect(rowOf(page, '2. Imagem com texto')).toContainText('Com quem sabe');

    await page.getByRole('button', { name: 'Mover 7. Formulário' }).hover();
    const { x, y, height } = await rowOf(page, '5. Oferta').boundingBox();
    await page.mouse.down();
    await page.mouse.move(x, y + height / 2, { steps: 8 });
    await page.mouse.up();
    // This also outlasts the moment after a drop in which clicks are swallowed.
    await expect(frame.locator('[data-block="4"] .b-form')).toBeAttached();
    await expectOrder(page, [
      'Abertura',
      'Imagem com texto',
      'Imagem com texto',
      'Benefícios',
      'Formulário',
      'Oferta',
      'Perguntas frequentes',
    ]);
  });

  // Its Spanish is still the examples, which only matter where it shows.
  await page.getByLabel('Brasil', { exact: true }).check();

  await test.step('the summary leads into a folded block', async () => {
    await press(page, '2 pendências');
    await page.getByRole('button', { name: /7\. Perguntas frequentes › Itens › 1 › Pergunta/ }).click();
    await page.keyboard.type('Preciso de forno especial?');
    await page.getByLabel('Resposta (Português)').fill('Não, o de casa basta.');
  });

  await rowOf(page, 'Formulário').click();
  await press(page, 'Adicionar a Perguntas');
  await expect(page.getByLabel('Pergunta (Português)')).toBeFocused();
  await page.keyboard.type('Qual pão você quer fazer?');
  await expect(frame.getByLabel('Qual pão você quer fazer?')).toBeAttached();

  await press(page, 'Publicar');
  // Colombia's site is built again too, so it is the page that keeps itself out of it.
  await dialog.getByLabel('Colômbia').check();
  await tabTo(dialog.getByRole('button', { name: 'Publicar agora' }));
  await page.keyboard.press('Enter');
  await expect(dialog.getByRole('link', { name: /^Ver no site/ })).toHaveCount(2, WHILE_BUILDING);
  const address = await dialog.getByRole('link', { name: 'Ver no site: Brasil' }).getAttribute('href');
  expect(address).toBe(school.url('br', '/pt-br/turma-de-paes'));
  expect((await school.send('co', '/turma-de-paes')).status).toBe(404);
  await press(dialog, 'Concluir');

  const [visitor, email] = [await context.newPage(), uniqueEmail()];
  await visitor.goto(address);
  await expect(visitor.locator('main h2')).toContainText([
    'Com quem sabe',
    'Mão na massa',
    'Ainda tem dúvidas?',
  ]);
  expect(await visitor.content()).not.toMatch(/O primeiro ponto|data-edited/);
  const form = await hydratedForm(visitor);
  await expectAccessible(visitor);
  await fillLead(form, { email, phone: '21987650001' });
  await form.getByLabel('Qual pão você quer fazer?').fill('Focaccia de alecrim');
  await form.locator('[type=submit]').click();
  await expect(visitor.getByRole('dialog')).toBeVisible();
  await visitor.close();

  await page.setViewportSize({ width: 360, height: 740 });
  await openScreen(page, 'Leads');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    page.getByText('Exportar CSV').click(),
  ]);
  const [heading, row] = readFileSync(await download.path(), 'utf8')
    .split('\r\n')
    .map((line) => line.split(/[;,]/));
  expect(row).toContain(email);
  expect(row[heading.indexOf('Qual pão você quer fazer?')]).toBe('Focaccia de alecrim');
});

test('on a narrow screen the preview opens its block, a clash shows on it, and the history says what moved', async ({
  page,
}) => {
  const editor = editorOf(school.admin);
  const { versions: base } = await editor.open(ENTRY);
  for (const title of ['Pão da Ana', 'Pão da Rita']) {
    const versions = structuredClone(base);
    versions.br.blocks[1].title = title;
    await editor.ask(`/content/${ENTRY}/draft`, { method: 'PUT', json: { base, versions } });
  }
  await join(page, 'editor', school);
  await page.goto(school.url('br', `/admin#content/${ENTRY}`));
  await expect(rowOf(page, 'Pão da Rita')).toContainText('Duas versões');
  await press(page, 'Prévia');
  // An emulated tap gives no click inside a frame of another origin.
  await frameIn(page).locator('[data-edited]').getByText('Pão da Rita').click(WHILE_BUILDING);
  await expect(page.getByRole('button', { name: /Manter esta/ })).toBeFocused();
  await expectAccessible(page);
  await page.getByRole('button', { name: /Usar a outra/ }).tap();
  await expect(rowOf(page, 'Pão da Ana')).not.toContainText('Duas versões');

  await choose(page, '6. Oferta', 'Mover para baixo');
  await expect(page.getByRole('button', { name: 'Mais ações: 7. Oferta' })).toBeFocused();
  await choose(page, '3. Imagem com texto', 'Ocultar');
  await press(page, 'Publicar');
  await expect(topDialog(page)).toContainText('O bloco fica oculto.');
  await press(topDialog(page), 'Publicar agora');
  await topDialog(page).getByRole('button', { name: 'Concluir' }).click(WHILE_BUILDING);

  await press(page, 'Histórico');
  await topDialog(page).locator('.row-opener').first().click();
  await expect(topDialog(page)).toContainText(/Passou da posição \d para a \d\./);
  await press(page, 'Recuperar a versão anterior');
  await press(topDialog(page), 'Recuperar a versão anterior');
  await expect(rowOf(page, '6. Oferta')).toBeVisible();
});
