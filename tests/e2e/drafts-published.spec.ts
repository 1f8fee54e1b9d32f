/** An editor takes drafts to a small school's live sites, in order. */
import { prepare } from '../../scripts/commands/start.ts';
import { act, join, openScreen, press, topDialog } from '../support/back-office.ts';
import { expect, expectAccessible, tabTo, test } from '../support/browser.ts';
import { editorOf } from '../support/drafts.ts';
import { createBlankSchool } from '../support/school.ts';

test.describe.configure({ mode: 'serial', timeout: 240_000 });
test.use({ actionTimeout: 15_000 });

const WHILE_BUILDING = { timeout: 120_000 };
const BREAD = {
  br: '/pt-br/course-page/paes-de-fermentacao-natural',
  co: '/course-page/panes-de-masa-madre',
};

let school, editor;
const breadIn = async (country) => (await school.send(country, BREAD[country])).text;
const openEntry = (page, key) => page.goto(school.url('br', `/admin#content/courses/${key}`));

test.beforeAll(async () => {
  test.setTimeout(240_000);
  school = await createBlankSchool(['br', 'co']);
  school.addCourses(3);
  await prepare(school.workspace());
  await school.start();
  editor = editorOf(school.admin);
});
test.afterAll(() => school[Symbol.asyncDispose]());

test('what was just typed goes to the chosen country, and waits in the other', async ({ page }) => {
  await join(page, 'editor', school);
  await openEntry(page, 'course-0');
  await page.getByLabel('Preço cheio (Brasil)').fill('350');
  await page.getByLabel('Preço cheio (Colômbia)').fill('200000');
  await page.getByLabel('Nome (Português)').fill('Pães de fermentação bem lenta');
  await press(page, 'Publicar');

  const dialog = topDialog(page);
  await expect(dialog.locator('ins')).toContainText([/R\$\s350/, /200\.000/, /bem/]);
  await dialog.getByLabel('Colômbia').uncheck();
  await expect(dialog).toContainText('Colômbia: a alteração fica em espera');
  await expectAccessible(page);
  await tabTo(dialog.getByRole('button', { name: 'Publicar agora' }));
  await page.keyboard.press('Enter');

  const link = dialog.getByRole('link', { name: 'Ver no site: Brasil' });
  await expect(link).toHaveAttribute('href', school.url('br', BREAD.br), WHILE_BUILDING);
  await expectAccessible(page);
  expect(await breadIn('br')).toContain('bem lenta');
  expect(await breadIn('co')).toContain('189.000');
  await press(dialog, 'Concluir');
  await expect(page.getByLabel('Preço cheio (Brasil)')).toHaveValue(/R\$\s350/);
});

test('a draft with a mistake leads to its field, and another is scheduled with what waits, then cancelled', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 422/);
  await editor.save('courses/course-1', { co: { price: 'caro' } });
  await editor.save('courses/course-2', { co: { name: 'Almuerzos para todo el mes' } });
  await join(page, 'editor', school);
  await openScreen(page, 'Publicação');
  await expect(page.getByLabel('Marcar: Bolos de festa')).toBeDisabled();
  await expectAccessible(page);

  await press(page, 'Publicar 1 rascunho');
  const dialog = topDialog(page);
  await expect(dialog.locator('details', { hasText: 'estava em espera' })).toContainText(
    '200.000',
    WHILE_BUILDING,
  );
  await dialog.getByLabel('Em uma data e hora').check();
  await press(dialog, 'Agendar');
  await expect(dialog).toContainText('Digite a data e a hora.');
  await dialog.getByLabel('Data e hora', { exact: true }).fill('05/03/2020 19h');
  await press(dialog, 'Agendar');
  await expect(dialog).toContainText('Esse horário já passou.');
  await dialog.getByLabel('Data e hora', { exact: true }).fill('05/03/2099 19h');
  await press(dialog, 'Agendar');
  await expect(dialog.getByRole('status')).toContainText(
    /Agendado.*05\/03\/2099, 19:00.*Colômbia/,
    WHILE_BUILDING,
  );
  await press(dialog, 'Concluir');
  await expect(page.getByLabel('Marcar: Marmitas')).not.toBeChecked();

  await page.getByRole('link', { name: 'Corrigir' }).click();
  await expect(page.getByLabel('Preço cheio (Colômbia)')).toBeFocused();
  await openEntry(page, 'course-2');
  await expect(page.getByText('05/03/2099')).toBeVisible();
  await act(page, 'Cancelar o agendamento');
  await expect(page.getByText('05/03/2099')).toBeHidden();
});

test('a broken link shows on the overview, and the history is a way back', async ({ page }) => {
  await editor.save('courses/course-0', { br: { body: 'Veja as [bolsas](/bolsas).' } });
  const { id } = await editor.publish(['courses/course-0'], { countries: ['br'] });
  await editor.reaches(id, ({ status }) => status === 'failed');
  await join(page, 'administrator', school);
  await page.goto(school.url('br', '/admin#overview'));
  await page.getByRole('link', { name: 'Ver o motivo' }).click();
  await expect(page.locator('.problem').first()).toContainText('“Descrição”, há um link para /bolsas');
  await expect(page.getByRole('button', { name: /^Pães/ })).toHaveCount(2);

  await page.getByRole('link', { name: /^Corrigir: Pães/ }).click();
  await press(page, 'Histórico');
  await topDialog(page).locator('.row-opener').first().click();
  await expect(topDialog(page).locator('ins')).toHaveText('Veja as bolsas (/bolsas).');
  await expectAccessible(page);
  await act(page, 'Recuperar a versão anterior');
  await expect(page.getByRole('dialog')).toHaveCount(0);

  await press(page, 'Publicar');
  await press(topDialog(page), 'Publicar agora');
  await expect(topDialog(page).getByRole('link', { name: 'Ver no site: Brasil' })).toBeVisible(
    WHILE_BUILDING,
  );
  expect(await editor.ask('/publishing/batches')).toEqual([]);
});

test('a list publishes all its drafts but the one with a mistake', async ({ page }) => {
  const { versions } = await editor.open('courses/course-2');
  for (const id of ['11', '12', '13', '14']) {
    const own = { id, name: `Receita ${id}`, slug: `receita-${id}` };
    await editor.save(`courses/receita-${id}`, { br: own, co: own }, versions);
  }
  await join(page, 'editor', school);
  await page.goto(school.url('br', '/admin#content/courses'));
  await press(page, 'Publicar 6 rascunhos');
  await expect(topDialog(page)).toContainText('à espera de correção: 1 rascunho');
  await expectAccessible(page);
  await press(topDialog(page), 'Publicar agora');
  await expect(topDialog(page).getByRole('link', { name: /^Ver no site/ })).toHaveCount(2, WHILE_BUILDING);
  await press(topDialog(page), 'Concluir');
  await expect(page.getByRole('button', { name: 'Publicar 1 rascunho' })).toBeVisible();
  expect((await school.send('co', '/course-page/receita-14')).status).toBe(200);
});
