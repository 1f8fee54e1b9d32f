/** From two ads to the report and to Meta and GA4, in order. */
import { readFileSync } from 'node:fs';
import { prepare } from '../../scripts/commands/start.ts';
import { AD_PLATFORM_KEYS, mockAdPlatforms } from '../support/ad-platforms.ts';
import { act, join, openScreen, press, topDialog } from '../support/back-office.ts';
import {
  expect,
  expectAccessible,
  fillLead,
  hydratedForm,
  tabTo,
  test,
  uniqueEmail,
} from '../support/browser.ts';
import { expectFirstViewWithinBudgets } from '../support/budgets.ts';
import { createBlankSchool } from '../support/school.ts';

test.describe.configure({ mode: 'serial', timeout: 200_000 });
test.use({ actionTimeout: 15_000 });

let school, ads;
const eventOf = (page, name) =>
  page.evaluate((wanted) => window.dataLayer?.find(({ event }) => event === wanted), name);

test.beforeAll(async () => {
  test.setTimeout(200_000);
  ads = await mockAdPlatforms();
  school = await createBlankSchool(['br'], AD_PLATFORM_KEYS);
  school.addCourses(1);
  ads.connect(school, 'br');
  const blocks = [{ type: 'hero', title: 'Guia do pão' }, { type: 'form' }];
  school.write('content/pages/guia.yaml', JSON.stringify({ title: 'Guia do pão', slug: 'guia', blocks }));
  await prepare(school.workspace());
  await school.start();
});
test.afterAll(async () => {
  for (const each of [school, ads]) await each[Symbol.asyncDispose]();
});

test('a visitor of two ads comes back alone, and each platform gets the events that the page reports', async ({
  page,
}) => {
  const endVisit = () =>
    page.evaluate(() => {
      localStorage['vereda:visit'] = JSON.stringify({
        ...JSON.parse(localStorage['vereda:visit']),
        lastSeen: 0,
      });
    });
  await expectFirstViewWithinBudgets(page, school.url('br', '/pt-br?utm_campaign=Ver%C3%A3o&gbraid=secret'));
  await endVisit();
  await page.goto(
    school.url('br', '/pt-br/guia?utm_source=instagram&utm_campaign=natal&utm_content=video-1'),
  );
  await endVisit();
  await page.goto(school.url('br', '/pt-br/guia'));
  expect(await page.evaluate(() => localStorage['vereda:visit'])).not.toContain('secret');

  await page.getByRole('button', { name: 'Aceitar' }).click();
  const [email, form] = [uniqueEmail(), await hydratedForm(page)];
  await fillLead(form, { email, phone: '21987650001' });
  await form.locator('[type=submit]').click();
  await expect(page.getByRole('dialog')).toBeVisible();
  const { event_id } = await eventOf(page, 'generate_lead');
  await expect.poll(() => [ads.meta, ads.ga4]).toMatchObject([[{ event_id }], [{ params: { event_id } }]]);

  const [course] = (await school.admin('br', '/courses')).json().data;
  const buy = async (total) => {
    const json = { name: 'Ana Lima', email, courseIds: [course.id], total };
    const { id } = (await school.admin('br', '/offers', { json })).json().data;
    await page.goto((await school.admin('br', `/orders/${id}`)).json().data.parts[0].payUrl);
    await page.locator('[value=approved]').click();
    await expect.poll(() => eventOf(page, 'purchase').catch(() => undefined)).toBeTruthy();
    await expect
      .poll(async () => (await school.admin('br', '/outbox?state=pending&to=ads')).json().data)
      .toEqual([]);
    return (await eventOf(page, 'purchase')).event_id;
  };
  const number = await buy(9000);

  await page.goto(school.url('br', '/pt-br/cookie-policy'));
  const refused = page.waitForResponse('**/api/cookie-refusals');
  await page.getByRole('button', { name: 'Recusar' }).click();
  await refused;
  await buy(3000);
  expect(ads.purchases()).toMatchObject({
    meta: [{ event_id: number }],
    ga4: [{ params: { transaction_id: number } }],
  });
  expect(ads.faults).toEqual([]);
});

test('a manager enters spend, and reads which ad paid', async ({ page, expectedNoise }) => {
  expectedNoise.push(/422/);
  const row = (name) => page.getByRole('row').filter({ hasText: name });
  await join(page, 'manager', school);
  await openScreen(page, 'Campanhas');
  await expect(row('natal')).toContainText('R$ 120');

  await act(page, 'Lançar investimento');
  await expect(topDialog(page).getByText('Digite o nome da campanha')).toBeVisible();
  await expectAccessible(page);
  await page.keyboard.press('Escape');
  for (const [campaign, amount] of [
    ['Natal ', 'R$ 40,00'],
    ['rádio', '1.250'],
  ]) {
    await act(page, 'Lançar investimento', async (dialog) => {
      await dialog.getByLabel('Campanha').fill(campaign);
      await dialog.getByLabel('Valor').fill(amount);
    });
    await expect(page.getByRole('dialog')).toHaveCount(0);
  }
  await expect(row('natal').getByRole('cell')).toHaveText([
    'natal',
    '1',
    '2',
    'R$ 120',
    'R$ 40',
    'R$ 40',
    '3×',
  ]);
  await expect(row('rádio')).toContainText('Sem leads');
  await expectAccessible(page);

  const download = page.waitForEvent('download');
  await press(page, 'Exportar CSV');
  expect(readFileSync(await (await download).path(), 'utf8')).toMatch(/^natal.1.2.120.40.40.3\r$/m);

  await page.getByLabel('Ver por').focus();
  await tabTo(page.getByRole('link', { name: 'Ver os anúncios: natal' }));
  await page.keyboard.press('Enter');
  await expect(row('video-1')).toContainText('R$ 120');
  await page.getByLabel('Atribuição').selectOption('first');
  await expect(page.getByText('Não há leads nem vendas')).toBeVisible();
  await page.getByRole('link', { name: 'Ver todas as campanhas' }).click();
  await expect(row('Verão')).toContainText('R$ 120');
  await page.getByLabel('Ver por').selectOption('source');
  await expect(row('google')).toContainText('R$ 120');

  await page.getByRole('link', { name: 'Investimento' }).click();
  await row('rádio')
    .getByRole('button', { name: /^Editar/ })
    .click();
  await topDialog(page).getByLabel('Valor').fill('99,9');
  await press(topDialog(page), 'Salvar');
  await expect(row('rádio')).toContainText('R$ 99,90');
  await expectAccessible(page);
  await row('rádio')
    .getByRole('button', { name: /^Excluir/ })
    .click();
  await press(topDialog(page), 'Excluir');
  await expect(row('rádio')).toHaveCount(0);
});
