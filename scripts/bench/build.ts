import { cpSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { join, resolve } from 'node:path';
import { Problem } from '#src/content/problems.ts';
import { runTask } from '#src/server/publishing/run-task.ts';
import { packagePath } from '#src/settings/paths.ts';
import { openWorkspace, type Workspace } from '#src/settings/workspace.ts';
import { linesOf } from '../commands/progress.ts';
import { publish } from '../commands/publish.ts';
import { snapshot } from '../commands/snapshot.ts';
import { bareAstro } from './bare-astro.ts';
import { growCatalogue, withHigherPrice } from './many-courses.ts';
import { atMost, median, msOf, ratioAtMost, rowOf, type Row } from './rows.ts';

const RUNS = 3;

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
async function measureBuilds(workspace: Workspace): Promise<Record<'full' | 'bare' | 'memory', number>> {
  const { paths } = workspace;
  const [full, bare, memory]: [number[], number[], number[]] = [[], [], []];
  for (let run = 1; run <= RUNS; run++) {
    rmSync(paths.dist('br'), { recursive: true, force: true });
    const started = performance.now();
    const { result, findings } = await runTask(workspace, 'br', 'build');
    if (!result) throw new Problem(findings.flatMap(linesOf));
    full.push(performance.now() - started);
    memory.push(result.peakMemoryMb);
    bare.push(await msOf(bareAstro(join(paths.workingFolder, 'bare'), result.pages)));
    console.error(`${result.pages} pages: ${full.at(-1)?.toFixed(0)} ms, bare ${bare.at(-1)?.toFixed(0)} ms`);
  }
  return { full: median(full), bare: median(bare), memory: Math.max(...memory) };
}

/** From the request to the new price being live: snapshot, build, checks and release. */
async function measurePublishes(workspace: Workspace, course: string): Promise<number> {
  const file = join(workspace.paths.content, 'courses', course, 'course.yaml');
  const times = [];
  for (let run = 1; run <= RUNS; run++) {
    writeFileSync(file, withHigherPrice(readFileSync(file, 'utf8'), 10));
    times.push(await msOf(() => publish(workspace, ['br'], false)));
  }
  return median(times);
}

/** Brazil with 150 and 1,500 courses, in working folders of its own. */
export async function benchBuild(): Promise<Row[]> {
  const small = await measureBuilds(await schoolOf(150));
  const school = await schoolOf(1500);
  const large = await measureBuilds(school);
  await publish(school, ['br'], false);
  const edited = await measurePublishes(school, 'class-709');

  return [
    rowOf('Build 150 courses / bare Astro, ms', small.full, small.bare, ratioAtMost(4)),
    rowOf('Build 1,500 courses / bare Astro, ms', large.full, large.bare, ratioAtMost(4)),
    rowOf('Build 1,500 courses / 150, ms', large.full, small.full, ratioAtMost(10)),
    rowOf('Build 1,500 courses / 150, peak MB', large.memory, small.memory, atMost(2048)),
    rowOf('Publish one course / full build, ms', edited, large.full, ratioAtMost(0.5)),
  ];
}
