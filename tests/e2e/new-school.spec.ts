/** A cooking school in Brazil and Colombia goes from nothing to a sale, in the browser alone. */
import { addHours } from 'date-fns/addHours';
import { formatInTimeZone } from '#date-fns-tz';
import { backOfficeNotice } from '../../scripts/commands/staff.ts';
import { prepare } from '../../scripts/commands/start.ts';
import { act, join, openScreen, press, topDialog } from '../support/back-office.ts';
import { expect, expectAccessible, tabTo, test } from '../support/browser.ts';
import { checkOut, openBasket } from '../support/buying.ts';
import { keptMail } from '../support/mailbox.ts';
import { canvas } from '../support/pictures.ts';
import { createBlankSchool } from '../support/school.ts';
import { csv } from '../support/sheets.ts';
import { STAFF_PASSWORD } from '../support/staff.ts';

test.describe.configure({ mode: 'serial', timeout: 300_000 });
test.use({ actionTimeout: 20_000 });

const WHILE_BUILDING = { timeout: 120_000 };
const COURSE = '/pt-br/course-page/receita-1';
const SHEET = csv(
  'Nome;Área;Preço;Duração (meses);Parcelas',
  ...Array.from(
    { length: 20 },
    (_, at) => `Receita ${at + 1};${at % 2 ? 'Pães' : 'Doces'};R$ 1.${200 + at},00;3;6`,
  ),
);

let school, firstLink;
let hoursAhead = 0;
const now = () => addHours(new Date(), hoursAhead);

test.beforeAll(async () => {
  test.setTimeout(300_000);
  school = await createBlankSchool(['br', 'co']);
  await prepare(school.workspace());
  const { services } = await school.start({ now });
  [firstLink] = /http\S+/.exec(await backOfficeNotice(services));
});
test.afterAll(() => school[Symbol.asyncDispose]());

const field = (page, label) => page.getByLabel(label, { exact: true });
const preview = (page) => page.frameLocator('iframe:not([inert])');
const fileOf = (name, buffer) => ({ name, buffer, mimeType: 'application/octet-stream' });

async function upload(page, label, file) {
  await press(page, `Escolher: ${label}`);
  await topDialog(page).locator('[type=file]').setInputFiles(file);
  await expect(page.getByRole('button', { name: `Trocar: ${label}` })).toBeVisible();
}

