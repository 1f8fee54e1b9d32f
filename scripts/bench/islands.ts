/** The script that a page has loaded once one of its islands works. */
import type { Page } from '@playwright/test';
import { BUDGETS, KB, recordTransfers, scriptBytes } from './bytes.ts';
import type { Lab } from './lab.ts';
import { atMost, rowOf, type Row } from './rows.ts';
import { LEAD_FORM, LEAD_TAP } from './taps.ts';

type Use = (page: Page) => Promise<void>;

export const refuseEmptyLead: Use = async (page) => {
  await page.locator(LEAD_FORM).scrollIntoViewIfNeeded();
  await page.locator(`${LEAD_FORM}[novalidate] [name=phone]`).fill('21');
  await page.locator(LEAD_TAP.button).tap();
  await page.waitForSelector(LEAD_TAP.response);
};

export const watchCountdown: Use = async (page) => {
  const timer = page.getByRole('timer');
  await timer.scrollIntoViewIfNeeded();
  await timer.filter({ hasNotText: '––' }).waitFor();
};

/** The floor has no script, so the baseline is nothing. */
export async function scriptRow(lab: Lab, name: string, url: string, use: Use): Promise<Row> {
  const bytes = await lab.onPhone(async (page) => {
    const transfers = recordTransfers(page);
    await page.goto(url);
    await use(page);
    return scriptBytes(page, await transfers());
  });
  return rowOf(name, bytes / KB, 0, atMost(BUDGETS.workingForm / KB));
}
