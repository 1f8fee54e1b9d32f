import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { filesUnder } from '#src/content-files/fingerprint.ts';
import { IMMUTABLE, SECURITY_HEADERS } from '#src/routing/headers.ts';
import { hostHeaders, MAX_HEADER_LINE } from '#src/routing/host-files.ts';
import { hostRedirectsOf, MANIFEST_FILE, redirectsOf, type SiteManifest } from '#src/routing/manifest.ts';
import { planPages } from '#src/routing/plan.ts';
import { localePrefix } from '#src/routing/urls.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { packagePath } from '#src/settings/paths.ts';
import { readSnapshot } from '#src/snapshot/store.ts';
import { liftPolicies } from './lift-policies.ts';
import { buildTarget } from './target.ts';

/** What the server needs to know of a build, and the same for static hosts in their own files. */
async function writeManifest(dist: string): Promise<void> {
  const { settings, paths } = buildTarget();
  const edition = { settings, snapshot: await readSnapshot(paths.snapshot(settings.code)) };
  const pages = filesUnder(dist).filter((file) => file.endsWith('.html'));

  const manifest: SiteManifest = {
    contentSecurityPolicy: liftPolicies(pages.map((file) => join(dist, file))),
    localePrefix: localePrefix(settings.locale),
    redirects: redirectsOf(edition),
  };
  await writeFile(join(dist, MANIFEST_FILE), JSON.stringify(manifest));

  const headers = hostHeaders({
    '/*': { ...SECURITY_HEADERS, 'Content-Security-Policy': manifest.contentSecurityPolicy },
    '/_astro/*': { 'Cache-Control': IMMUTABLE },
  });
  if (settings.apiOrigin && headers.split('\n').some((line) => line.length > MAX_HEADER_LINE)) {
    throw new Error(
      `${settings.code}.yaml: allowedOrigins: makes the security policy too long for a static host`,
    );
  }
  await writeFile(join(dist, '_headers'), headers);
  await writeFile(join(dist, '_redirects'), hostRedirectsOf(edition, planPages(edition, [])).file);
}

export function vereda(settings: CountrySettings): AstroIntegration {
  return {
    name: 'vereda',
    hooks: {
      'astro:config:setup': ({ addClientDirective, injectScript }) => {
        // The only way in to Sentry, so that a build without a DSN has none of it.
        if (settings.sentryDsn)
          injectScript('page', `import ${JSON.stringify(packagePath('src/browser/monitoring/watch.ts'))};`);
        addClientDirective({ name: 'near', entrypoint: packagePath('src/browser/client-near.ts') });
      },
      'astro:build:done': ({ dir }) => writeManifest(fileURLToPath(dir)),
    },
  };
}
