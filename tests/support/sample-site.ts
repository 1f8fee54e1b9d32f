/** The sample school as the browser tests see it: built once, in a working folder of its own. */
import { COUNTRY_CODES } from '#src/domain/countries.ts';
import { planPages } from '#src/routing/plan.ts';
import { packagePath } from '#src/settings/paths.ts';
import { openWorkspace } from '#src/settings/workspace.ts';
import { readSnapshot } from '#src/content/store.ts';
import { ADMIN_TOKEN, clientOf } from './http.ts';

export const SITE_PORT = Number(process.env.E2E_PORT ?? 4399);

/** `E2E_COUNTRIES=br,mx` builds fewer, for a quick run of the tests that need no others. */
export const BUILT_COUNTRIES = process.env.E2E_COUNTRIES?.split(',') ?? COUNTRY_CODES;

export const sampleWorkspace = openWorkspace(packagePath('.cache/sample-site'), {
  PORT: String(SITE_PORT),
  ADMIN_TOKEN,
  LOG_LEVEL: 'error',
});

export const sample = clientOf(SITE_PORT);

export async function plannedPages(country) {
  const { countries, paths } = sampleWorkspace;
  const edition = { settings: countries[country], snapshot: await readSnapshot(paths.snapshot(country)) };
  return planPages(edition, []);
}
