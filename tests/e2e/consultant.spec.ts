import { join, openScreen, press, topDialog } from '../support/back-office.ts';
import { expect, expectAccessible, tabTo, test } from '../support/browser.ts';
import { newLead, postLead } from '../support/leads.ts';
import { createSchool } from '../support/school.ts';
import { newMember } from '../support/staff.ts';

const LETTERING = 131;

/** A tap goes no further than the page, so WhatsApp is never opened. Gives the link's number and text. */
async function tapWhatsApp(link) {
  await link.evaluate((element) => element.addEventListener('click', (event) => event.preventDefault()));
  const { origin, pathname, searchParams } = new URL(await link.getAttribute('href'));
  await link.click();
  return [origin + pathname, searchParams.get('text')];
}

// A school of its own, since a consultant of the shared one would be dealt other tests' leads.
test('a consultant’s day on a phone, from a new lead to a paid offer', async ({
  page,
  browser,
  expectedNoise,
}) => {
  test.slow();
  expectedNoise.push(/status of (404|422)/, /ERR_INTERNET_DISCONNECTED/);
  await using school = await createSchool({}, ['br', 'mx']);
  await school.edit('content/sales/career-week/sale.yaml', (text) => text.replace('main: true\n', ''));
  await school.snapshot('mx');
  await school.publish('br');
  const { services } = await school.start();
  async function arrive(name, fields, country = 'br') {
    await postLead(school, newLead({ name, ...fields }), { country });
    await services.jobs.run('gather-people');
  }
  const card = (section, name) =>
    page
      .getByRole('region', { name: section })
      .getByRole('listitem')
      .filter({ has: page.getByRole('heading', { name }) });

  await arrive('Diego Ruiz', {}, 'mx');
  await arrive('Elisa Matos', { phone: '(11) 98765-0002' });
  await join(page, 'consultant', school);
  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Hoje');
  await arrive('Bruna Lima', {
    phone: '(21) 98765-0001',
    course_id: String(LETTERING),
    utm_campaign: 'outono',
  });

  await using office = await browser.newContext();
  const manager = await office.newPage();
  await test.step('a manager sets her limit', async () => {
    await join(manager, 'manager', school);
    await openScreen(manager, 'Consultores');
    await press(manager, 'Ajustar: Rita Prado');
    await manager.getByLabel('Desconto máximo').fill('10%');
    await expectAccessible(manager);
    await press(topDialog(manager), 'Ajustar');
    await expect(manager.getByRole('row', { name: /Rita Prado/ })).toContainText('10%');
  });

  await test.step('she writes to her new lead', async () => {
    await page.reload();
    const bruna = card('Novos leads', 'Bruna Lima');
    await expect(bruna).toContainText(/Espera há 1 min.*Curso: .*Campanha: outono/s);
    await expectAccessible(page);

    await page.context().setOffline(true);
    expect(await tapWhatsApp(bruna.getByRole('link', { name: 'WhatsApp' }))).toEqual([
      'https://wa.me/5521987650001',
      expect.stringMatching(/^Olá, Bruna! Aqui é Rita.*ettering/),
    ]);
    await expect(bruna.getByRole('alert')).toContainText('não ficou registrado');
    await page.context().setOffline(false);
    await press(bruna, 'Registrar agora');
    await expect(bruna).toContainText('Em conversa');
  });

  const offerUrl = await test.step('she makes an offer within her limit', async () => {
    await press(page, 'Fazer oferta: Bruna Lima');
    const dialog = topDialog(page);
    await dialog.getByLabel('Desconto').fill('15');
    await press(dialog, 'Criar oferta');
    await expect(dialog.getByLabel('Desconto')).toHaveAccessibleDescription(/limite é de 10%.*961,20/);
    await dialog.getByLabel('Desconto').fill('10');
    await expect(dialog).toContainText(/Total R\$\s961,20/);
    await expectAccessible(page);
    await press(dialog, 'Criar oferta');

    const url = await dialog.getByLabel('Link').inputValue();
    const [, text] = await tapWhatsApp(dialog.getByRole('link', { name: 'Enviar pelo WhatsApp' }));
    expect(text).toMatch(/R\$\s961,20/);
    expect(text).toContain(url);
    await page.keyboard.press('Escape');
    await expect(card('Ofertas em aberto', 'Bruna Lima')).toContainText('Vence em 3 dias');
    await expect(page.getByRole('button', { name: 'Fazer oferta: Bruna Lima' })).toBeFocused();
    return url;
  });

  await test.step('she takes one unassigned person by keyboard, and is too late for another', async () => {
    await tabTo(page.getByRole('button', { name: 'Assumir: Elisa Matos' }));
    await page.keyboard.press('Enter');
    await expect(page.getByRole('link', { name: 'WhatsApp: Elisa Matos' })).toBeFocused();

    const rival = await newMember(school, 'consultant', 'Caio Melo');
    const [diego] = (await rival.call('br', '/desk/today')).json().data.unassigned.cards;
    await rival.call('br', `/desk/people/${diego.id}/take`, { json: {} });
    await press(page, 'Assumir: Diego Ruiz');
    await expect(page.getByRole('alert')).toContainText('Outro consultor já assumiu');
    await expectAccessible(page);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  });

  await test.step('the record has the same buttons, and she cancels an offer there', async () => {
    await page.getByRole('link', { name: 'Elisa Matos', exact: true }).click();
    await press(page, 'Fazer oferta: Elisa Matos');
    await topDialog(page).getByLabel('Cursos').selectOption(String(LETTERING));
    await press(topDialog(page), 'Criar oferta');
    await expect(topDialog(page).getByRole('status')).toContainText('Oferta pronta');
    await page.keyboard.press('Escape');
    await page.getByRole('button', { name: /^Cancelar oferta/ }).click();
    await press(topDialog(page), 'Cancelar oferta');
    await expect(page.getByText(/Vence em/)).toHaveCount(0);
    await expectAccessible(page);
  });

  await test.step('the buyer pays, and leaves her day', async () => {
    const buyer = await page.context().newPage();
    await buyer.goto(offerUrl);
    await buyer
      .getByRole('link', { name: /^Pagar/ })
      .first()
      .click();
    await buyer.getByRole('button', { name: 'Aprovar' }).click();
    await buyer.waitForURL(/success/);

    await openScreen(page, 'Hoje');
    await expect(page.getByRole('heading', { level: 3 })).toHaveText(['Elisa Matos']);
    await press(page, 'Menu');
    await expect(page.getByRole('navigation').getByRole('link')).toHaveText(['Hoje', 'Contatos']);
  });

  await test.step('a card that is dealt with leaves, and the keyboard keeps its place', async () => {
    await page.reload();
    await page.getByRole('button', { name: 'Agendar passo: Elisa Matos' }).press('Enter');
    await topDialog(page).getByLabel('Data').fill('2040-03-25');
    await topDialog(page).getByLabel('O que fazer').press('Enter');
    await expect(page.getByRole('heading', { level: 3 })).toHaveCount(0);
    await expect(page.getByRole('heading', { level: 1 })).toBeFocused();
  });

  await test.step('the manager hands her people over', async () => {
    await manager.reload();
    await press(manager, 'Transferir contatos: Rita Prado');
    await expect(topDialog(manager)).toContainText('Rita Prado fica sem os seus contatos (2)');
    await topDialog(manager).getByLabel('Passar para').selectOption('Caio Melo');
    await press(topDialog(manager), 'Transferir contatos');
    await expect(manager.getByRole('status')).toHaveText('Contatos transferidos: 2.');
    await page.reload();
    await expect(page.getByRole('status')).toContainText('Tudo em dia');
  });
});
