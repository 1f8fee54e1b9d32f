import { DEFAULT_COUNTRY, isCountryCode } from '#src/domain/countries.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { openWorkspace, type Workspace } from '#src/settings/workspace.ts';

/** How the `vereda` command tells an Astro process which country it is for. */
export const COUNTRY_VARIABLE = 'VEREDA_COUNTRY';

export interface BuildTarget extends Workspace {
  settings: CountrySettings;
  /** False for an editor or a type checker, which load the configuration but need no content. */
  needsContent: boolean;
}

export function buildTarget(): BuildTarget {
  const workspace = openWorkspace();
  const code = process.env[COUNTRY_VARIABLE];
  const needsContent = isCountryCode(code);
  return { ...workspace, settings: workspace.countries[needsContent ? code : DEFAULT_COUNTRY], needsContent };
}
