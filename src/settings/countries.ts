import { existsSync, mkdirSync, readdirSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import type { StoredSettings } from '#src/content/collections/settings.ts';
import type { Unsaved } from '#src/content/files/folder.ts';
import { SettingsFiles } from '#src/content/files/settings-files.ts';
import { Problem, shownPath } from '#src/content/problems.ts';
import { COUNTRY_CODES, DEFAULT_COUNTRY, type CountryCode } from '#src/domain/countries.ts';
import type { CountrySettings } from './country-schema.ts';
import type { Paths } from './paths.ts';

/** A school has the countries whose files are in its folder: at least one, in the order of `COUNTRY_CODES`. */
export type Countries = Partial<Record<CountryCode, CountrySettings>>;

/** A fault in one country's settings must not stop the others, so its last good ones stand in. */
export interface Settings {
  countries: Countries;
  /** What is wrong in the file of each country whose last good settings stand in. */
  faults?: Partial<Record<CountryCode, string>>;
}

export function codesOf({ countries }: Settings): CountryCode[] {
  return Object.values(countries).map(({ code }) => code);
}

export function countryOf(settings: Settings, code: CountryCode): CountrySettings {
  const country = settings.countries[code];
  if (country) return country;
  throw new Problem(`This school has no ${code}.yaml. Its countries are: ${codesOf(settings).join(', ')}`);
}

/** The one that answers where no other is named: Mexico, or else the first. */
export function mainCountry(settings: Settings): CountrySettings {
  return settings.countries[DEFAULT_COUNTRY] ?? countryOf(settings, codesOf(settings)[0] ?? DEFAULT_COUNTRY);
}

/** An account works on every site, so the main one serves those of a country that the school has left. */
export function countryOfAccount(settings: Settings, code: CountryCode): CountrySettings {
  return settings.countries[code] ?? mainCountry(settings);
}

/** An order stays in a country that the school has left, and none of it goes to another country's CRM. */
export function countryOfOrder(settings: Settings, code: CountryCode): CountrySettings {
  return settings.countries[code] ?? { ...mainCountry(settings), code, endpoints: {} };
}

const COUNTRY_FILES = COUNTRY_CODES.map((code) => `${code}.yaml`);

function codesIn(folder: string): CountryCode[] {
  return COUNTRY_CODES.filter((code) => existsSync(join(folder, `${code}.yaml`)));
}

/** A file such as uy.yaml or br.yml was meant to be a country's, and must not be passed over. */
function refuseStrays(folder: string): void {
  const known = COUNTRY_FILES.join(', ');
  const names = existsSync(folder) ? readdirSync(folder) : [];
  const stray = names.find((name) => /^[a-z]{2}\.ya?ml$/i.test(name) && !COUNTRY_FILES.includes(name));
  if (stray)
    throw new Problem(`${shownPath(join(folder, stray))}: is not a country that Vereda has; use ${known}`);
  if (!codesIn(folder).length)
    throw new Problem(`${shownPath(folder)}: has no country; add at least one of ${known}`);
}

export function countriesOf(all: CountrySettings[]): Countries {
  const inOrder = COUNTRY_CODES.flatMap((code) => all.filter((country) => country.code === code));
  return Object.fromEntries(inOrder.map((country) => [country.code, country]));
}

export function withOrigin(settings: StoredSettings, port: number): CountrySettings {
  return { ...settings, origin: settings.domain ?? `http://${settings.code}.localhost:${port}` };
}

/** With a working copy's `unsaved` texts, the settings as they would be once it is saved. */
export function readCountry(
  folder: string,
  code: CountryCode,
  port: number,
  unsaved?: Unsaved,
): CountrySettings {
  return withOrigin(new SettingsFiles(folder, code, unsaved).parsed(), port);
}

/** Of two countries with one domain, the later is blamed. */
function refuseSharedDomains(folder: string, all: CountrySettings[]): void {
  for (const { code, origin } of all) {
    const first = all.find((country) => country.origin === origin);
    if (first && first.code !== code) {
      const file = shownPath(join(folder, `${code}.yaml`));
      throw new Problem(`${file}: domain: is already the domain of ${first.code}`);
    }
  }
}

/** Each country's file laid over defaults.yaml. */
export function readCountries(folder: string, port: number): Countries {
  refuseStrays(folder);
  const all = codesIn(folder).map((code) => readCountry(folder, code, port));
  refuseSharedDomains(folder, all);
  return countriesOf(all);
}

export function keepAsLastGood({ lastGoodSettings }: Paths, countries: Countries): void {
  mkdirSync(dirname(lastGoodSettings), { recursive: true, mode: 0o700 });
  // An endpoint's address may hold a key.
  writeFileAtomic.sync(lastGoodSettings, JSON.stringify(countries), { mode: 0o600 });
}

function withLastGood(paths: Paths, port: number): Required<Settings> {
  const lastGood = JSON.parse(readFileSync(paths.lastGoodSettings, 'utf8')) as Countries;
  // A folder with no country is more likely a disk that is not mounted than a school that has closed.
  const codes = codesIn(paths.countries).length ? codesIn(paths.countries) : codesOf({ countries: lastGood });
  const countries: Countries = {};
  for (const code of codes) if (lastGood[code]) countries[code] = withOrigin(lastGood[code], port);

  const faults: Settings['faults'] = {};
  for (const code of codes) {
    try {
      refuseStrays(paths.countries);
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
  return { countries: countriesOf(Object.values(countries)), faults };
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
    if (!codesOf(settings).length) throw error;
    return settings;
  }
}

/** Each once, since a fault in defaults.yaml is every country's. */
export function faultsOf({ faults = {} }: Settings): string[] {
  return [...new Set(Object.values(faults))];
}
