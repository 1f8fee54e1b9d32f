import {
  getCountries,
  getCountryCallingCode,
  getExampleNumber,
  Metadata,
  type CountryCode,
} from 'libphonenumber-js/max';
import examples from 'libphonenumber-js/mobile/examples';
import { HOME_PHONE_COUNTRIES, OTHER_PHONE_COUNTRY, type PhoneCountry } from '#src/domain/phone.ts';

/** The example's grouping, with its last group stretched or cut to each possible length. */
function masksOf(country: CountryCode): string[] {
  const metadata = new Metadata();
  metadata.selectNumberingPlan(country);
  const example = getExampleNumber(country, examples)?.formatInternational() ?? '';
  const grouping = example.replace(/^\+\d+ /, '').replace(/\d/g, '#');

  return (metadata.numberingPlan?.possibleLengths() ?? []).map((length) => {
    const stretched = grouping + '#'.repeat(length);
    return new RegExp(`^(?: *#){${length}}`).exec(stretched)?.[0] ?? '';
  });
}

/** Every country that libphonenumber knows, by id. The school's own six bring their local masks. */
export const PHONE_COUNTRIES: ReadonlyMap<string, PhoneCountry> = new Map(
  [
    ...getCountries().map((country) => ({
      id: country.toLowerCase(),
      dialCode: getCountryCallingCode(country),
      masks: masksOf(country),
    })),
    ...Object.values(HOME_PHONE_COUNTRIES),
    OTHER_PHONE_COUNTRY,
  ].map((country) => [country.id, country]),
);
