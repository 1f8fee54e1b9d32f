import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { serialize } from 'node:v8';
import { fingerprintFiles } from '#src/content/files/fingerprint.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { pageFile } from '#src/routing/manifest.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { astroProject } from './astro-process.ts';
import { restoreAssets } from './bundle.ts';
import { buildFiles, readJsonFile, type SitePlan } from './files.ts';
import type { Ledger } from './ledger.ts';
import { linkFiles } from './link-files.ts';
import { addMedia } from './media.ts';
import { startThreads, type Rendered } from './render-pages.ts';
import { sitePolicy } from './site-policy.ts';
import { Stamp } from './stamp.ts';
import { writeManifest } from './write-manifest.ts';

export interface Build {
  ledger: Ledger;
  /** The paths of the pages that came from the last build. */
  reused: string[];
}

interface LastBuild {
  ledger: Ledger;
}

/** Sorted, so that nothing made from it depends on which pages were rendered, or by which thread. */
function ledgerOf({ pages, reused }: Rendered, earlier: Ledger): Ledger {
  const kept = new Set(reused);
  const records = [...Object.entries(pages), ...Object.entries(earlier).filter(([path]) => kept.has(path))];
  return Object.fromEntries(records.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/**
 * Does what it can before the content is known, and gives the call that builds a plan into
 * dist/<country>, which stays as it was until the new build is whole. It needs a process of its own,
 * with `astroEnvironment`.
 *
 * Astro's `incrementalBuild` is not used: it wants a page's key before the page has shown what it
 * reads.
 */
export function startBuild(workspace: Workspace, code: CountryCode): (plan: SitePlan) => Promise<Build> {
  const settings = workspace.countries[code];
  const files = buildFiles(workspace.paths, code);
  const project = astroProject(workspace, code);

  // Other code, other settings or a dist that someone has touched: no page of it can be trusted.
  const outputs = [files.dist, files.ledger, files.pieces, files.renderer, files.assets];
  const stamp = new Stamp({ file: `${files.ledger}.stamp`, settings, outputs });
  const last = stamp.isCurrent() ? readJsonFile<LastBuild>(files.ledger) : undefined;
  const earlier = last?.ledger ?? {};
  const early = last && startThreads(files, earlier, Object.keys(earlier).length);
  const ledgerAtStart = fingerprintFiles([files.ledger]);

  return async (plan) => {
    if (fingerprintFiles([files.ledger]) !== ledgerAtStart)
      throw new Error(`Another build of ${code} came between`);
    const { snapshot, ...rest } = plan;
    writeFileSync(files.snapshot, JSON.stringify(snapshot));
    writeFileSync(files.plan, JSON.stringify(rest));

    let rendered: Rendered;
    if (early) {
      restoreAssets(files);
      rendered = await early.render();
    } else {
      const { runAstro } = await import('./run-astro.ts');
      rendered = await runAstro(project, files, () =>
        startThreads(files, earlier, plan.pages.length).render(),
      );
    }

    const ledger = ledgerOf(rendered, earlier);
    linkFiles(files.dist, files.nextDist, rendered.reused.map(pageFile));
    await addMedia({
      paths: workspace.paths,
      code,
      snapshot,
      addresses: [...Object.values(ledger).flatMap(({ assets }) => assets), ...rendered.dataAssets],
      to: files.nextDist,
      earlier: last && files.dist,
    });
    writeManifest(files.nextDist, plan, sitePolicy(ledger));

    rmSync(files.dist, { recursive: true, force: true });
    renameSync(files.nextDist, files.dist);
    writeFileSync(files.ledger, JSON.stringify({ ledger } satisfies LastBuild));
    writeFileSync(files.pieces, serialize(rendered.pieces));
    stamp.save();
    return { ledger, reused: rendered.reused };
  };
}
