import { readFileSync } from 'node:fs';
import { act, join, openScreen, press, topDialog } from '../support/back-office.ts';
import { expect, expectAccessible, tabTo, test, uniqueEmail } from '../support/browser.ts';
import { staff } from '../support/buying.ts';
import { postLead } from '../support/leads.ts';
import { sample } from '../support/sample-site.ts';

const LETTERING = 131;

test('a manager goes from a lead to its record, works the sale, merges a duplicate and exports', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 422/);
  const [email, other] = [uniqueEmail(), uniqueEmail()];
  const known = {
    phone: `+55219${String(Date.now()).slice(-8)}`,
    consent: 'on',
    utm_campaign: 'semana-do-design',
  };
  for (const form of [
    { ...known, email, name: 'Marina Tavares', comment: '<b>Tem turma à noite?</b>' },
    { ...known, email, name: 'Mari', phone: '+5511987650002' },
    { ...known, email: other, name: 'Marina T.' },
  ])
    await postLead(sample, form, { country: 'br' });
  const box = (name) => page.locator('section', { has: page.getByRole('heading', { name, exact: true }) });
  const [sale, timeline] = [box('Venda'), box('Histórico').getByRole('list')];

  await join(page, 'manager');
  await openScreen(page, 'Leads');
  await page.getByRole('searchbox').fill(email);
  await page.getByRole('button', { name: `Mari ${email}` }).click();
  await page.getByRole('link', { name: 'Ver ficha de contato' }).click();
  await expect(page.getByRole('heading', { level: 1, name: 'Marina Tavares' })).toBeFocused();
  await expect(timeline).toContainText('<b>Tem turma à noite?</b>');
  await expect(timeline).toContainText(/Outro telefone.*98765-0002/);

  await tabTo(page.getByLabel('Nova nota'));
  await page.keyboard.type('Prefere pagar no Pix.');
  await page.keyboard.press('Tab');
  await page.keyboard.press('Enter');
  await expect(timeline.getByRole('listitem').first()).toContainText(/Rita Prado.*Prefere pagar no Pix/);

  await act(page, 'Mudar etapa', async (dialog) => {
    await expect(dialog.getByLabel('Motivo da perda')).toBeHidden();
    await dialog.getByLabel('Etapa').selectOption('Perdido');
  });
  await expect(topDialog(page).getByLabel('Motivo da perda')).toBeFocused();
  await topDialog(page).getByLabel('Motivo da perda').selectOption('Preço');
  await press(topDialog(page), 'Mudar etapa');
  await expect(sale).toContainText(/Perdido.*Preço/);

  const offer = await staff('br', '/offers', { name: 'Marina Tavares', email, courseIds: [LETTERING] });
  await staff('br', `/orders/${offer.id}/settle`, { reason: 'Transferência' });
  await act(page, 'Agendar passo', async (dialog) => {
    await dialog.getByLabel('O que fazer').fill('Dar as boas-vindas');
    await dialog.getByLabel('Data').fill('2026-01-05');
  });
  await expect(sale).toContainText(/Comprou.*Atrasado Dar as boas-vindas/);
  await expectAccessible(page);

  await press(page, `Unir fichas: ${other}`);
  await expect(topDialog(page)).toContainText('Nenhum ganha acesso ao que é do outro');
  await expectAccessible(page);
  await press(topDialog(page), 'Unir fichas');
  await expect(page.locator('[role=status]:focus')).toContainText(other);
  await expect(box('Dados de contato').getByRole('link', { name: other })).toBeVisible();

  await page.getByRole('main').getByRole('link', { name: 'Contatos' }).click();
  await expect(page.getByRole('heading', { level: 1, name: 'Contatos' })).toBeFocused();
  await press(page, 'Mais filtros');
  await page.getByLabel('Próximo passo').selectOption('Hoje ou atrasado');
  await page.getByRole('searchbox').fill(other);
  await expect(page.locator('tbody tr')).toHaveText([/Marina Tavares.*Comprou/]);
  await expectAccessible(page);
  const [download] = await Promise.all([page.waitForEvent('download'), press(page, 'Exportar CSV')]);
  expect(readFileSync(await download.path(), 'utf8')).toContain(other);

  await page.getByRole('button', { name: /Marina Tavares/ }).click();
  await press(page, `Separar: ${other}`);
  await press(topDialog(page), 'Separar');
  await expect(page.getByRole('button', { name: `Unir fichas: ${other}` })).toBeVisible();
  await press(page, 'Marcar como feito');
  await press(topDialog(page), 'Marcar como feito');
  await expect(sale).toContainText('Não definido');
});
