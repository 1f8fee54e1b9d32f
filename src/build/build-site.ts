import { existsSync, readdirSync, renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import type { Workspace } from '#src/settings/workspace.ts';
import { astroProject } from './astro-process.ts';
import { restoreAssets } from './bundle.ts';
import { buildFiles, readJsonFile, type BuildFiles, type SitePlan } from './files.ts';
import type { Ledger } from './ledger.ts';
import { renderPages, type Rendered } from './render-pages.ts';
import { reuseFiles } from './reuse-files.ts';
import { sitePolicy } from './site-policy.ts';
import { Stamp } from './stamp.ts';
import { writeManifest } from './write-manifest.ts';

export interface Build {
  ledger: Ledger;
  /** The paths of the pages that came from the last build. */
  reused: string[];
}

/** Gives nothing if a page asks for a size of a photo that only Astro can draw. */
async function withoutAstro(
  files: BuildFiles,
  render: () => Promise<Rendered>,
): Promise<Rendered | undefined> {
  restoreAssets(files);
  const rendered = await render();
  const isDrawn = rendered.staticImages.every(({ finalPath }) => existsSync(join(files.dist, finalPath)));
  return isDrawn ? rendered : undefined;
}

/** Sorted, so that nothing made from it depends on which pages were rendered, or by which thread. */
function ledgerOf({ pages, reused }: Rendered, earlier: Ledger): Ledger {
  const kept = new Set(reused);
  const records = [...Object.entries(pages), ...Object.entries(earlier).filter(([path]) => kept.has(path))];
  return Object.fromEntries(records.sort(([a], [b]) => (a < b ? -1 : 1)));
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
  const { settings } = plan;
  const files = buildFiles(workspace.paths, settings.code);
  const project = astroProject(workspace, settings.code);

  // Other code, other settings or a dist that someone has touched: no page of it can be trusted.
  const pagesStamp = new Stamp({
    file: `${files.ledger}.stamp`,
    settings,
    outputs: [files.dist, files.ledger],
  });
  const media = readdirSync(join(workspace.paths.snapshot(settings.code), 'media'));
  const bundleStamp = new Stamp({
    file: `${files.bundle}.stamp`,
    settings: [settings, media],
    outputs: [files.bundle],
  });
  const isIntact = pagesStamp.isCurrent();
  const earlier = isIntact ? readJsonFile<Ledger>(files.ledger) : {};

  writeFileSync(files.snapshot, JSON.stringify(snapshot));
  writeFileSync(files.plan, JSON.stringify(rest));
  const render = (): Promise<Rendered> => renderPages(files, earlier, plan.pages.length);
  const rendered =
    (isIntact && bundleStamp.isCurrent() && (await withoutAstro(files, render))) ||
    (await bundleStamp.around(async () => (await import('./run-astro.ts')).runAstro(project, files, render)));

  const ledger = ledgerOf(rendered, earlier);
  reuseFiles(files, ledger, rendered);
  writeManifest(files.nextDist, plan, sitePolicy(ledger));

  rmSync(files.dist, { recursive: true, force: true });
  renameSync(files.nextDist, files.dist);
  writeFileSync(files.ledger, JSON.stringify(ledger));
  pagesStamp.save();
  return { ledger, reused: rendered.reused };
}
