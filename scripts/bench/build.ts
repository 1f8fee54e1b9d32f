import { cpSync, readFileSync, rmSync, statSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import sharp from 'sharp';
import { buildFiles } from '#src/build/files.ts';
import { Problem } from '#src/content/problems.ts';
import { runTask } from '#src/server/publishing/run-task.ts';
import { packagePath } from '#src/settings/paths.ts';
import { openWorkspace, type Workspace } from '#src/settings/workspace.ts';
import { linesOf } from '../commands/progress.ts';
import { publish } from '../commands/publish.ts';
import { snapshot } from '../commands/snapshot.ts';
import { bareAstro } from './bare-astro.ts';
import { growCatalogue, withHigherPrice } from './many-courses.ts';
import { measurePreviews } from './preview.ts';
import { atMost, median, msOf, ratioAtMost, rowOf, type Row } from './rows.ts';

const RUNS = 3;
const EDITED_COURSE = 'class-709';

async function schoolOf(courses: number): Promise<Workspace> {
  const folder = resolve(`.cache/bench-build/${courses}`);
  rmSync(folder, { recursive: true, force: true });
  cpSync(packagePath('countries'), join(folder, 'countries'), { recursive: true });
  const workspace = openWorkspace(folder, {});
  growCatalogue(workspace.paths.content, courses);
  await snapshot(workspace, ['br']);
  return workspace;
}

/** Full builds and bare ones in turn, so that a busy moment weighs on both. */
async function measureBuilds(
  workspace: Workspace,
): Promise<Record<'full' | 'bare' | 'memory' | 'pages', number>> {
  const { paths } = workspace;
  const [full, bare, memory]: [number[], number[], number[]] = [[], [], []];
  let pages = 0;
  for (let run = 1; run <= RUNS; run++) {
    const { dist, renderer } = buildFiles(paths, 'br');
    for (const folder of [dist, renderer]) rmSync(folder, { recursive: true, force: true });
    const started = performance.now();
    const { result, findings } = await runTask(workspace, 'br', 'build');
    if (!result) throw new Problem(findings.flatMap(linesOf));
    full.push(performance.now() - started);
    memory.push(result.peakMemoryMb);
    pages = result.pages;
    bare.push(await msOf(bareAstro(join(paths.workingFolder, 'bare'), result.pages)));
    console.error(`${result.pages} pages: ${full.at(-1)?.toFixed(0)} ms, bare ${bare.at(-1)?.toFixed(0)} ms`);
  }
  return { full: median(full), bare: median(bare), memory: Math.max(...memory), pages };
}

/** From the request to the edit being live, in turn with bare builds: snapshot, build, checks and release. */
async function measurePublishes(
  workspace: Workspace,
  pages: number,
  edit: (folder: string, run: number) => unknown,
): Promise<{ times: [own: number, bare: number]; bundlings: number }> {
  const { paths } = workspace;
  const bundledAt = (): number => statSync(buildFiles(paths, 'br').renderer).birthtimeMs;
  const [own, bare]: [number[], number[]] = [[], []];
  let bundlings = 0;
  for (let run = 1; run <= RUNS; run++) {
    await edit(join(paths.content, 'courses', EDITED_COURSE), run);
    const before = bundledAt();
    own.push(await msOf(() => publish(workspace, ['br'], false)));
    if (bundledAt() !== before) bundlings++;
    bare.push(await msOf(bareAstro(join(paths.workingFolder, 'bare'), pages)));
  }
  return { times: [median(own), median(bare)], bundlings };
}

function editFacts(folder: string, change: (facts: string) => string): void {
  const file = join(folder, 'course.yaml');
  writeFileSync(file, change(readFileSync(file, 'utf8')));
}

async function giveNewPhoto(folder: string, run: number): Promise<void> {
  const background = { r: 40 * run, g: 90, b: 160 };
  await sharp({ create: { width: 1600, height: 1200, channels: 3, background } }).toFile(
    join(folder, `${run}.jpg`),
  );
  editFacts(folder, (facts) => facts.replace(/^cover:.*/m, `cover: ${run}.jpg`));
}

/** Brazil with 150 and 1,500 courses, in working folders of its own. */
export async function benchBuild(): Promise<Row[]> {
  const small = await measureBuilds(await schoolOf(150));
  const school = await schoolOf(1500);
  const large = await measureBuilds(school);
  await publish(school, ['br'], false);
  const price = await measurePublishes(school, large.pages, (folder) =>
    editFacts(folder, (facts) => withHigherPrice(facts, 10)),
  );
  const photo = await measurePublishes(school, large.pages, giveNewPhoto);
  const preview = await measurePreviews(school, EDITED_COURSE);

  return [
    rowOf('Build 150 courses / bare Astro, ms', small.full, small.bare, ratioAtMost(4)),
    rowOf('Build 1,500 courses / bare Astro, ms', large.full, large.bare, ratioAtMost(4)),
    rowOf('Build 1,500 courses / 150, ms', large.full, small.full, ratioAtMost(10)),
    rowOf('Build 1,500 courses / 150, peak MB', large.memory, small.memory, atMost(2048)),
    rowOf('Publish one price / bare Astro, ms', ...price.times, ratioAtMost(1.2)),
    rowOf('Publish a new photo / bare Astro, ms', ...photo.times),
    rowOf('Publish a new photo, times bundled', photo.bundlings, 0, atMost(0)),
    rowOf('From a saved draft to its preview / bare Astro, ms', preview, large.bare, ratioAtMost(0.3)),
  ];
}
