import { cpSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { stringify } from 'yaml';
import { localeOf, type CountryCode } from '#src/domain/countries.ts';
import type { Currency } from '#src/domain/money.ts';
import { UNNAMED } from '#src/server/readiness/school.ts';
import { packagePath } from '#src/settings/paths.ts';

const FACTS: Record<CountryCode, { timeZone: string; currency: Currency }> = {
  br: { timeZone: 'America/Sao_Paulo', currency: 'BRL' },
  mx: { timeZone: 'America/Mexico_City', currency: 'MXN' },
  ar: { timeZone: 'America/Argentina/Buenos_Aires', currency: 'ARS' },
  cl: { timeZone: 'America/Santiago', currency: 'CLP' },
  pe: { timeZone: 'America/Lima', currency: 'PEN' },
  co: { timeZone: 'America/Bogota', currency: 'COP' },
};

/** A school with a name, its countries, and neutral words for the pages that every site has. */
export function writeBlankSchool(folder: string, codes: CountryCode[], name?: string): void {
  cpSync(packagePath('scripts/blank-school'), folder, { recursive: true });
  for (const code of codes) {
    const settings = { code, locale: localeOf(code), ...FACTS[code], phoneMask: code };
    writeFileSync(join(folder, `${code}.yaml`), stringify(settings));
  }
  const school = { name: name ?? UNNAMED[codes.includes('br') ? 'pt-br' : 'es-mx'] };
  writeFileSync(join(folder, 'content/school.yaml'), stringify(school));
}
