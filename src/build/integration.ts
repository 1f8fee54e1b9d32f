import { writeFile } from 'node:fs/promises';
import { join } from 'node:path';
import { fileURLToPath } from 'node:url';
import type { AstroIntegration } from 'astro';
import { filesUnder } from '#src/content-files/fingerprint.ts';
import { MANIFEST_FILE, redirectsOf, type SiteManifest } from '#src/routing/manifest.ts';
import { localePrefix } from '#src/routing/urls.ts';
import { packagePath } from '#src/settings/paths.ts';
import { readSnapshot } from '#src/snapshot/store.ts';
import { liftPolicies } from './csp.ts';
import { buildTarget } from './target.ts';

async function writeManifest(dist: string): Promise<void> {
  const { settings, paths } = buildTarget();
  const snapshot = await readSnapshot(paths.snapshot(settings.code));
  const pages = filesUnder(dist).filter((file) => file.endsWith('.html'));

  const manifest: SiteManifest = {
    contentSecurityPolicy: liftPolicies(pages.map((file) => join(dist, file))),
    localePrefix: localePrefix(settings.locale),
    redirects: redirectsOf({ settings, snapshot }),
  };
  await writeFile(join(dist, MANIFEST_FILE), JSON.stringify(manifest));
}

export function vereda(): AstroIntegration {
  return {
    name: 'vereda',
    hooks: {
      'astro:config:setup': ({ addClientDirective }) => {
        addClientDirective({ name: 'near', entrypoint: packagePath('src/browser/client-near.ts') });
      },
      'astro:build:done': ({ dir }) => writeManifest(fileURLToPath(dir)),
    },
  };
}
