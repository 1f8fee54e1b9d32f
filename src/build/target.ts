import { DEFAULT_COUNTRY, isCountryCode } from '#src/domain/countries.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { openWorkspaceFor, type Workspace } from '#src/settings/workspace.ts';

/** How the `vereda` command tells an Astro process which country it is for. */
export const COUNTRY_VARIABLE = 'VEREDA_COUNTRY';

export interface BuildTarget extends Workspace {
  settings: CountrySettings;
}

export function buildTarget(): BuildTarget {
  const named = process.env[COUNTRY_VARIABLE];
  // An editor or a type checker loads the configuration with no country.
  const code = isCountryCode(named) ? named : DEFAULT_COUNTRY;
  const workspace = openWorkspaceFor(code);
  return { ...workspace, settings: workspace.countries[code] };
}
