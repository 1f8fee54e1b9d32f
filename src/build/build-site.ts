import { renameSync, rmSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { filesUnder, fingerprintFiles } from '#src/content/files/fingerprint.ts';
import { Problem } from '#src/content/problems.ts';
import { localePrefix, type CountryCode } from '#src/domain/countries.ts';
import { IMMUTABLE, SECURITY_HEADERS } from '#src/routing/headers.ts';
import { hostHeaders, MAX_HEADER_LINE } from '#src/routing/host-files.ts';
import { MANIFEST_FILE, type SiteManifest } from '#src/routing/manifest.ts';
import type { SitePlan } from '#src/routing/plan.ts';
import { hostRedirectsOf, redirectsOf } from '#src/routing/redirects.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { wholeSite } from '#src/views/site.ts';
import { bundle, bundleStamp } from './bundle.ts';
import { keyOf } from './digest.ts';
import { experimentsOf } from './experiments.ts';
import { buildFiles, linkFiles, readJsonFile } from './files.ts';
import { addMedia } from './media.ts';
import { packPages, unpackPages, type BuiltPages, type PackedPages } from './page-contents.ts';
import { SPECULATION_HASH } from './policy.ts';
import { writeOtherFiles, writePages, type BuildRecord } from './render-site.ts';
import { Renderer } from './renderer.ts';
import { Stamp } from './stamp.ts';

/**
 * The pages' policies as one header for the site. Hashes do not compress, so a header saves each
 * page half a kilobyte, and only a header can forbid framing.
 */
function sitePolicy(built: BuiltPages): string {
  const pages = Object.values(built);
  const policies = new Set(["frame-ancestors 'none'", ...pages.map(({ policy }) => policy)]);

  // Astro also lists styles, and code that no page has, and every response would carry those hashes.
  const present = new Set(pages.flatMap(({ inlineCode }) => inlineCode)).add(`'${SPECULATION_HASH}'`);
  const isNeeded = (source: string): boolean => !source.startsWith("'sha256-") || present.has(source);

  const directives = new Map<string, Set<string>>();
  for (const directive of [...policies].flatMap((policy) => policy.split(';'))) {
    const [name, ...sources] = directive.trim().split(/\s+/);
    if (name) directives.set(name, new Set([...(directives.get(name) ?? []), ...sources.filter(isNeeded)]));
  }
  return [...directives].map(([name, sources]) => [name, ...[...sources].sort()].join(' ')).join('; ');
}

/** What the server needs to know of a build, and the same for static hosts in their own files. */
function writeManifest(dist: string, plan: SitePlan, built: BuiltPages): void {
  const contentSecurityPolicy = sitePolicy(built);
  const { settings } = plan;
  const manifest: SiteManifest = {
    contentSecurityPolicy,
    localePrefix: localePrefix(settings.locale),
    redirects: redirectsOf(plan),
    experiments: experimentsOf(plan),
  };
  writeFileSync(join(dist, MANIFEST_FILE), JSON.stringify(manifest));

  const headers = hostHeaders({
    '/*': { ...SECURITY_HEADERS, 'Content-Security-Policy': contentSecurityPolicy },
    '/_astro/*': { 'Cache-Control': IMMUTABLE },
  });
  if (settings.apiOrigin && headers.split('\n').some((line) => line.length > MAX_HEADER_LINE)) {
    throw new Problem(
      `${settings.code}.yaml: allowedOrigins: makes the security policy too long for a static host`,
    );
  }
  writeFileSync(join(dist, '_headers'), headers);
  writeFileSync(join(dist, '_redirects'), hostRedirectsOf(plan, plan.pages).file);
}

interface Build {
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
