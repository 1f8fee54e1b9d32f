/** A test from the editor's menu to its winner, in order. */
import { devices } from '@playwright/test';
import { prepare } from '../../scripts/commands/start.ts';
import { join, openScreen, press, topDialog } from '../support/back-office.ts';
import {
  expect,
  expectAccessible,
  fillLead,
  tabTo,
  test,
  uniqueEmail,
  watchPrefetches,
} from '../support/browser.ts';
import { newLead } from '../support/leads.ts';
import { createBlankSchool } from '../support/school.ts';

// A headless browser's own name is a robot's.
const { userAgent } = devices['Pixel 7'];
test.describe.configure({ mode: 'serial', timeout: 200_000 });
test.use({
  actionTimeout: 15_000,
  userAgent,
  // A prefetch is the browser's request, and not the page's.
  launchOptions: { executablePath: process.env.CHROMIUM_PATH, args: [`--user-agent=${userAgent}`] },
});

const WHILE_BUILDING = { timeout: 120_000 };
const PAGE = '/pt-br/guia';
const HEADINGS = ['Leia o nosso guia', 'Pão de padaria em casa'];
let school;
const results = async () => (await school.admin('br', '/experiments')).json().data[0];
const totalOf = async (figure) => (await results()).versions.reduce((sum, each) => sum + each[figure], 0);

test.beforeAll(async () => {
  test.setTimeout(200_000);
  school = await createBlankSchool(['br']);
  const write = (key, title, blocks) =>
    school.write(`content/pages/${key}.yaml`, JSON.stringify({ title, slug: key, blocks }));
  write('guia', 'Guia do pão', [{ type: 'hero', title: HEADINGS[0] }, { type: 'form' }]);
  write('dicas', 'Dicas', [{ type: 'richText', text: `[Abrir o guia](${PAGE})` }]);
  await prepare(school.workspace());
  await school.start();
});
test.afterAll(() => school[Symbol.asyncDispose]());

test('an editor starts a test from the page', async ({ page }) => {
  await join(page, 'editor', school);
  await openScreen(page, 'Testes A/B');
  await expect(page.getByText('Ainda não há testes')).toBeVisible();
  await page.getByRole('link', { name: 'Abrir as páginas' }).click();
  await page
    .getByRole('button', { name: /Guia do pão/ })
    .last()
    .click();
  await page.getByRole('menuitem', { name: 'Testar uma variação' }).click();
  await expect(topDialog(page).getByLabel('Objetivo')).toHaveValue('leads');
  await expectAccessible(page);
  await press(topDialog(page), 'Criar a variação');

  await expect(page.getByRole('heading', { level: 1 })).toHaveText('Guia do pão (2ª versão)');
  const [, key] = /variants\/(.+)/.exec(page.url());
  const { versions: base } = (await school.admin('br', `/content/variants/${key}`)).json().data;
  const versions = JSON.parse(JSON.stringify(base).replace(...HEADINGS));
  await school.admin('br', `/content/variants/${key}/draft`, { method: 'PUT', json: { base, versions } });
  const preview = await school.admin('br', `/content/variants/${key}/preview`, { json: {} });
  const { pathname } = new URL(preview.json().data.address, page.url());
  expect((await school.send('br', pathname, { headers: { 'user-agent': userAgent } })).text).toContain(
    HEADINGS[1],
  );

  await press(page, 'Publicar');
  await press(topDialog(page), 'Publicar agora');
  const link = topDialog(page).getByRole('link', { name: 'Ver no site: Brasil' });
  const href = await link.getAttribute('href', WHILE_BUILDING);
  await press(topDialog(page), 'Concluir');
  await expect(page.getByText('Esta página está em um teste A/B')).toBeVisible();

  await page.goto(href);
  await expect(page).toHaveURL(school.url('br', `${PAGE}?ab=guia_b`));
  await expect(page.locator('h1')).toHaveText(HEADINGS[1]);
  await expect(page.locator('link[rel=canonical]')).toHaveAttribute('href', school.url('br', PAGE));
  await expect(page.locator('meta[name=robots]')).toHaveCount(0);
  await page.goto(school.url('br', PAGE));
  await expect(page.locator('h1')).toHaveText(HEADINGS[1]);
  expect((await school.send('br', '/sitemap-0.xml')).text.match(/guia/g)).toHaveLength(1);
  expect(await totalOf('visitors')).toBe(0);
});

