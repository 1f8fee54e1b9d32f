import { join, press } from '../support/back-office.ts';
import { expect, test } from '../support/browser.ts';
import { sample } from '../support/sample-site.ts';
import { invite, tokenOf } from '../support/staff.ts';

const home = (page) => page.getByRole('heading', { level: 1, name: 'Resumo' });

test('a login lasts through a reload, a second tab and a link from elsewhere, and ends for all', async ({
  page,
  context,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 401/);
  await join(page, 'manager');
  await page.reload();
  await expect(home(page)).toBeVisible();

  const tab = await context.newPage();
  await tab.setContent(`<a href="${sample.url('br', '/admin')}">From a mail</a>`);
  await tab.getByRole('link').click();
  await expect(home(tab)).toBeVisible();

  await press(tab, 'Menu');
  await press(tab, 'Sair');
  await expect(tab.getByLabel('Senha')).toBeVisible();
  await page.reload();
  await expect(page.getByLabel('Senha')).toBeVisible();
});

test('a script on a public page of the same host gets nothing from a login', async ({
  page,
  context,
  expectedNoise,
}) => {
  expectedNoise.push(/status of 40[13]/, /frame|Framing/, /bad HTTP response code \(403\)/);
  await join(page, 'administrator');
  const visitor = await context.newPage();
  await visitor.goto(sample.url('br', '/pt-br'));

  const calls = await visitor.evaluate(async () => ({
    read: (await fetch('/api/admin/leads')).status,
    write: (await fetch('/api/admin/outbox/replay', { method: 'POST' })).status,
    logOut: (await fetch('/api/staff/session', { method: 'DELETE' })).status,
    session: await (await fetch('/api/staff/session')).text(),
    page: /data-proof="(.*?)"/.exec(await (await fetch('/admin', { cache: 'force-cache' })).text())[1],
    stored: document.cookie + JSON.stringify([localStorage, sessionStorage]),
    worker: await navigator.serviceWorker.register('/worker.js').catch(() => 'refused'),
  }));
  expect(calls).toEqual({
    ...{ read: 401, write: 401, logOut: 401, session: '{"data":null}', page: 'none', worker: 'refused' },
    stored: expect.not.stringMatching(/staff|proof/),
  });

  const [popup] = await Promise.all([
    context.waitForEvent('page'),
    visitor.evaluate(() => void (window.opened = open('/admin'))),
  ]);
  await expect(home(popup)).toBeVisible();
  const reached = await visitor.evaluate(async () => {
    const frame = Object.assign(document.createElement('iframe'), { src: '/admin' });
    await new Promise((resolve) => (document.body.appendChild(frame).onload = resolve));
    return { isTabCutOff: window.opened.closed, framed: frame.contentDocument?.title };
  });
  expect(reached).toEqual({ isTabCutOff: true, framed: undefined });
  expect(await popup.evaluate(() => opener)).toBeNull();
});

test('a spent link says so, and asks for no password', async ({ page, expectedNoise }) => {
  expectedNoise.push(/status of 410/);
  const { id, url } = await invite(sample, 'editor');
  await sample.admin('br', `/staff/${id}/link`, { method: 'POST' });
  await page.goto(sample.url('br', `/admin#password/${tokenOf(url)}`));
  await expect(page.getByRole('alert')).toContainText('Peça um novo a um administrador');
  await expect(page.locator('input')).toHaveCount(0);
});
