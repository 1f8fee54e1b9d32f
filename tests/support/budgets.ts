import { brotliCompressSync } from 'node:zlib';
import { expect } from '@playwright/test';

const KB = 1000;
export const BUDGETS = { html: 25 * KB, firstView: 120 * KB, firstScript: 12 * KB, workingForm: 90 * KB };

/** Records each response's compressed size. The returned function gives those so far. */
export function recordTransfers(page) {
  const transfers = [];
  page.on('request', (request) => {
    if (request.url().startsWith('data:')) return;
    const size = request.sizes().then(
      ({ responseBodySize }) => responseBodySize,
      () => 0,
    );
    transfers.push(size.then((bytes) => ({ url: request.url(), type: request.resourceType(), bytes })));
  });
  return () => Promise.all(transfers);
}

function sum(transfers, ...types) {
  return transfers
    .filter(({ type }) => !types.length || types.includes(type))
    .reduce((total, { bytes }) => total + bytes, 0);
}

export async function scriptBytes(page, transfers) {
  const inline = await page
    .locator('script:not([src], [type*=json])')
    .evaluateAll((all) => all.map((script) => script.text));
  return sum(transfers, 'script') + brotliCompressSync(inline.join('')).length;
}

/** Opens a page with nothing cached, and holds it to the budgets of a first view. */
export async function expectFirstViewWithinBudgets(page, url) {
  // Islands may hydrate from `load` on, if they are in view; a first view is all that comes before.
  const transfersSoFar = recordTransfers(page);
  await page.goto(url);
  const untilLoad = await page.evaluate(() => {
    const [{ loadEventStart }] = performance.getEntriesByType('navigation');
    return performance
      .getEntriesByType('resource')
      .filter(({ startTime }) => startTime < loadEventStart)
      .map(({ name }) => name);
  });
  const all = await transfersSoFar();
  const firstView = all.filter(
    ({ url: address, type }) => type === 'document' || untilLoad.includes(address),
  );

  expect(all.filter((transfer) => new URL(transfer.url).origin !== new URL(url).origin)).toEqual([]);
  expect(sum(firstView, 'document', 'stylesheet'), 'HTML with its CSS').toBeLessThanOrEqual(BUDGETS.html);
  expect(sum(firstView), 'first view').toBeLessThanOrEqual(BUDGETS.firstView);

  const isIslandNear = await page
    .locator('astro-island > *')
    .evaluateAll((all) =>
      all.some((child) => child.checkVisibility() && child.getBoundingClientRect().top < innerHeight + 200),
    );
  const untouched = isIslandNear ? firstView : all;
  expect(await scriptBytes(page, untouched), 'script before an island is near').toBeLessThanOrEqual(
    BUDGETS.firstScript,
  );
}
