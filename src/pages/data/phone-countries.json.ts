import type { APIRoute } from 'astro';
import type { NamedPhoneCountry } from '#src/contracts/phone-countries.ts';
import { PHONE_COUNTRIES } from '#src/phones/countries.ts';

export const GET: APIRoute = ({ locals: { site } }) => {
  const names = new Intl.DisplayNames(site.locale, { type: 'region' });
  const countries: NamedPhoneCountry[] = [...PHONE_COUNTRIES.values()]
    .filter(({ dialCode }) => dialCode)
    .map((country) => ({ ...country, name: names.of(country.id.toUpperCase()) ?? country.id }));
  return Response.json(countries.sort((a, b) => a.name.localeCompare(b.name, site.locale)));
};
