/** A form's phone field, as the server reads it. */
import { HOME_PHONE_COUNTRIES, type PhoneCountry } from '#src/domain/phone.ts';
import { PHONE_COUNTRIES } from '#src/phones/countries.ts';
import { toE164 } from '#src/phones/e164.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { Refusal } from './refusal.ts';

export function phoneCountryOf(form: Record<string, string>, { phoneMask }: CountrySettings): PhoneCountry {
  return PHONE_COUNTRIES.get(form.phone_country?.toLowerCase() ?? '') ?? HOME_PHONE_COUNTRIES[phoneMask];
}

export function phoneOrRefuse(typed: string, phoneCountry: PhoneCountry): string {
  const phone = toE164(typed, phoneCountry);
  if (!phone) throw Refusal.field('phone', 'phoneInvalid');
  return phone;
}
