/** A fault in one country's settings must not stop the others, so its last good ones stand in. */
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { Problem } from '#src/content/problems.ts';
import { COUNTRY_CODES, type CountryCode } from '#src/domain/countries.ts';
import { readCountries, readCountry, refuseSharedDomains, withOrigin, type Countries } from './countries.ts';
import type { Paths } from './paths.ts';

export interface Settings {
  countries: Countries;
  /** What is wrong in the file of each country whose last good settings stand in. */
  faults?: Partial<Record<CountryCode, string>>;
}

export function keepAsLastGood({ lastGoodSettings }: Paths, countries: Countries): void {
  mkdirSync(dirname(lastGoodSettings), { recursive: true, mode: 0o700 });
  // An endpoint's address may hold a key.
  writeFileAtomic.sync(lastGoodSettings, JSON.stringify(countries), { mode: 0o600 });
}

function withLastGood(paths: Paths, port: number): Required<Settings> {
  const lastGood = JSON.parse(readFileSync(paths.lastGoodSettings, 'utf8')) as Countries;
  const countries = { ...lastGood };
  for (const code of COUNTRY_CODES) countries[code] = withOrigin(lastGood[code], port);

  const faults: Settings['faults'] = {};
  for (const code of COUNTRY_CODES) {
    try {
      const own = readCountry(paths.countries, code, port);
      // Last, so that the one that took another's domain is blamed.
      refuseSharedDomains(paths.countries, [
        ...Object.values(countries).filter((other) => other.code !== code),
        own,
      ]);
      countries[code] = own;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      faults[code] = error.message;
    }
  }
  return { countries, faults };
}

/** A fault is thrown when nothing can stand in, or when it is in the file of the country that is `needed`. */
export function readSettings(paths: Paths, port: number, needed?: CountryCode): Settings {
  try {
    return { countries: readCountries(paths.countries, port) };
  } catch (error) {
    if (!(error instanceof Problem) || !existsSync(paths.lastGoodSettings)) throw error;
    const settings = withLastGood(paths, port);
    const fault = needed && settings.faults[needed];
    if (fault) throw new Problem(fault);
    return settings;
  }
}

/** Each once, since a fault in defaults.yaml is every country's. */
export function faultsOf({ faults = {} }: Settings): string[] {
  return [...new Set(Object.values(faults))];
}
