import { mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { MANIFEST_FILE } from '#src/routing/manifest.ts';
import { localePrefix } from '#src/domain/countries.ts';
import { publishRelease } from '#src/server/site/publish.ts';

export const PAGE_POLICY = "default-src 'self'";

/** Releases these files, by path, as if a build had written them. */
export function publishFiles(school, country, files, redirects = [], experiments = []) {
  const { paths, countries } = school.workspace();
  const manifest = {
    contentSecurityPolicy: PAGE_POLICY,
    localePrefix: localePrefix(countries[country].locale),
    redirects,
    experiments,
  };
  const dist = paths.dist(country);
  rmSync(dist, { recursive: true, force: true });
  for (const [path, content] of Object.entries({ ...files, [MANIFEST_FILE]: JSON.stringify(manifest) })) {
    mkdirSync(dirname(join(dist, path)), { recursive: true });
    writeFileSync(join(dist, path), content);
  }
  return publishRelease(dist, paths.releases(country));
}
