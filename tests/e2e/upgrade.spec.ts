import { expect, test } from '../support/browser.ts';
import { openStoredSchool } from '../upgrade/stored-school.ts';

for (const pages of ['old', 'new']) {
  test(`what version 1 left in a browser opens on the ${pages} pages`, async ({ page, context }) => {
    await using school = await openStoredSchool('version-1', 'disk');
    if (pages === 'new') await school.publish('br');
    const { storedAt, browser } = school.known;
    await context.clock.setSystemTime(storedAt);
    await context.addCookies(browser.cookies.map((cookie) => ({ ...cookie, expires: -1 })));
    await page.addInitScript(
      (stored) => void (localStorage.length || Object.assign(localStorage, stored)),
      browser.localStorage,
    );

    await page.goto(school.url('br', '/pt-br/webinars/aberto'));
    await expect(page.locator('header > [data-account] [data-name]')).toHaveText('Ana Lima');
    await expect(page.locator('#registration').getByRole('heading')).toHaveText('Sua vaga está garantida');

    await page.goto(school.url('br', '/pt-br/sale'));
    await page.locator('[data-basket-count]').click();
    await expect(page.getByRole('dialog')).toContainText('Lettering');
    await expect(page.getByRole('dialog')).toContainText(/TotalR\$\s534/);

    const sent = async () => (await school.admin('br', '/leads?email=offline@example.com')).json().data;
    await expect.poll(sent).toMatchObject([{ name: 'Ana Lima', tracking: { utm_campaign: 'natal' } }]);
  });
}