test('a visitor counts once the page is opened, and keeps their version after Back', async ({ page }) => {
  const prefetches = await watchPrefetches(page);
  await page.goto(school.url('br', '/pt-br/dicas'));
  const link = page.getByRole('link', { name: 'Abrir o guia' });
  await expect.poll(() => prefetches.allowed).toContain(school.url('br', PAGE));
  await link.hover();
  await expect.poll(() => prefetches.failed).toContain(school.url('br', PAGE));
  expect(await totalOf('visitors')).toBe(0);

  await link.click();
  await page.waitForURL(school.url('br', PAGE));
  const heading = await page.locator('h1').innerText();
  await expect(page.locator('html')).toHaveAttribute('data-ab', `guia_${'ab'[HEADINGS.indexOf(heading)]}`);
  await page.goBack();
  await page.goForward();
  await expect(page.locator('h1')).toHaveText(heading);
  await page.reload();
  await expect(page.locator('h1')).toHaveText(heading);

  const form = page.locator('form[data-tracked]');
  await fillLead(form, { email: uniqueEmail(), phone: '21987650001' });
  await form.locator('[type=submit]').click();
  await expect.poll(async () => (await results()).versions[HEADINGS.indexOf(heading)].leads).toBe(1);
  expect(await totalOf('visitors')).toBe(1);
});

test('a manager reads the verdict, and an editor keeps the winner', async ({ page }) => {
  for (let visitor = 0; visitor < 400; visitor++) {
    const { headers, text } = await school.send('br', PAGE, { headers: { 'user-agent': userAgent } });
    if (visitor % (text.includes(HEADINGS[1]) ? 2 : 20)) continue;
    const cookie = headers['set-cookie'][0].split(';')[0];
    await school.send('br', '/api/leads', { form: newLead(), headers: { 'user-agent': userAgent, cookie } });
  }
  await join(page, 'manager', school);
  await openScreen(page, 'Testes A/B');
  await expect(page.getByText('Venceu a variação B.')).toBeVisible();
  await expect(page.locator('[data-label=Receita]')).toHaveCount(2);
  await expect(page.getByRole('button', { name: /^Ficar com/ })).toHaveCount(0);

  await page.goto('about:blank');
  await join(page, 'editor', school);
  await openScreen(page, 'Testes A/B');
  const keep = page.getByRole('button', { name: /^Ficar com a variação B/ });
  await tabTo(keep);
  await expect(page.locator('[data-label=Receita]')).toHaveCount(0);
  await expectAccessible(page);
  await page.keyboard.press('Enter');
  await expect(topDialog(page)).toContainText('O conteúdo da variação B passa a ser o da página');
  await expectAccessible(page);
  await press(topDialog(page), 'Ficar com a variação B');
  await expect(topDialog(page).locator('ins').first()).toContainText('Pão');

  await page.keyboard.press('Escape');
  await expect(page.getByText('O teste continua até você publicar.')).toBeVisible();
  await press(page, 'Publicar e encerrar');
  await press(topDialog(page), 'Publicar agora');
  await expect(topDialog(page).getByRole('link', { name: 'Ver no site: Brasil' })).toBeVisible(
    WHILE_BUILDING,
  );
  await press(topDialog(page), 'Concluir');
  await expect(page.locator('.badge')).toHaveText(['Encerrado', 'Melhor', 'Escolhida']);
  await expectAccessible(page);

  const { text, headers } = await school.send('br', PAGE, { headers: { 'user-agent': userAgent } });
  expect(text).toContain(HEADINGS[1]);
  expect(headers['set-cookie']).toBeUndefined();
  expect(await totalOf('visitors')).toBe(401);
});
