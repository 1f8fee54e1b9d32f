import { mkdirSync } from 'node:fs';
import { relative } from 'node:path';
import type { AstroInlineConfig } from 'astro';
import type { CountryCode } from '#src/domain/countries.ts';
import { packagePath } from '#src/settings/paths.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { COUNTRY_VARIABLE } from './target.ts';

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
