/** The budgets that every template has, beside the floor. */
import { BUDGETS, KB, weighFirstView, type FirstView } from './bytes.ts';
import type { Lab } from './lab.ts';
import { auditPage, type Scores, type Timings } from './lighthouse.ts';
import { atLeast, atMost, figureOf, ratioAtMost, rowOf, type Budget, type Row } from './rows.ts';
import type { Sample } from './samples.ts';

export interface Measured extends Sample, Timings, Scores, FirstView {
  /** Once the server has compressed it at the best level, as all but a page's first visitors get it. */
  visitedHtml: number;
}

const FIGURES: [label: string, read: (page: Measured) => number, Budget][] = [
  ['Performance', (page) => page.performance, atLeast(99)],
  ['Accessibility', (page) => page.accessibility, atLeast(100)],
  ['Best practices', (page) => page.bestPractices, atLeast(100)],
  ['SEO', (page) => page.seo, atLeast(100)],
  ['Layout shift', (page) => page.cls, atMost(0.01)],
  ['Script before an island, KB', (page) => page.firstScript / KB, atMost(BUDGETS.firstScript / KB)],
  ['Third-party requests', (page) => page.thirdParties.length, atMost(0)],
  ['HTML with its CSS, KB', (page) => page.html / KB, atMost(BUDGETS.html / KB)],
  ['First view, KB', (page) => page.firstView / KB, atMost(BUDGETS.firstView / KB)],
];

const LANDING_PAGES = ['home', 'course', 'campaign'];

export async function measureTemplate(lab: Lab, sample: Sample): Promise<Measured> {
  // First, so that Lighthouse meets a server that has sent the page before.
  const weigh = (): Promise<FirstView> => lab.onPhone((page) => weighFirstView(page, sample.url));
  const bytes = await weigh();
  const audits = await auditPage(lab, sample.url);
  const visitedHtml = LANDING_PAGES.includes(sample.name) ? (await weigh()).html : bytes.html;
  const page = { ...sample, ...bytes, ...audits, visitedHtml };

  const [html, script, all] = [page.html, page.firstScript, page.firstView].map((size) =>
    figureOf(size / KB),
  );
  console.error(
    `${page.name}: LCP ${figureOf(page.lcp)} ms, blocking ${Math.round(page.blockingTime)} ms, ` +
      `performance ${page.performance}; KB of HTML ${html}, script ${script}, in all ${all}` +
      page.failedAudits.map((id) => `; fails ${id}`).join(''),
  );
  return page;
}

/** Every template's LCP, and each landing page's HTML. Of each other figure, the worst template and any more that miss. */
export function templateRows(pages: Measured[], floor: Measured): Row[] {
  const paints = pages.map(({ name, lcp, hasDrawings }) =>
    rowOf(`LCP, ms: ${name}`, lcp, floor.lcp, ratioAtMost(hasDrawings ? 1.15 : 1.25)),
  );
  const landings = pages
    .filter(({ name }) => LANDING_PAGES.includes(name))
    .map(({ name, visitedHtml }) =>
      rowOf(
        `A landing page's HTML, KB: ${name}`,
        visitedHtml / KB,
        floor.html / KB,
        atMost(BUDGETS.landingHtml / KB),
      ),
    );
  const others = FIGURES.flatMap(([label, read, budget]) =>
    pages
      .filter(({ isIndexable }) => isIndexable || label !== 'SEO')
      .sort((a, b) => (budget.bound === '≥' ? read(a) - read(b) : read(b) - read(a)))
      .map((page, rank) =>
        rowOf(`${label}: ${page.name}${rank ? '' : ' (worst)'}`, read(page), read(floor), budget),
      )
      .filter(({ verdict }, rank) => !rank || verdict === 'misses'),
  );
  return [...paints, ...landings, ...others];
}
