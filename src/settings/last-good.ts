/** A country needs the others' settings only to link to their pages, so a fault in theirs need not stop it. */
import { existsSync, mkdirSync, readFileSync } from 'node:fs';
import { dirname } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { Problem } from '#src/content-files/problems.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { readCountries, readCountry, refuseSharedDomains, type Countries } from './countries.ts';
import type { Paths } from './paths.ts';

export interface Settings {
  countries: Countries;
  /** What is wrong in another country's file, when the last good settings stand in. */
  foreignFault?: string;
}

export function keepAsLastGood({ lastGoodSettings }: Paths, countries: Countries): void {
  mkdirSync(dirname(lastGoodSettings), { recursive: true, mode: 0o700 });
  // An endpoint's address may hold a key.
  writeFileAtomic.sync(lastGoodSettings, JSON.stringify(countries), { mode: 0o600 });
}

/** The country's own settings always come from its file, and a fault in them is thrown. */
export function readSettingsFor(code: CountryCode, paths: Paths, port: number): Settings {
  try {
    return { countries: readCountries(paths.countries, port) };
  } catch (error) {
    if (!(error instanceof Problem) || !existsSync(paths.lastGoodSettings)) throw error;
    const own = readCountry(paths.countries, code, port);
    const lastGood = JSON.parse(readFileSync(paths.lastGoodSettings, 'utf8')) as Countries;
    const others = Object.values(lastGood).filter((country) => country.code !== code);
    refuseSharedDomains(paths.countries, [...others, own]);
    return { countries: { ...lastGood, [code]: own }, foreignFault: error.message };
  }
}
