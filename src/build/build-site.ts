import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { filesUnder, fingerprintFiles } from '#src/content/files/fingerprint.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { SitePlan } from '#src/routing/page.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { wholeSite } from '#src/views/site.ts';
import { bundle, bundleStamp } from './bundle.ts';
import { keyOf } from './digest.ts';
import { buildFiles, linkFiles, readJsonFile } from './files.ts';
import { addMedia } from './media.ts';
import { packPages, unpackPages, type BuiltPages, type PackedPages } from './page-contents.ts';
import { writeOtherFiles, writePages, type BuildRecord } from './render-site.ts';
import { Renderer } from './renderer.ts';
import { Stamp } from './stamp.ts';
import { writeManifest } from './write-manifest.ts';

export interface Build {
  pages: BuiltPages;
  /** How many of them came from the last build. */
  reused: number;
}

/**
 * Does what it can before the content is known, and gives the call that builds a plan into
 * dist/<country>, which stays as it was until the new build is whole. It needs a process of its own,
 * with `astroEnvironment`.
 */
export function startBuild(workspace: Workspace, code: CountryCode): (plan: SitePlan) => Promise<Build> {
  const { paths } = workspace;
  const files = buildFiles(paths, code);
  const bundled = bundleStamp(workspace, code);
  const ready = bundled.isCurrent() ? new Renderer(files) : undefined;

  // Nothing is taken from a dist that someone has touched.
  const stamp = new Stamp({
    file: `${files.record}.stamp`,
    settings: {},
    outputs: [files.dist, files.record],
  });
  const isTrusted = stamp.isCurrent();
  const kept = isTrusted ? readJsonFile<BuildRecord<PackedPages>>(files.record) : undefined;
  const last = { pages: kept ? unpackPages(kept.pages) : {}, cards: kept?.cards ?? {} };
  const recordAtStart = fingerprintFiles([files.record]);

  return async (plan) => {
    if (fingerprintFiles([files.record]) !== recordAtStart)
      throw new Error(`Another build of ${code} came between`);
    if (!ready) await bundled.around(() => bundle(workspace, code));
    await using renderer = ready ?? new Renderer(files);
    rmSync(files.nextDist, { recursive: true, force: true });
    linkFiles(files.assets, files.nextDist, filesUnder(files.assets));

    const { snapshot } = plan;
    const site = wholeSite(plan, plan.pages, Date.now());
    const work = { site, files, renderer, last, common: keyOf([bundled.inputs, site.chrome]) };
    const [{ pages, reused }, { cards, assets }] = await Promise.all([
      writePages(work),
      writeOtherFiles(work),
    ]);
    const addresses = [...Object.values(pages).flatMap((page) => page.assets), ...assets];
    await addMedia({
      paths,
      code,
      snapshot,
      addresses,
      to: files.nextDist,
      earlier: isTrusted ? files.dist : undefined,
    });
    writeManifest(files.nextDist, plan, pages);

    rmSync(files.dist, { recursive: true, force: true });
    renameSync(files.nextDist, files.dist);
    writeFileSync(files.snapshot, JSON.stringify(snapshot));
    writeFileSync(files.record, JSON.stringify({ pages: packPages(pages), cards }));
    stamp.save();
    return { pages, reused };
  };
}
