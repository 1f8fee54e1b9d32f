import lighthouse, { defaultConfig, type Result } from 'lighthouse';
import { Problem } from '#src/content/problems.ts';
import type { Lab } from './lab.ts';
import { median } from './rows.ts';

export type Timings = Record<'lcp' | 'blockingTime' | 'cls' | 'performance', number>;
export type Scores = Record<'accessibility' | 'bestPractices' | 'seo', number> & { failedAudits: string[] };

/** The other audits are advice: they move no score, and only take time. */
function scoredAudits(...categories: string[]): string[] {
  return categories
    .flatMap((category) => defaultConfig.categories?.[category]?.auditRefs ?? [])
    .flatMap(({ id, weight }) => (weight ? id : []));
}

const TIMED = scoredAudits('performance');
const UNVARYING = scoredAudits('accessibility', 'best-practices', 'seo');

async function run(lab: Lab, url: string, onlyAudits: string[], retries = 2): Promise<Result> {
  const flags = { port: lab.port, onlyAudits, ignoreStatusCode: true, disableFullPageScreenshot: true };
  const report = (await lighthouse(url, flags))?.lhr;
  const failure =
    report?.runtimeError?.message ??
    Object.values(report?.audits ?? {}).find((audit) => audit.errorMessage)?.errorMessage;
  if (report && !failure) return report;
  if (!retries) throw new Problem(`Lighthouse failed on ${url}: ${failure}`);

  // Now and then Chromium starts its trace too late, and there is nothing to measure.
  console.error(`Repeating a run on ${url}: ${failure}`);
  return run(lab, url, onlyAudits, retries - 1);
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
  return {
    ...(await timePage(lab, url, first)),
    accessibility: scoreOf(first, 'accessibility'),
    bestPractices: scoreOf(first, 'best-practices'),
    seo: scoreOf(first, 'seo'),
    failedAudits: unvarying.filter((id) => first.audits[id]?.score === 0 && id !== 'is-crawlable'),
  };
}
