import lighthouse, { defaultConfig, type Result } from 'lighthouse';
import { Problem } from '#src/content-files/problems.ts';
import type { Lab } from './lab.ts';
import { median } from './median.ts';

export type Timings = Record<'lcp' | 'blockingTime' | 'cls' | 'performance', number>;
export type Scores = Record<'accessibility' | 'bestPractices' | 'seo', number>;

/** The other audits are advice: they move no score, and take half of a run. */
function scoredAudits(...categories: string[]): string[] {
  return categories
    .flatMap((category) => defaultConfig.categories?.[category]?.auditRefs ?? [])
    .flatMap(({ id, weight }) => (weight ? id : []));
}

const TIMED = scoredAudits('performance');
const UNVARYING = scoredAudits('accessibility', 'best-practices', 'seo');

async function run({ port }: Lab, url: string, onlyAudits: string[]): Promise<Result> {
  const flags = { port, onlyAudits, ignoreStatusCode: true, disableFullPageScreenshot: true };
  let result = await lighthouse(url, flags);
  // Now and then Chromium starts its trace too late, and there is nothing to measure.
  if (result?.lhr.runtimeError?.code === 'NO_NAVSTART') result = await lighthouse(url, flags);
  if (!result || result.lhr.runtimeError)
    throw new Problem(`Lighthouse failed on ${url}: ${result?.lhr.runtimeError?.message}`);
  return result.lhr;
}

function scoreOf({ categories }: Result, category: string): number {
  return Math.round(100 * (categories[category]?.score ?? NaN));
}

/** The median of three runs for each figure, with the mobile profile. */
export async function timePage(lab: Lab, url: string, first?: Result): Promise<Timings> {
  const runs = first ? [first] : [];
  while (runs.length < 3) runs.push(await run(lab, url, TIMED));

  const figure = (audit: string): number =>
    median(runs.map(({ audits }) => audits[audit]?.numericValue ?? NaN));
  return {
    lcp: figure('largest-contentful-paint'),
    blockingTime: figure('total-blocking-time'),
    cls: figure('cumulative-layout-shift'),
    performance: median(runs.map((each) => scoreOf(each, 'performance'))),
  };
}

/** Only timings vary, so the first of the three runs gives the other scores. */
export async function auditPage(lab: Lab, url: string): Promise<Timings & Scores> {
  // Chromium logs the 404 page's status as a console error.
  const unvarying = UNVARYING.filter((audit) => !(url.endsWith('/404') && audit === 'errors-in-console'));
  const first = await run(lab, url, [...TIMED, ...unvarying]);
  for (const id of unvarying) {
    if (first.audits[id]?.score === 0 && id !== 'is-crawlable') console.error(`${url} fails the audit ${id}`);
  }
  return {
    ...(await timePage(lab, url, first)),
    accessibility: scoreOf(first, 'accessibility'),
    bestPractices: scoreOf(first, 'best-practices'),
    seo: scoreOf(first, 'seo'),
  };
}
