/** The time from a visitor's first tap to the frame that answers it, on a slow phone. */
import { setTimeout as pause } from 'node:timers/promises';
import type { Page } from '@playwright/test';
import { throttle, type Lab } from './lab.ts';
import { median } from './rows.ts';

const IN_VIEW_MS = 2000;
const GIVE_UP_MS = 30_000;

export interface Tap {
  button: string;
  /** Matches nothing until the tap is answered. */
  response: string;
}

export const LEAD_FORM = '#lead form[data-tracked]';
export const LEAD_TAP = {
  button: `${LEAD_FORM} [type=submit]`,
  response: `${LEAD_FORM} [data-error-for]:not(:empty)`,
};
export const BASKET_TAP = {
  button: 'main .card [data-basket=add]',
  response: 'header [data-basket-count]:not(:empty)',
};
export const FLOOR_TAP = { button: 'button', response: 'output:not(:empty)' };

interface Stopwatch {
  elapsed: Promise<number>;
  wasRefusedByBrowser: boolean;
}

/** Runs in the page. A task queued from an animation frame runs once that frame is painted. */
function startStopwatch([response, giveUpMs]: readonly [string, number]): Stopwatch {
  const { promise, resolve, reject } = Promise.withResolvers<number>();
  const stopwatch = { elapsed: promise, wasRefusedByBrowser: false };
  let tappedAt = NaN;
  addEventListener('pointerdown', ({ timeStamp }) => (tappedAt = timeStamp), { capture: true, once: true });
  addEventListener('invalid', () => (stopwatch.wasRefusedByBrowser = true), { capture: true });
  new MutationObserver(() => {
    if (!document.querySelector(response)) return;
    requestAnimationFrame(() => setTimeout(() => resolve(performance.now() - tappedAt)));
  }).observe(document.body, { subtree: true, childList: true, characterData: true });
  setTimeout(() => reject(new Error(`The tap never brought ${response}`)), giveUpMs);
  return stopwatch;
}

async function tapOnce(page: Page, url: string, { button, response }: Tap): Promise<number> {
  await throttle(page);
  await page.goto(url);
  const stopwatch = await page.evaluateHandle(startStopwatch, [response, GIVE_UP_MS] as const);
  const target = page.locator(button).first();
  await target.evaluate((element) => element.scrollIntoView({ block: 'center', behavior: 'instant' }));

  // By position, since Playwright's own checks before a tap would give the page more time.
  const [box] = await Promise.all([
    pause(IN_VIEW_MS / 2).then(() => target.boundingBox()),
    pause(IN_VIEW_MS),
  ]);
  if (!box) throw new Error(`${url} does not show ${button}`);
  await page.touchscreen.tap(box.x + box.width / 2, box.y + box.height / 2);

  // The browser's own bubble is no answer of the form's: the clock runs on, until a second tap gets one.
  if (await stopwatch.evaluate(({ wasRefusedByBrowser }) => wasRefusedByBrowser)) {
    console.error(`${url}: the form was not ready for the first tap`);
    await page.waitForSelector(`${LEAD_FORM}[novalidate]`);
    await target.tap({ force: true });
  }
  return stopwatch.evaluate(({ elapsed }) => elapsed);
}

/** The median of three first visits. */
export async function timeTap(lab: Lab, url: string, tap: Tap): Promise<number> {
  const times: number[] = [];
  while (times.length < 3) times.push(await lab.onPhone((page) => tapOnce(page, url, tap)));
  return median(times);
}
