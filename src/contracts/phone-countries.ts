import type { PhoneCountry } from '#src/domain/phone.ts';

/** A static file of each build, fetched when a visitor first touches a form. */
export const PHONE_COUNTRIES_PATH = '/data/phone-countries.json';

export interface NamedPhoneCountry extends PhoneCountry {
  name: string;
}