test('it sets its brand, imports 20 courses, adds a photograph, previews, publishes and sells', async ({
  page,
}) => {
  await page.goto(firstLink);
  await page.getByLabel('Nome').fill('Ana');
  await page.getByLabel('E-mail').fill('ana@example.com');
  await page.getByLabel('Nova senha').fill(STAFF_PASSWORD);
  await press(page, 'Entrar');

  await expect(page.getByText('0 de 7 passos')).toBeVisible({ timeout: 30_000 });
  await field(page, 'Nome da escola').fill('Forno & Fogão');
  await upload(page, 'Logotipo', fileOf('logo.png', await canvas(200, 200, 'maroon').png().toBuffer()));
  await expectAccessible(page);
  await tabTo(page.getByRole('button', { name: 'Continuar' }));
  await page.keyboard.press('Enter');
  await expect(page.getByRole('button', { name: 'Cor e tipo de letra' })).toBeFocused();
  await field(page, 'Cor da marca').fill('#FFD400');
  await press(page, 'Continuar');
  await field(page, 'E-mail').fill('ola@forno.example.com');
  await press(page, 'Continuar');
  await expect(page.getByText('3 de 7 passos')).toBeVisible();

  await page.getByRole('link', { name: 'Importar planilha' }).click();
  await page.locator('[type=file]').setInputFiles(fileOf('cursos.csv', SHEET));
  await press(page, 'Importar 20 cursos');
  await page.getByRole('link', { name: 'Ver os cursos' }).click();
  await page.getByRole('link', { name: 'Receita 1', exact: true }).click();
  await upload(page, 'Capa', fileOf('bolo.jpg', await canvas(1600, 1200).jpeg().toBuffer()));
  await field(page, 'Nome (Espanhol)').fill('Receta 1');
  await field(page, 'Preço cheio (Colômbia)').fill('890.000');

  await press(page, 'Prévia');
  await expect(preview(page).getByRole('heading', { level: 1 })).toHaveText('Receita 1', WHILE_BUILDING);
  await expect(preview(page).getByRole('banner')).toContainText('Forno & Fogão');
  await expect(preview(page).locator('main img[src$=".webp"]').first()).not.toHaveJSProperty(
    'naturalWidth',
    0,
  );
  await press(topDialog(page), 'Fechar');
  expect((await school.send('br', COURSE)).status).toBe(404);

  await openScreen(page, 'Primeiros passos');
  await press(page, 'Testar os pagamentos: Brasil');
  await expect(page.getByText('Os pagamentos de teste funcionam')).toBeVisible();
  await press(page, 'Continuar');
  await press(page, 'Testar o e-mail');
  await expect(page.getByText('ficou guardada em Envios')).toBeVisible();
  await expectAccessible(page);
  await press(page, 'Continuar');
  await press(page, 'Publicar');
  await press(topDialog(page), 'Publicar agora');
  await expect(topDialog(page).getByRole('link', { name: /^Ver no site/ })).toHaveCount(2, WHILE_BUILDING);
  await press(topDialog(page), 'Concluir');
  await expect(page.getByText('5 de 7 passos')).toBeVisible();
  await expect(page.getByText('ainda não tem o nome da sua escola')).toBeHidden();

  expect((await school.send('co', '/course-page/receta-1')).text.includes('890.000')).toBe(true);
  await page.goto(school.url('br', COURSE));
  await expect(page).toHaveTitle(/Forno & Fogão/);
  const buy = page.locator('[data-basket=add]:visible').first();
  await expect(buy).toHaveCSS('background-color', 'rgb(255, 212, 0)');
  await expectAccessible(page);
  await buy.click();
  await expect(page.locator('basket-button').first()).toHaveAttribute('data-added');
  await expect(await openBasket(page)).toContainText('1.200');
  const email = await checkOut(page, '21987650002');
  await page.getByRole('button', { name: 'Aprovar' }).click();
  const mail = async () => (await keptMail(school.workspace(), email)).at(-1)?.text;
  await expect.poll(mail).toMatch(/Receita 1.*Forno & Fogão/s);
});

test('it schedules a sale, which is published and then begins by itself', async ({ page, context }) => {
  const typed = (hours) => formatInTimeZone(addHours(now(), hours), 'America/Sao_Paulo', 'dd/MM/yyyy HH:mm');
  await join(page, 'editor', school);
  await page.goto(school.url('br', '/admin#content/sales'));
  await act(page, 'Adicionar promoção', (dialog) => dialog.getByLabel('Nome').fill('Semana do bolo'));
  await field(page, 'Resumo (Português)').fill('Tudo pela metade.');
  await field(page, 'Início').fill(typed(4));
  await field(page, 'Desconto').fill('50');
  await field(page, 'Promoção principal').check();

  await press(page, 'Prévia');
  await press(page, 'Ver no início');
  await expect(preview(page).getByRole('heading', { level: 1 })).toHaveText('Semana do bolo', WHILE_BUILDING);
  await press(topDialog(page), 'Fechar');

  await press(page, 'Publicar');
  await topDialog(page).getByLabel('Em uma data e hora').check();
  await field(topDialog(page), 'Data e hora').fill(typed(2));
  await press(topDialog(page), 'Agendar');
  await expect(topDialog(page).getByRole('status')).toContainText('Agendado', WHILE_BUILDING);

  const releases = async () => (await school.admin('br', '/publishing/releases')).json().data.length;
  const before = await releases();
  hoursAhead = 3;
  await expect.poll(releases, WHILE_BUILDING).toBe(before + 1);

  const visitor = await context.newPage();
  const price = (amount) => visitor.locator('main').getByText(amount).locator('visible=true').first();
  await visitor.goto(school.url('br', COURSE));
  await expect(price(/R\$\s1\.200/)).toBeVisible();
  await expect(price(/R\$\s600/)).toBeHidden();

  hoursAhead = 5;
  await visitor.reload();
  await expect(price(/R\$\s600/)).toBeVisible();
  await visitor.goto(school.url('br', '/pt-br/sale'));
  await expect(visitor.getByRole('heading', { level: 1 })).toHaveText('Semana do bolo');
});
