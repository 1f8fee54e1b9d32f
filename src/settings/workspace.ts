import type { Unsaved } from '#src/content/files/folder.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { CountrySettings } from './country-schema.ts';
import { readCountries, readCountry, readSettings, type Settings } from './countries.ts';
import { readEnvironment, type Environment } from './environment.ts';
import { resolvePaths, type Paths } from './paths.ts';

/** Where a school is kept, which is known before it has any files. */
export interface Premises {
  environment: Environment;
  paths: Paths;
}

/** All of a school's configuration, parsed once and handed to whatever needs it. */
export interface Workspace extends Premises, Settings {}

export function openPremises(): Premises {
  const environment = readEnvironment(process.env);
  return { environment, paths: resolvePaths(environment, process.cwd()) };
}

export function openWorkspace(
  workingFolder: string = process.cwd(),
  variables: NodeJS.ProcessEnv = process.env,
): Workspace {
  const environment = readEnvironment(variables);
  const paths = resolvePaths(environment, workingFolder);
  return { environment, paths, countries: readCountries(paths.countries, environment.PORT) };
}

/** For work that a fault in a country's settings does not stop, unless that country is the one `needed`. */
export function openLiveWorkspace(needed?: CountryCode): Workspace {
  const { environment, paths } = openPremises();
  return { environment, paths, ...readSettings(paths, environment.PORT, needed) };
}

/** For a build of one country, which needs only its own settings to be right. With none, for a build of all. */
export function openWorkspaceFor(country: CountryCode | undefined): Workspace {
  return country ? openLiveWorkspace(country) : openWorkspace();
}

/** A country's settings as a working copy has them, which may differ from those that the server runs on. */
export function settingsIn(
  { paths, environment }: Workspace,
  { unsaved }: { unsaved: Unsaved },
  code: CountryCode,
): CountrySettings {
  return readCountry(paths.countries, code, environment.PORT, unsaved);
}
