import { expect } from '@playwright/test';
import { BUDGETS, weighFirstView } from '../../scripts/bench/bytes.ts';

export { BUDGETS, recordTransfers, scriptBytes } from '../../scripts/bench/bytes.ts';

/** Opens a page with nothing cached, and holds it to the budgets of a first view. */
export async function expectFirstViewWithinBudgets(page, url) {
  const { html, firstView, firstScript, thirdParties } = await weighFirstView(page, url);
  expect(thirdParties).toEqual([]);
  expect(html, 'HTML with its CSS').toBeLessThanOrEqual(BUDGETS.html);
  expect(firstView, 'first view').toBeLessThanOrEqual(BUDGETS.firstView);
  expect(firstScript, 'script before an island is near').toBeLessThanOrEqual(BUDGETS.firstScript);
}
