import type { CountryCode } from '#src/domain/countries.ts';
import { readCountries } from './countries.ts';
import { readEnvironment, type Environment } from './environment.ts';
import { readSettingsFor, type Settings } from './last-good.ts';
import { resolvePaths, type Paths } from './paths.ts';

/** All of a school's configuration, parsed once and handed to whatever needs it. */
export interface Workspace extends Settings {
  environment: Environment;
  paths: Paths;
}

export function openWorkspace(
  workingFolder: string = process.cwd(),
  variables: NodeJS.ProcessEnv = process.env,
): Workspace {
  const environment = readEnvironment(variables);
  const paths = resolvePaths(environment, workingFolder);
  return { environment, paths, countries: readCountries(paths.countries, environment.PORT) };
}

/** For work on one country, which a fault in another's settings does not stop. With none, for work on all. */
export function openWorkspaceFor(country: CountryCode | undefined): Workspace {
  if (!country) return openWorkspace();
  const environment = readEnvironment(process.env);
  const paths = resolvePaths(environment, process.cwd());
  return { environment, paths, ...readSettingsFor(country, paths, environment.PORT) };
}
