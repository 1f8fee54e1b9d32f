import { setTimeout as sleep } from 'node:timers/promises';
import { chromium } from '@playwright/test';
import lighthouse from 'lighthouse';
import { Problem } from '#src/content-files/problems.ts';
import { provideChromium } from '../setup/chromium.ts';
import { freePort } from '../setup/free-port.ts';

export interface Measurement {
  lcp: number;
  blockingTime: number;
  cls: number;
  performance: number;
  accessibility: number;
  bestPractices: number;
  seo: number;
}

export interface Lab {
  /** The median of three runs for each figure, with Lighthouse's mobile profile. */
  measure: (url: string) => Promise<Measurement>;
  close: () => Promise<void>;
}

const RUNS = 3;
/** The last run's clean-up would compete for the cores, and Lighthouse multiplies each delay by four. */
const SETTLE_MS = 1500;

async function runOnce(url: string, port: number, isFull: boolean, mayRetry = true): Promise<Measurement> {
  await sleep(SETTLE_MS);
  const onlyCategories = isFull ? ['performance', 'accessibility', 'best-practices', 'seo'] : ['performance'];
  // The 404 page is measured too, and Chromium logs its status as a console error.
  const skipAudits = url.endsWith('/404') ? ['errors-in-console'] : [];
  const result = await lighthouse(url, {
    port,
    onlyCategories,
    skipAudits,
    ignoreStatusCode: true,
    disableFullPageScreenshot: true,
  });
  // Now and then Chromium starts its trace too late, and there is nothing to measure.
  if (mayRetry && result?.lhr.runtimeError?.code === 'NO_NAVSTART') return runOnce(url, port, isFull, false);
  if (!result || result.lhr.runtimeError)
    throw new Problem(`Lighthouse failed on ${url}: ${result?.lhr.runtimeError?.message}`);

  const { audits, categories } = result.lhr;
  const figure = (audit: string): number => audits[audit]?.numericValue ?? NaN;
  const score = (category: string): number => Math.round(100 * (categories[category]?.score ?? NaN));
  return {
    lcp: figure('largest-contentful-paint'),
    blockingTime: figure('total-blocking-time'),
    cls: figure('cumulative-layout-shift'),
    performance: score('performance'),
    accessibility: score('accessibility'),
    bestPractices: score('best-practices'),
    seo: score('seo'),
  };
}

export async function openLab(): Promise<Lab> {
  const port = await freePort();
  const browser = await chromium.launch({
    executablePath: provideChromium(),
    args: [`--remote-debugging-port=${port}`],
  });

  async function measure(url: string): Promise<Measurement> {
    // Only timings vary between runs, so the other categories are audited once.
    const first = await runOnce(url, port, true);
    const runs = [first];
    while (runs.length < RUNS) runs.push(await runOnce(url, port, false));

    const median = (name: keyof Measurement): number =>
      runs.map((run) => run[name]).sort((a, b) => a - b)[1] ?? NaN;
    return {
      ...first,
      lcp: median('lcp'),
      blockingTime: median('blockingTime'),
      cls: median('cls'),
      performance: median('performance'),
    };
  }
  return { measure, close: () => browser.close() };
}
