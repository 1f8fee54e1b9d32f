/** What a page makes a browser download. The browser tests and the benchmark both weigh with this. */
import { brotliCompressSync } from 'node:zlib';
import type { Page } from '@playwright/test';

export const KB = 1000;
export const BUDGETS = {
  html: 25 * KB,
  /** Of the pages that campaigns lead to. */
  landingHtml: 18 * KB,
  firstView: 120 * KB,
  beforeScroll: { home: 120 * KB, courses: 160 * KB },
  firstScript: 12 * KB,
  workingForm: 79 * KB,
  account: 96 * KB,
};

export interface Transfer {
  url: string;
  type: string;
  bytes: number;
}

export interface FirstView {
  html: number;
  firstView: number;
  firstScript: number;
  thirdParties: string[];
}

/** Records each response's compressed size. The returned function gives those so far. */
export function recordTransfers(page: Page): () => Promise<Transfer[]> {
  const transfers: Promise<Transfer>[] = [];
  page.on('request', (request) => {
    const [url, type] = [request.url(), request.resourceType()];
    if (url.startsWith('data:')) return;
    // An open stream has no size to wait for.
    const sizes = type === 'eventsource' ? Promise.resolve(null) : request.sizes().catch(() => null);
    transfers.push(sizes.then((known) => ({ url, type, bytes: known?.responseBodySize ?? 0 })));
  });
  return () => Promise.all(transfers);
}

function sum(transfers: Transfer[], ...types: string[]): number {
  return transfers
    .filter(({ type }) => !types.length || types.includes(type))
    .reduce((total, { bytes }) => total + bytes, 0);
}

export async function scriptBytes(page: Page, transfers: Transfer[]): Promise<number> {
  const inline = (await page.locator('script:not([src], [type*=json])').allTextContents()).join('');
  return sum(transfers, 'script') + (inline ? brotliCompressSync(inline).length : 0);
}

/** Opens a page that has nothing cached. */
export async function weighFirstView(page: Page, url: string): Promise<FirstView> {
  // Islands may hydrate from `load` on, if they are in view; a first view is all that comes before.
  const transfersSoFar = recordTransfers(page);
  await page.goto(url);
  const untilLoad = await page.evaluate(() => {
    const [{ loadEventStart }] = performance.getEntriesByType('navigation') as [PerformanceNavigationTiming];
    return performance
      .getEntriesByType('resource')
      .filter(({ startTime }) => startTime < loadEventStart)
      .map(({ name }) => name);
  });
  const all = await transfersSoFar();
  const firstView = all.filter((each) => each.type === 'document' || untilLoad.includes(each.url));

  // In one step: a locator finds first and looks later, when a hydrating island may have replaced its children.
  const isIslandNear = await page.evaluate(() =>
    [...document.querySelectorAll('astro-island > *')].some(
      (child) => child.checkVisibility() && child.getBoundingClientRect().top < innerHeight + 200,
    ),
  );
  return {
    html: sum(firstView, 'document', 'stylesheet'),
    firstView: sum(firstView),
    firstScript: await scriptBytes(page, isIslandNear ? firstView : all),
    thirdParties: all.map((each) => each.url).filter((each) => new URL(each).origin !== new URL(url).origin),
  };
}

/** All that a page fetches while nobody touches it, with the lazy pictures that the browser finds near enough. */
export async function weighBeforeScroll(page: Page, url: string): Promise<number> {
  const transfers = recordTransfers(page);
  await page.goto(url, { waitUntil: 'networkidle' });
  return sum(await transfers());
}
