import { readFileSync } from 'node:fs';
import { dayOf } from '#src/domain/days.ts';
import { act, join, openScreen, press, topDialog } from '../support/back-office.ts';
import { expect, expectAccessible, tabTo, test, uniqueEmail } from '../support/browser.ts';
import { expectMail, mailedLink, staff } from '../support/buying.ts';
import { sample } from '../support/sample-site.ts';
import { enterBy } from '../support/students.ts';

const LETTERING = 131;
/** No catalogue has it, so it has no study address. */
const UNKNOWN = 9901;
const ACCESS = 'Seu acesso está liberado';

async function byKeyboard(control) {
  await tabTo(control);
  await control.page().keyboard.press('Enter');
}

test('a manager corrects a buyer’s address, changes their courses, and decides on their refund', async ({
  page,
  expectedNoise,
}) => {
  expectedNoise.push(/status of (409|422)/);
  const [wrong, email] = [uniqueEmail(), uniqueEmail()];
  const { id } = await staff('br', '/offers', {
    name: 'Íris Conceição',
    email: wrong,
    courseIds: [LETTERING],
    total: 50_000,
  });
  const { number } = await staff('br', `/orders/${id}/settle`, { reason: 'Transferência' });
  await staff('br', '/enrolments', { email: wrong, courseIds: [UNKNOWN] });
  const button = (name) => topDialog(page).getByRole('button', { name, exact: true });
  const outcome = page.locator('[role=status]:focus');

  await join(page, 'manager');
  await page.locator('.task', { hasText: 'acesso às aulas' }).getByRole('link').click();
  await page.getByRole('searchbox').fill('iris conceicao');
  await expect(page.getByRole('row', { name: wrong })).toContainText('Aguardando as aulas');
  await expectAccessible(page);
  await page.getByLabel('Mostrar').selectOption('');

  await byKeyboard(page.getByRole('button', { name: wrong }));
  await expectAccessible(page);
  await byKeyboard(button('Corrigir o e-mail'));
  await expect(topDialog(page)).toContainText(number);
  await tabTo(page.getByLabel('E-mail correto'));
  await page.keyboard.press('Enter');
  await expect(page.getByLabel('E-mail correto')).toHaveAccessibleDescription('Digite o e-mail da pessoa');
  await expectAccessible(page);
  await page.keyboard.type(email);
  await page.keyboard.press('Enter');
  await expect(outcome).toContainText(`passaram para ${email}`);

  await byKeyboard(page.getByRole('button', { name: email }));
  await byKeyboard(button(`Revogar: Curso ${UNKNOWN}`));
  await byKeyboard(button('Revogar'));
  await expect(outcome).toContainText('foi revogado');
  await act(page, 'Liberar um curso');
  await expect(topDialog(page).getByLabel('Cursos')).toHaveAccessibleDescription('Escolha um curso');
  await topDialog(page).getByLabel('Cursos').selectOption('110');
  await press(topDialog(page), 'Liberar um curso');
  await expect(outcome).toContainText('enviamos o acesso');
  await act(page, 'Reenviar o acesso');
  await expect(outcome).toHaveText(`Enviamos o acesso para ${email}.`);
  await expectMail(email, ACCESS, ACCESS, ACCESS);
  await page.keyboard.press('Escape');

  const student = await enterBy({ school: sample }, (await mailedLink(email)).hash.slice(1));
  const ask = () => student.call(`/users/self/orders/${id}/refund-request`, { reason: 'Mudei de emprego' });
  await ask();
  await openScreen(page, 'Resumo');
  await expect(page.locator('.task', { hasText: 'de reembolso' })).toBeVisible();
  await page.locator('.task', { hasText: 'de reembolso' }).getByRole('link').click();
  const request = page
    .getByRole('region', { name: 'Solicitações de reembolso' })
    .getByRole('row', { name: email });
  await expect(request).toContainText('Mudei de emprego');
  await expectAccessible(page);
  await byKeyboard(request.getByRole('button', { name: /^Recusar/ }));
  await topDialog(page).getByRole('textbox').fill('Vamos conversar antes');
  await byKeyboard(button('Recusar'));
  await expect(outcome).toContainText(`Você recusou a solicitação do pedido ${number}`);

  // A colleague decides while the dialog is open.
  await ask();
  await page.reload();
  await request.getByRole('button', { name: /^Aprovar/ }).click();
  const waiting = (await staff('br', '/refund-requests?status=waiting')).find(({ order }) => order.id === id);
  await staff('br', `/refund-requests/${waiting.id}/decline`, { reason: 'Ainda não' });
  await press(topDialog(page), 'Aprovar');
  await expect(request).toHaveCount(0);
  await expect(page.getByRole('alert')).toContainText('já foi recusada');

  await ask();
  await page.reload();
  await byKeyboard(request.getByRole('button', { name: /^Aprovar/ }));
  await expect(topDialog(page).getByRole('group')).toContainText(/R\$\s500.*quem devolve.*perde o acesso/s);
  await expectAccessible(page);
  await byKeyboard(button('Aprovar'));
  await expect(outcome).toContainText(`O pedido ${number} foi reembolsado`);
  await expect(request).toHaveCount(0);
  expect(await student.courses()).toEqual([110]);

  await press(page, 'Exportar para a contabilidade');
  await topDialog(page).getByLabel('Até').fill(dayOf(new Date(), 'America/Sao_Paulo'));
  await expectAccessible(page);
  const download = page.waitForEvent('download');
  await byKeyboard(button('Pagamentos'));
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(
    new RegExp(`${number}.*${email}.*Reembolsado`),
  );
});
