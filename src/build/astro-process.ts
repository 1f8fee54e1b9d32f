import { mkdirSync } from 'node:fs';
import { relative } from 'node:path';
import type { AstroInlineConfig } from 'astro';
import { isCountryCode, type CountryCode } from '#src/domain/countries.ts';
import { countryOf, mainCountry } from '#src/settings/countries.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { packagePath } from '#src/settings/paths.ts';
import { openWorkspaceFor, type Workspace } from '#src/settings/workspace.ts';

/** How the `vereda` command tells an Astro process which country it is for. */
const COUNTRY_VARIABLE = 'VEREDA_COUNTRY';
const INHERITED = ['PATH', 'HOME', 'TMPDIR', 'TEMP', 'SystemRoot', 'NODE_OPTIONS'];

/** All that Astro may know of the environment. No secret is on this list. */
export function astroEnvironment({ environment, paths }: Workspace, code: CountryCode): NodeJS.ProcessEnv {
  return {
    ...Object.fromEntries(INHERITED.map((name) => [name, process.env[name]])),
    [COUNTRY_VARIABLE]: code,
    PORT: String(environment.PORT),
    PUBLISH_TIMEOUT_SECONDS: String(environment.PUBLISH_TIMEOUT_SECONDS),
    DATA_DIR: environment.DATA_DIR,
    COUNTRIES_DIR: paths.countries,
    ASTRO_TELEMETRY_DISABLED: '1',
  };
}

/** Astro writes beside its root, so each country has its own, under the working folder. */
export function astroProject({ paths }: Workspace, code: CountryCode): AstroInlineConfig {
  const root = paths.buildCache(code);
  mkdirSync(root, { recursive: true });
  return { root, configFile: relative(root, packagePath('astro.config.mjs')) };
}

export function buildTarget(): Workspace & { settings: CountrySettings } {
  const named = process.env[COUNTRY_VARIABLE];
  // An editor or a type checker loads the configuration with no country.
  const code = isCountryCode(named) ? named : undefined;
  const workspace = openWorkspaceFor(code);
  return { ...workspace, settings: code ? countryOf(workspace, code) : mainCountry(workspace) };
}
