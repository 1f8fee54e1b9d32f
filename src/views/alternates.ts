import { COUNTRY_CODES, DEFAULT_COUNTRY } from '#src/domain/countries.ts';
import type { Page } from '#src/routing/page.ts';
import { pageView } from './dependencies.ts';

/** Empty for a page that only one country has, and for a page's second address. */
export function hreflangLinks({ alternates, aliasOf }: Page): { hreflang: string; href: string }[] {
  const fallback = alternates.find(({ country }) => country === DEFAULT_COUNTRY) ?? alternates[0];
  if (aliasOf || !fallback || alternates.length < 2) return [];
  return [
    ...alternates.map(({ languageTag, url }) => ({ hreflang: languageTag, href: url })),
    { hreflang: 'x-default', href: fallback.url },
  ];
}

/** This page in each country, or that country's home page where it lacks this one. */
export const countryLinks = pageView('countries', ({ pages }, page) => {
  const homes = pages.find(({ route }) => route === 'home')?.alternates ?? [];
  const choices = page.isIndexable || page.aliasOf ? [...page.alternates, ...homes] : homes;
  return COUNTRY_CODES.flatMap((country) => {
    const href = choices.find((choice) => choice.country === country)?.url;
    return href ? { country, href } : [];
  });
});
