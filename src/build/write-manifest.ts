import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { Problem } from '#src/content/problems.ts';
import { localePrefix } from '#src/domain/countries.ts';
import { IMMUTABLE, SECURITY_HEADERS } from '#src/routing/headers.ts';
import { hostHeaders, MAX_HEADER_LINE } from '#src/routing/host-files.ts';
import { MANIFEST_FILE, type SiteManifest } from '#src/routing/manifest.ts';
import { hostRedirectsOf, redirectsOf } from '#src/routing/redirects.ts';
import type { SitePlan } from './files.ts';

/** What the server needs to know of a build, and the same for static hosts in their own files. */
export function writeManifest(dist: string, plan: SitePlan, contentSecurityPolicy: string): void {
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
