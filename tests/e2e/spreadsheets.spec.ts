import { readFileSync } from 'node:fs';
import { join, press, topDialog } from '../support/back-office.ts';
import { expect, expectAccessible, tabTo, test } from '../support/browser.ts';
import { csv } from '../support/sheets.ts';
import { sample } from '../support/sample-site.ts';

const SHEET = csv(
  'Catálogo de março',
  'Curso;Categoria;Quanto custa;Duração;Sala',
  'Coxinha de festa;Salgados;1,290;3 meses;2',
  'Empadas;Salgados;12x de 99;40 horas;',
  'Identidade visual de marcas;;R$ 1.999,90;;',
  'Total;;4.000;;',
);

const choose = (page, name, buffer) =>
  page.locator('[type=file]').setInputFiles({ name, mimeType: 'application/octet-stream', buffer });

test.describe.configure({ lock: 'drafts' });
test.afterEach(async () => {
  const entries = [
    'courses/coxinha-de-festa',
    'courses/empadas',
    'courses/brand-identity',
    'directions/salgados',
  ];
  for (const entry of entries) await sample.admin('br', `/content/${entry}/draft`, { method: 'DELETE' });
});

test('an editor imports a sheet, settles its questions in place, and exports the same courses', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 422/);
  const verdict = page.locator('h2[aria-live]');
  const cell = (address) => page.getByRole('group', { name: `Célula ${address}` });
  await join(page, 'editor');
  await page.goto(sample.url('br', '/admin#content/courses'));
  await page.getByRole('link', { name: 'Importar planilha' }).click();
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Importar cursos');
  await expectAccessible(page);

  await choose(page, 'cursos.pdf', csv('%PDF-1.7'));
  await expect(page.getByRole('alert')).toContainText('Este é um arquivo .pdf');

  await choose(page, 'cursos.csv', SHEET);
  await expect(page.getByText('Fica de fora: Quanto custa e Sala')).toBeVisible();
  await page.getByLabel('C · Quanto custa').selectOption({ label: 'Preço cheio' });
  await expect(cell('C3')).toContainText('Coxinha de festa');
  await expect(verdict).toHaveText('4 pontos para resolver');
  await expectAccessible(page);

  await tabTo(cell('C3').getByRole('button', { name: /^R\$\s1\.290$/ }));
  await page.keyboard.press('Enter');
  await expect(verdict).toBeFocused();
  await press(cell('C4'), /^R\$\s1\.188$/);
  await cell('D4').getByLabel('Valor correto').fill('2');
  await page.keyboard.press('Enter');
  await press(page.getByRole('group', { name: 'Linha 6' }), 'Ignorar a linha');
  await expect(verdict).toHaveText('Tudo pronto para importar');
  await expect(page.getByRole('row', { name: 'Identidade visual' })).toContainText(/2\.388 → R\$\s1\.999,90/);
  await expectAccessible(page);

  await press(page, 'Importar 3 cursos');
  await expect(page.locator('[role=status]:focus')).toHaveText('3 cursos salvos como rascunho.');
  await expect(page.getByRole('link', { name: 'Revisar e publicar' })).toHaveAttribute('href', /#publishing/);

  await page.getByRole('link', { name: 'Ver os cursos' }).click();
  await press(page, 'Exportar');
  const [download] = await Promise.all([
    page.waitForEvent('download'),
    press(topDialog(page), 'Excel (.xlsx)'),
  ]);
  await page.keyboard.press('Escape');
  await page.getByRole('link', { name: 'Importar planilha' }).click();
  await choose(page, download.suggestedFilename(), readFileSync(await download.path()));
  await expect(verdict).toHaveText('Esta planilha não altera nenhum curso');
  await expect(page.getByRole('row', { name: 'Coxinha de festa' })).toContainText(/R\$\s1\.290/);
});
