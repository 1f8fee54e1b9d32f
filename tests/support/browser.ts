import AxeBuilder from '@axe-core/playwright';
import { test as base, expect } from '@playwright/test';

export { expect };
export { uniqueEmail } from './leads.ts';

export const test = base.extend({
  /** Patterns of the console messages that a test causes on purpose. Any other fails it. */
  expectedNoise: [
    async ({ context }, use) => {
      const expected = [];
      const messages = [];
      context.on('console', (message) => {
        if (['error', 'warning'].includes(message.type())) messages.push(message.text());
      });
      context.on('weberror', (error) => messages.push(String(error.error())));
      await use(expected);
      expect(messages.filter((text) => !expected.some((pattern) => pattern.test(text)))).toEqual([]);
    },
    { auto: true },
  ],
});

export async function expectAccessible(page) {
  const rules = ['wcag2a', 'wcag2aa', 'wcag21a', 'wcag21aa', 'wcag22aa', 'best-practice'];
  // Otherwise axe describes every node that passes too, and opens a second tab to sum up.
  const axe = new AxeBuilder({ page }).options({ resultTypes: ['violations'] }).setLegacyMode();
  // A section that is off screen has only a placeholder's size, so axe would misjudge what lies behind its text.
  await page.evaluate(() => {
    const sheet = new CSSStyleSheet();
    sheet.replaceSync('* { content-visibility: visible !important }');
    document.adoptedStyleSheets.push(sheet);
  });
  const { violations } = await axe.withTags(rules).analyze();
  await page.evaluate(() => void document.adoptedStyleSheets.pop());
  expect(violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`))).toEqual([]);
}

/** Reaches a control with Tab alone, and sees the focus drawn around it. */
export async function tabTo(control) {
  const hasFocus = () => control.evaluate((element) => element === document.activeElement);
  for (let presses = 0; presses < 60 && !(await hasFocus()); presses++)
    await control.page().keyboard.press('Tab');
  await expect(control).toBeFocused();
  await expect(control).toHaveCSS('outline-style', 'solid');
}

/** Holds back every script file until the returned function is called. */
export async function holdScripts(page) {
  const { promise, resolve } = Promise.withResolvers();
  await page.route('**/*.js', async (route) => {
    await promise;
    await route.continue().catch(() => undefined);
  });
  return resolve;
}

/** The page's lead form, once React has taken it over. */
export async function hydratedForm(page) {
  const form = page.locator('#lead form[data-tracked]');
  await form.scrollIntoViewIfNeeded();
  await expect(form).toHaveAttribute('novalidate');
  return form;
}

export async function fillLead(form, { name = 'Ana Lima', email, phone }) {
  await form.locator('[name=name]').fill(name);
  await form.locator('[name=email]').fill(email);
  await form.locator('[name=phone]').fill(phone);
  for (const box of await form.getByRole('checkbox').all()) await box.check();
}

/** What Chromium itself says: the addresses that it may fetch ahead, and how each try ended. */
export async function watchPrefetches(page) {
  const seen = { allowed: [], ready: [], failed: [] };
  const session = await page.context().newCDPSession(page);
  session.on('Preload.preloadingAttemptSourcesUpdated', ({ preloadingAttemptSources }) => {
    seen.allowed = preloadingAttemptSources.map(({ key }) => key.url);
  });
  session.on('Preload.prefetchStatusUpdated', ({ prefetchUrl, status }) => {
    if (status === 'Ready') seen.ready.push(prefetchUrl);
    if (status === 'Failure') seen.failed.push(prefetchUrl);
  });
  await session.send('Preload.enable');
  return seen;
}
