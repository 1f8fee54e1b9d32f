export const COUNTRY_CODES = ['br', 'mx', 'ar', 'cl', 'pe', 'co'] as const;
export type CountryCode = (typeof COUNTRY_CODES)[number];

export const LOCALES = ['pt-br', 'es-mx'] as const;
export type Locale = (typeof LOCALES)[number];

export const DEFAULT_COUNTRY: CountryCode = 'mx';
export const FALLBACK_LOCALE = 'es-mx' satisfies Locale;

/** The countries that the CMS groups as "latam". */
export const LATAM_COUNTRIES: readonly CountryCode[] = ['ar', 'cl', 'pe', 'co'];

export function isCountryCode(value: unknown): value is CountryCode {
  return COUNTRY_CODES.some((code) => code === value);
}

export function isLocale(value: unknown): value is Locale {
  return LOCALES.some((locale) => locale === value);
}

export function localeOf(code: CountryCode): Locale {
  return code === 'br' ? 'pt-br' : 'es-mx';
}

export function localePrefix(locale: Locale): string {
  return locale === 'pt-br' ? '/pt-br' : '';
}

/** The site's language as spoken in the country, such as `es-CL`. */
export function languageTag({ code, locale }: { code: CountryCode; locale: Locale }): string {
  return `${locale.slice(0, 2)}-${code.toUpperCase()}`;
}
