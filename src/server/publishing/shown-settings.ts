import { shortHash } from '#src/build/digest.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';

/** Settings as a release records them and staff compare them. */
export type ShownSettings = Partial<Record<string, unknown>>;

/** Their addresses may hold a key or a password. */
const PRIVATE: string[] = ['endpoints', 'api', 'blog'] satisfies (keyof CountrySettings)[];

/** The host, and a mark that changes when the rest does. */
function masked(_key: string, value: unknown): unknown {
  const url = typeof value === 'string' ? URL.parse(value) : null;
  return url && url.href !== `${url.origin}/`
    ? `${url.origin}/… (${shortHash(url.href).slice(0, 4)})`
    : value;
}

export function shownSettings(settings: CountrySettings): ShownSettings {
  return Object.fromEntries(
    Object.entries<unknown>(settings)
      .filter(([key, value]) => key !== 'origin' && value !== undefined)
      .map(([key, value]) => [
        key,
        JSON.parse(JSON.stringify(value, PRIVATE.includes(key) ? masked : undefined)),
      ]),
  );
}
