import { HOME_PHONE_COUNTRIES, type PhoneCountry } from '#src/domain/phone.ts';
import { PHONE_COUNTRIES } from '#src/phones/countries.ts';
import { toE164 } from '#src/phones/e164.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { Refusal } from '../http/refusal.ts';

/** The entry chosen beside a form's phone field, or else the site's own country. */
export function phoneCountryOf(form: Record<string, string>, { phoneMask }: CountrySettings): PhoneCountry {
  return PHONE_COUNTRIES.get(form.phone_country?.toLowerCase() ?? '') ?? HOME_PHONE_COUNTRIES[phoneMask];
}

export function storedPhone(typed: string, country: PhoneCountry): string {
  const phone = toE164(typed, country);
  if (!phone) throw Refusal.field('phone', 'phoneInvalid');
  return phone;
}
