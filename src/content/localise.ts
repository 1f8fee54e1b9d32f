import { FALLBACK_LOCALE, isCountryCode, isLocale } from '#src/domain/countries.ts';
import type { Country } from './country.ts';

export function isRecord(value: unknown): value is Record<string, unknown> {
  return typeof value === 'object' && value !== null && !Array.isArray(value);
}

/** Every text in the data, with the way to it. */
export function textsIn(data: unknown, path: PropertyKey[] = []): { path: PropertyKey[]; value: string }[] {
  if (Array.isArray(data)) return data.flatMap((item, index) => textsIn(item, [...path, index]));
  if (isRecord(data)) return Object.entries(data).flatMap(([key, item]) => textsIn(item, [...path, key]));
  return typeof data === 'string' ? [{ path, value: data }] : [];
}

export function isAudienceKey(key: string): boolean {
  return isCountryCode(key.toLowerCase()) || isLocale(key.toLowerCase());
}

/**
 * Replaces each mapping by country or language with the audience's entry: its country's, else its
 * language's, else the Spanish one. `{school}` in any text becomes the school's name.
 */
export function localise(
  value: unknown,
  audience: Pick<Country, 'code' | 'locale'>,
  schoolName?: string,
): unknown {
  const descend = (child: unknown): unknown => localise(child, audience, schoolName);
  if (typeof value === 'string') return schoolName ? value.split('{school}').join(schoolName) : value;
  if (Array.isArray(value)) return value.map(descend).filter((item) => item !== undefined);
  if (!isRecord(value)) return value;

  const entries = Object.entries(value);
  const choices = new Map(entries.map(([key, child]) => [key.toLowerCase(), child]));
  if (choices.size && [...choices.keys()].every(isAudienceKey)) {
    return descend(
      choices.get(audience.code) ?? choices.get(audience.locale) ?? choices.get(FALLBACK_LOCALE),
    );
  }
  const fields = entries.map(([key, child]) => [key, descend(child)] as const);
  return Object.fromEntries(fields.filter(([, child]) => child !== undefined));
}
