/** Which countries share an input. */
import { useState } from 'react';
import { localeOf } from '#src/domain/countries.ts';
import type { EditedCountry, FieldOutline } from '#src/domain/outline.ts';
import { inWords } from '../../../format.ts';
import { countries as countryNames } from '../../../words.ts';
import { form as t } from '../words.ts';

type Audience = EditedCountry[];

function splitBy(audiences: Audience[], keyOf: (country: EditedCountry) => unknown): Audience[] {
  return audiences.flatMap((audience) =>
    [...new Set(audience.map(keyOf))].map((key) => audience.filter((country) => keyOf(country) === key)),
  );
}

/**
 * Splits the countries as the field varies, and further where they hold different things. They are not
 * joined again while the form is open: an input would vanish just as it came to match its neighbour.
 */
export function useAudiences(
  countries: Audience,
  variesBy: FieldOutline['variesBy'],
  held: (country: EditedCountry) => unknown,
): [Audience[], separate: () => void] {
  const [known, setKnown] = useState(() =>
    splitBy([countries], ({ code }) => variesBy && (variesBy === 'country' ? code : localeOf(code))),
  );
  const audiences = splitBy(known, held);
  if (audiences.length > known.length) setKnown(audiences);
  return [audiences, () => setKnown(countries.map((country) => [country]))];
}

export const keyOf = (audience: Audience): string => audience.map(({ code }) => code).join();

export function countriesIn(audience: Audience): string {
  return inWords(audience.map(({ code }) => countryNames[code]));
}

/** A language if it is all who speak it, or else the countries. Everyone needs no name. */
export function audienceName(audience: Audience, everyone: Audience, isByCountry = false): string {
  const [locale, other] = new Set(audience.map(({ code }) => localeOf(code)));
  const speakers = everyone.filter(({ code }) => localeOf(code) === locale);
  if (audience.length === everyone.length) return '';
  return locale && !other && !isByCountry && speakers.length === audience.length
    ? t[locale]
    : countriesIn(audience);
}
