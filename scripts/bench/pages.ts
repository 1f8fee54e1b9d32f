import { mkdirSync } from 'node:fs';
import type { AddressInfo } from 'node:net';
import { resolve } from 'node:path';
import { Problem } from '#src/content-files/problems.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Page } from '#src/routing/page.ts';
import { planPages } from '#src/routing/plan.ts';
import { startServer } from '#src/server/start.ts';
import { openWorkspace, type Workspace } from '#src/settings/workspace.ts';
import { readSnapshot } from '#src/snapshot/store.ts';
import { prepare } from '../commands/start.ts';
import { serveFloor } from './floor.ts';
import { openLab, type Measurement } from './lighthouse.ts';

const PORT = '4398';
const MAX_LCP_RATIO = 1.25;
const COUNTRIES: CountryCode[] = ['br', 'mx', 'cl'];

interface Subject {
  name: string;
  url: string;
  page: Page;
}

/** One page of each route, from the first country that has it, and the other kind of root. */
async function subjectsOf({ countries, paths }: Workspace): Promise<Subject[]> {
  const subjects = new Map<string, Subject>();
  for (const code of COUNTRIES) {
    const settings = countries[code];
    for (const page of planPages({ settings, snapshot: await readSnapshot(paths.snapshot(code)) }, [])) {
      const name = code === 'cl' && page.route === 'home' ? 'home (catalogue first)' : page.route;
      if (!subjects.has(name)) subjects.set(name, { name, url: settings.origin + page.path, page });
    }
  }
  return [...subjects.values()];
}

function missesOf(result: Measurement, floor: Measurement, { isIndexable }: Page): string[] {
  const budgets = {
    LCP: result.lcp <= MAX_LCP_RATIO * floor.lcp,
    CLS: result.cls <= 0.01,
    performance: result.performance >= 99,
    accessibility: result.accessibility === 100,
    'best practices': result.bestPractices === 100,
    SEO: !isIndexable || result.seo === 100,
  };
  return Object.entries(budgets).flatMap(([name, holds]) => (holds ? [] : name));
}

function row(name: string, ...cells: (string | number)[]): string {
  return name.padEnd(28) + cells.map((cell) => String(cell).padStart(8)).join('');
}

/** Lighthouse on every template beside the floor page, in a working folder of its own. */
export async function benchPages(only = ''): Promise<void> {
  const folder = resolve('.cache/bench');
  mkdirSync(folder, { recursive: true });
  const workspace = openWorkspace(folder, {
    PORT,
    LOG_LEVEL: 'error',
    COUNTRIES_DIR: openWorkspace().paths.countries,
  });
  await prepare(workspace);

  const [site, floorServer, lab] = await Promise.all([startServer(workspace), serveFloor(), openLab()]);
  let missed = 0;
  try {
    const floor = await lab.measure(`http://floor.localhost:${(floorServer.address() as AddressInfo).port}/`);
    console.log(row('Template', 'LCP ms', '× floor', 'TBT ms', 'CLS', 'Perf', 'A11y', 'Best', 'SEO'));
    console.log(row('the floor', Math.round(floor.lcp), '1.00', Math.round(floor.blockingTime)));

    for (const { name, url, page } of await subjectsOf(workspace)) {
      if (!new RegExp(only).test(name)) continue;
      const result = await lab.measure(url);
      const misses = missesOf(result, floor, page);
      const times = [
        Math.round(result.lcp),
        (result.lcp / floor.lcp).toFixed(2),
        Math.round(result.blockingTime),
      ];
      const scores = [
        result.performance,
        result.accessibility,
        result.bestPractices,
        page.isIndexable ? result.seo : '–',
      ];
      console.log(
        `${row(name, ...times, result.cls.toFixed(3), ...scores)}  ${misses.length ? `MISSES ${misses.join(', ')}` : 'holds'}`,
      );
      if (misses.length) missed++;
    }
  } finally {
    floorServer.close();
    await Promise.all([lab.close(), site.stop()]);
  }
  if (missed) throw new Problem(`${missed} of the templates miss a budget.`);
}
