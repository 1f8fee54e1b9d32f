import { expect, test } from '../support/browser.ts';
import { BUDGETS, expectFirstViewWithinBudgets, recordTransfers, scriptBytes } from '../support/budgets.ts';
import { sample } from '../support/sample-site.ts';

// Tall enough that the chat hydrates too.
test.use({ viewport: { width: 1280, height: 1200 } });

test('the fullest event page is light at first, and still once its countdown runs', async ({ page }) => {
  const transfers = recordTransfers(page);
  // An open stream has no size to wait for.
  await page.route('**/api/events/*/chat*', (route) =>
    route.fulfill({ contentType: 'text/event-stream', body: '' }),
  );
  const chatOpened = page.waitForRequest('**/api/events/*/chat*');
  await expectFirstViewWithinBudgets(page, sample.url('br', '/pt-br/webinars/maratona-de-dados'));
  await expect(page.getByRole('timer')).toContainText(/\d\dseg/);
  await chatOpened;
  expect(await scriptBytes(page, await transfers())).toBeLessThanOrEqual(BUDGETS.workingForm);
});
