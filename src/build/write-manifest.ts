import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Problem } from '#src/content/problems.ts';
import { localePrefix } from '#src/domain/countries.ts';
import { IMMUTABLE, SECURITY_HEADERS } from '#src/routing/headers.ts';
import { hostHeaders, MAX_HEADER_LINE } from '#src/routing/host-files.ts';
import { MANIFEST_FILE, type SiteManifest } from '#src/routing/manifest.ts';
import type { SitePlan } from '#src/routing/page.ts';
import { hostRedirectsOf, redirectsOf } from '#src/routing/redirects.ts';
import type { BuiltPages } from './page-contents.ts';

/**
 * The pages' policies as one header for the site. Hashes do not compress, so a header saves each
 * page half a kilobyte, and only a header can forbid framing.
 */
function sitePolicy(built: BuiltPages): string {
  const pages = Object.values(built);
  const policies = new Set(["frame-ancestors 'none'", ...pages.map(({ policy }) => policy)]);

  // Astro also lists code that no page has, and every response would carry those hashes.
  const present = new Set(pages.flatMap(({ inlineCode }) => inlineCode));
  const isNeeded = (source: string): boolean => !source.startsWith("'sha256-") || present.has(source);

  const directives = new Map<string, Set<string>>();
  for (const directive of [...policies].flatMap((policy) => policy.split(';'))) {
    const [name, ...sources] = directive.trim().split(/\s+/);
    if (name) directives.set(name, new Set([...(directives.get(name) ?? []), ...sources.filter(isNeeded)]));
  }
  return [...directives].map(([name, sources]) => [name, ...[...sources].sort()].join(' ')).join('; ');
}

/** What the server needs to know of a build, and the same for static hosts in their own files. */
export function writeManifest(dist: string, plan: SitePlan, built: BuiltPages): void {
  const contentSecurityPolicy = sitePolicy(built);
  const { settings } = plan;
  const manifest: SiteManifest = {
    contentSecurityPolicy,
    localePrefix: localePrefix(settings.locale),
    redirects: redirectsOf(plan),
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
