import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { build } from 'astro';
import { pageFile } from '#src/routing/page-file.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { astroProject } from './astro-process.ts';
import { buildFiles, type BuildFiles, type SitePlan } from './files.ts';
import { readJournal, readLedger, type Ledger } from './ledger.ts';
import { pageContents } from './page-contents.ts';
import { reuseFiles } from './reuse-files.ts';
import { sitePolicy } from './site-policy.ts';
import { Stamp } from './stamp.ts';
import { writeManifest } from './write-manifest.ts';

export interface Build {
  ledger: Ledger;
  /** The paths of the pages that came from the last build. */
  reused: string[];
}

function collectPages(files: BuildFiles): Build {
  const earlier = readLedger(files);
  const built: Build = { ledger: {}, reused: [] };
  // Sorted, so that nothing made from the ledger depends on which pages were rendered.
  for (const [path, rendering] of readJournal(files).sort(([a], [b]) => (a < b ? -1 : 1))) {
    const entry = rendering
      ? { ...rendering, ...pageContents(join(files.nextDist, pageFile(path))) }
      : earlier[path];
    if (!entry) throw new Error(`${path} was neither rendered nor in the last build`);
    built.ledger[path] = entry;
    if (!rendering) built.reused.push(path);
  }
  return built;
}

/** Imports what a build will, for a caller that has yet to wait for its content. */
export async function preloadAstro(): Promise<void> {
  await Promise.all([import('../../astro.config.mjs'), import('react-dom/server')]);
}

/**
 * Builds a plan into dist/<country>, which stays as it was until the new build is whole. It needs a
 * process of its own, with `astroEnvironment`.
 *
 * Astro's `incrementalBuild` is not used: it wants a page's key before the page has shown what it
 * reads, and renders every page again when one picture is added.
 */
export async function buildSite(workspace: Workspace, plan: SitePlan): Promise<Build> {
  const { snapshot, ...rest } = plan;
  const { code } = plan.settings;
  const files = buildFiles(workspace.paths, code);
  const project = astroProject(workspace, code);

  // Other code, other settings or a dist that someone has touched: no page of it can be trusted.
  const stamp = new Stamp({
    file: `${files.ledger}.stamp`,
    settings: plan.settings,
    inputs: [],
    outputs: [files.dist, files.ledger],
  });
  if (!stamp.isCurrent()) rmSync(files.ledger, { force: true });

  writeFileSync(files.snapshot, JSON.stringify(snapshot));
  writeFileSync(files.plan, JSON.stringify(rest));
  writeFileSync(files.journal, '');
  await build({ ...project, logLevel: 'warn' });

  const { ledger, reused } = collectPages(files);
  reuseFiles(files, ledger, reused);
  writeManifest(files.nextDist, plan, sitePolicy(ledger));

  rmSync(files.dist, { recursive: true, force: true });
  renameSync(files.nextDist, files.dist);
  writeFileSync(files.ledger, JSON.stringify(ledger));
  stamp.save();
  return { ledger, reused };
}
