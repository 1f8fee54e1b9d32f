import { readCountries, type Countries } from './countries.ts';
import { readEnvironment, type Environment } from './environment.ts';
import { resolvePaths, type Paths } from './paths.ts';

/** All of a school's configuration, parsed once and handed to whatever needs it. */
export interface Workspace {
  environment: Environment;
  paths: Paths;
  countries: Countries;
}

export function openWorkspace(
  workingFolder: string = process.cwd(),
  variables: NodeJS.ProcessEnv = process.env,
): Workspace {
  const environment = readEnvironment(variables);
  const paths = resolvePaths(environment, workingFolder);
  return { environment, paths, countries: readCountries(paths.countries, environment.PORT) };
}
