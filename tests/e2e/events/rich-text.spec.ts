/** Here to share the events' site, which frames a service on loopback. */
import { expect, expectAccessible, tabTo } from '../../support/browser.ts';
import { open, serviceCalls, test } from '../../support/event-site.ts';

for (const path of ['/course-page/figma-do-zero', '/blog/primeira-game-jam', '/webinars/automatico']) {
  test(`the text of ${path} shows all that was written, and plays only when asked`, async ({ page }) => {
    const response = await open(page, path);
    const text = page.locator('.prose');
    await expect(text.locator('del')).toHaveCSS('text-decoration-line', 'line-through');
    await text.getByRole('img', { name: 'Uma aula' }).scrollIntoViewIfNeeded();
    await expect(text.getByRole('img')).not.toHaveJSProperty('naturalWidth', 0);
    await expect(text.getByRole('link', { name: 'Mapa da escola' })).not.toHaveAttribute('data-player');
    await expect(text.getByRole('link', { name: 'Ver vídeo', exact: true })).toHaveAttribute(
      'data-src',
      /^https:\/\/www.youtube-nocookie.com\//,
    );
    expect(response.headers()['content-security-policy']).toMatch(/default-src[^;]*youtube-nocookie/);
    expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
    await expectAccessible(page);

    await text.getByRole('link', { name: 'Veja as dúvidas' }).click();
    await expect(text.getByRole('heading', { name: 'Dúvidas' })).toBeInViewport();

    expect(serviceCalls).toEqual([]);
    await text.getByRole('link', { name: 'Veja as dúvidas' }).focus();
    await tabTo(text.getByRole('link', { name: 'Aula inaugural' }));
    await page.keyboard.press('Enter');
    await expect(text.frameLocator('iframe').getByRole('heading')).toHaveText('No ar');
  });
}

test("a course's quick view stays open at a link within its text", async ({ page }) => {
  await open(page, '/cursos?q=figma');
  await page.locator('.card', { hasText: 'Figma do zero' }).locator('.quick-view').click();
  const dialog = page.getByRole('dialog');
  await expect(dialog.locator('dt').first()).toHaveCSS('font-weight', '700');
  await dialog.getByRole('link', { name: 'Veja as dúvidas' }).click();
  await expect(dialog.getByRole('heading', { name: 'Dúvidas' })).toBeInViewport();
});
