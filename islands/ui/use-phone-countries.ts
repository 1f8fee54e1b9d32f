import { useRef, useState } from 'react';
import { http } from '#src/browser/http.ts';
import { PHONE_COUNTRIES_PATH, type NamedPhoneCountry } from '#src/contracts/phone-countries.ts';
import { isCountryCode, type Locale } from '#src/domain/countries.ts';
import { HOME_PHONE_COUNTRIES, OTHER_PHONE_COUNTRY } from '#src/domain/phone.ts';
import { countryNames } from '#src/i18n/messages/countries.ts';

/** The school's six countries and "other" at once, and the rest of the world after `load`. */
export function usePhoneCountries(locale: Locale): { countries: NamedPhoneCountry[]; load: () => void } {
  const [world, setWorld] = useState<NamedPhoneCountry[]>([]);
  const isRequested = useRef(false);
  const names = countryNames(locale);

  function load(): void {
    if (isRequested.current) return;
    isRequested.current = true;
    // If it fails, "other" still takes any number, and the next touch tries again.
    http
      .get(PHONE_COUNTRIES_PATH)
      .json<NamedPhoneCountry[]>()
      .then(setWorld, () => (isRequested.current = false));
  }

  const home = Object.values(HOME_PHONE_COUNTRIES).flatMap((country) =>
    isCountryCode(country.id) ? { ...country, name: names[country.id] } : [],
  );
  const rest = world.filter(({ id }) => !isCountryCode(id));
  return { countries: [...home, ...rest, { ...OTHER_PHONE_COUNTRY, name: names.other }], load };
}
