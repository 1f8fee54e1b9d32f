import type { CountryCode } from '#src/domain/countries.ts';

export const VIEWER_COUNTRY_PATH = '/api/viewer-country';

export interface ViewerCountryReply {
  /** One of the school's countries, or null for a visitor from any other, or from nowhere known. */
  data: { country: CountryCode | null };
}
