/** The heavy work, which child.ts runs. It never changes which release is live. */
import { startBuild } from '#src/build/build-site.ts';
import { bundle } from '#src/build/bundle.ts';
import { buildFiles } from '#src/build/files.ts';
import type { Changes } from '#src/contracts/publishing.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { snapshotSchema, type Snapshot } from '#src/content/snapshot.ts';
import { codesOf, countryOf } from '#src/settings/countries.ts';
import { storeRelease } from '../site/publish.ts';
import { Release } from '../site/release.ts';
import type { CheckedEntry } from './batches/check.ts';
import { changesBetween, releasedVersion, shrinkage } from './changes.ts';
import { brokenLinks } from './check-links.ts';
import type { Finding, TaskContext } from './findings.ts';
import { keepSettings } from './kept-settings.ts';
import { formerSites, planSite, releaseStamp } from './plan.ts';
import { shownSettings } from './shown-settings.ts';

export interface PublishOptions {
  allowShrink: boolean;
  inStep: CountryCode[];
}

// The CMS takes a second to import, and a build does not need it.
async function pull(context: TaskContext, isDryRun: boolean): Promise<Snapshot> {
  return (await import('./pull.ts')).pull(context, { isDryRun });
}

async function snapshot(context: TaskContext): Promise<true> {
  await pull(context, false);
  return true;
}

async function build(context: TaskContext): Promise<Record<'pages' | 'reused' | 'peakMemoryMb', number>> {
  const { workspace, country } = context;
  const plan = await planSite(workspace, country, codesOf(workspace), await formerSites(workspace, country));
  const { pages, reused } = await startBuild(workspace, country)(plan);
  return { pages: Object.keys(pages).length, reused, peakMemoryMb: process.resourceUsage().maxRSS / 1024 };
}

async function bundleAlone({ workspace, country }: TaskContext): Promise<true> {
  await bundle(workspace, country);
  return true;
}

export interface Preview {
  changes: Changes;
}

async function preview(context: TaskContext): Promise<Preview> {
  const { workspace, country } = context;
  // A damaged release must not hide the button that would replace it.
  const live = await releasedVersion(workspace.paths.releases(country)).catch(() => undefined);
  // As it would be after being stored and read, with no field left undefined.
  const snapshot = snapshotSchema.parse(JSON.parse(JSON.stringify(await pull(context, true))));
  const settings = shownSettings(countryOf(workspace, country));
  context.report({ findings: shrinkage(live?.snapshot, snapshot) });
  return { changes: changesBetween(live, { snapshot, settings }) };
}

/** Gives the id of a release that is stored and checked, or nothing when a check refuses it. */
async function publish(context: TaskContext, options: PublishOptions): Promise<string | undefined> {
  const { workspace, country, report } = context;
  const passes = (findings: Finding[]): boolean => {
    report({ findings });
    return !findings.length;
  };

  // The snapshot takes another core, while this one gets ready.
  const buildSite = startBuild(workspace, country);
  const former = await formerSites(workspace, country);
  await context.turn;

  const plan = await planSite(workspace, country, options.inStep, former);
  if (!options.allowShrink && !passes(shrinkage(former[0]?.snapshot, plan.snapshot))) return undefined;

  report({ stage: 'build' });
  const { pages } = await buildSite(plan);

  report({ stage: 'check' });
  const folder = workspace.paths.releases(country);
  const files = buildFiles(workspace.paths, country);
  const id = await storeRelease(files.dist, folder, files.snapshot, pages, shownSettings(plan.settings));
  if (!passes(brokenLinks(new Release(folder, id, []), pages, plan))) return undefined;

  keepSettings(workspace, plan.settings, id);
  releaseStamp(workspace, plan, id).save();
  return id;
}

async function check(context: TaskContext): Promise<CheckedEntry[] | undefined> {
  return (await import('./batches/check.ts')).checkBatch(context);
}

export const tasks = { snapshot, bundle: bundleAlone, build, preview, publish, check };
