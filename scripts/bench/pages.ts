import { randomUUID } from 'node:crypto';
import type { Page } from '@playwright/test';
import { codesOf } from '#src/settings/countries.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { snapshot } from '../commands/snapshot.ts';
import { prepare } from '../commands/start.ts';
import { BUDGETS, KB, recordTransfers, scriptBytes, weighBeforeScroll } from './bytes.ts';
import { serveFloor, type Floor } from './floor.ts';
import { openLab, type Lab } from './lab.ts';
import { peerRows } from './peers/compare.ts';
import { withPhotographs } from './photographs.ts';
import { atMost, rowOf, type Row } from './rows.ts';
import { samplesOf, type Sample } from './samples.ts';
import { BASKET_TAP, FLOOR_TAP, LEAD_FORM, LEAD_TAP, timeTap } from './taps.ts';
import { measureTemplate, templateRows, type Measured } from './templates.ts';
import { benchWorkspace, serveSchool } from './workspace.ts';

/** Makes one of a page's islands work, so that its script has loaded. */
type Use = (page: Page) => Promise<void>;

const refuseEmptyLead: Use = async (page) => {
  await page.locator(LEAD_FORM).scrollIntoViewIfNeeded();
  await page.locator(`${LEAD_FORM}[novalidate] [name=phone]`).fill('21');
  await page.locator(LEAD_TAP.button).tap();
  await page.waitForSelector(LEAD_TAP.response);
};

const watchCountdown: Use = async (page) => {
  const timer = page.getByRole('timer');
  await timer.scrollIntoViewIfNeeded();
  await timer.filter({ hasNotText: '––' }).waitFor();
};

/** The floor has no script, so the baseline is nothing. */
async function scriptRow(lab: Lab, name: string, url: string, use: Use): Promise<Row> {
  const bytes = await lab.onPhone(async (page) => {
    const transfers = recordTransfers(page);
    await page.goto(url);
    await use(page);
    return scriptBytes(page, await transfers());
  });
  return rowOf(name, bytes / KB, 0, atMost(BUDGETS.workingForm / KB));
}

/** Fixed, because pages name their origin: another port would mean another build. */
const PORT = '4398';

const SCRIPTS = [
  ['Script for a lead form, KB', 'home', refuseEmptyLead],
  ['Script for a lead form, KB', 'sale', refuseEmptyLead],
  ['Script for a countdown, KB', 'sale', watchCountdown],
  ['Script for a countdown, KB', 'event (upcoming)', watchCountdown],
] as const;

const TAPS = [
  ['Tap on a lead form, ms', 'home', LEAD_TAP],
  ['Tap on add to basket, ms', 'sale', BASKET_TAP],
] as const;

async function islandRows(lab: Lab, samples: Sample[], floor: Floor, only: RegExp): Promise<Row[]> {
  const chosen = <How>(table: readonly (readonly [string, string, How])[]): [string, string, How][] =>
    table.flatMap(([label, page, how]) =>
      samples
        .filter(({ name }) => name === page && only.test(`${label}: ${page}`))
        .map(({ url }): [string, string, How] => [`${label}: ${page}`, url, how]),
    );

  const rows: Row[] = [];
  for (const [name, url, use] of chosen(SCRIPTS)) rows.push(await scriptRow(lab, name, url, use));
  let floorMs: number | undefined;
  for (const [name, url, tap] of chosen(TAPS)) {
    floorMs ??= await timeTap(lab, floor.answeringUrl, FLOOR_TAP);
    rows.push(rowOf(name, await timeTap(lab, url, tap), floorMs, atMost(200)));
  }
  return rows;
}

async function beforeScrollRows(lab: Lab, pages: Sample[], floor: Floor): Promise<Row[]> {
  const weigh = async (url: string): Promise<number> =>
    (await lab.onPhone((page) => weighBeforeScroll(page, url))) / KB;
  const rows: Row[] = [];
  for (const [name, budget] of Object.entries(BUDGETS.beforeScroll)) {
    const page = pages.find((each) => each.name === name);
    if (!page) continue;
    const [own, bare] = [await weigh(page.url), await weigh(floor.url)];
    rows.push(rowOf(`Before a scroll, KB: ${name}`, own, bare, atMost(budget / KB)));
  }
  return rows;
}

/** A school of the suite's own, ready to be served. */
async function builtSchool(name: string, own: NodeJS.ProcessEnv = {}): Promise<Workspace> {
  const workspace = benchWorkspace(name, { PORT, LOG_LEVEL: 'error', ADMIN_TOKEN: randomUUID(), ...own });
  // The server's jobs read every country's content.
  await snapshot(workspace, codesOf(workspace), { skipCurrent: true });
  await prepare(workspace, ['br', 'cl']);
  return workspace;
}

/** The sample as it comes, on the few templates that open with a picture. */
async function measureDrawings(lab: Lab, only: RegExp): Promise<Measured[]> {
  const names = ['home', 'course', 'campaign'].filter((name) => only.test(`${name} (drawings)`));
  if (!names.length) return [];
  const workspace = await builtSchool('drawings');
  await using running = new AsyncDisposableStack();
  running.use(await serveSchool(workspace));
  const pages: Measured[] = [];
  for (const sample of (await samplesOf(workspace)).filter(({ name }) => names.includes(name)))
    pages.push(
      await measureTemplate(lab, { ...sample, name: `${sample.name} (drawings)`, hasDrawings: true }),
    );
  return pages;
}

/** Every template beside the floor, then the islands, in a school with photographs and its own brand. */
export async function benchPages(only: RegExp, withPeers: boolean): Promise<Row[]> {
  const workspace = await builtSchool('pages', { COUNTRIES_DIR: withPhotographs('pages') });

  await using running = new AsyncDisposableStack();
  const floor = running.use(await serveFloor());
  const lab = running.use(await openLab());
  // First, since both schools take the same port.
  const drawings = await measureDrawings(lab, only);
  running.use(await serveSchool(workspace));
  const samples = await samplesOf(workspace);

  const chosen = samples.filter(({ name }) => only.test(name));
  const floorPage = { name: 'the floor', url: floor.url, isIndexable: true };
  const baseline = chosen.length || drawings.length ? await measureTemplate(lab, floorPage) : undefined;
  const pages: Measured[] = [];
  for (const sample of chosen) pages.push(await measureTemplate(lab, sample));

  return [
    ...(baseline ? templateRows([...pages, ...drawings], baseline) : []),
    ...(await beforeScrollRows(lab, chosen, floor)),
    ...(await islandRows(lab, samples, floor, only)),
    ...(withPeers ? await peerRows(lab, pages, workspace) : []),
  ];
}
