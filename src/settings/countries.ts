import { join } from 'node:path';
import { isRecord } from '#src/content/localise.ts';
import { fieldIssues, plainErrors, Problem, shownPath } from '#src/content/problems.ts';
import { readYaml } from '#src/content/files/read.ts';
import { COUNTRY_CODES, type CountryCode } from '#src/domain/countries.ts';
import { countrySchema, type CountrySettings } from './country-schema.ts';

export type Countries = Record<CountryCode, CountrySettings>;

function overlay(base: unknown, own: unknown): unknown {
  if (!isRecord(base) || !isRecord(own)) return own ?? base;
  const keys = [...new Set([...Object.keys(base), ...Object.keys(own)])];
  return Object.fromEntries(keys.map((key) => [key, overlay(base[key], own[key])]));
}

function hasField(data: unknown, [step, ...rest]: PropertyKey[]): boolean {
  if (step === undefined) return data !== undefined;
  return isRecord(data) && hasField(data[String(step)], rest);
}

export function readCountry(folder: string, code: CountryCode, port: number): CountrySettings {
  const defaultsFile = join(folder, 'defaults.yaml');
  const ownFile = join(folder, `${code}.yaml`);
  const [defaults, own] = [readYaml(defaultsFile), readYaml(ownFile)];

  const result = countrySchema.safeParse(overlay(defaults, own), { error: plainErrors });
  if (!result.success) {
    throw new Problem(
      fieldIssues(result.error).map(({ path, text }) => {
        const isInherited = !hasField(own, path) && hasField(defaults, path);
        return `${shownPath(isInherited ? defaultsFile : ownFile)}: ${text}`;
      }),
    );
  }
  if (result.data.code !== code) throw new Problem(`${shownPath(ownFile)}: code: must be ${code}`);
  return withOrigin(result.data, port);
}

export function withOrigin(settings: Omit<CountrySettings, 'origin'>, port: number): CountrySettings {
  return { ...settings, origin: settings.domain ?? `http://${settings.code}.localhost:${port}` };
}

/** Of two countries with one domain, the later is blamed. */
export function refuseSharedDomains(folder: string, all: CountrySettings[]): void {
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
  const all = COUNTRY_CODES.map((code) => readCountry(folder, code, port));
  refuseSharedDomains(folder, all);
  return Object.fromEntries(all.map((country) => [country.code, country])) as Countries;
}
