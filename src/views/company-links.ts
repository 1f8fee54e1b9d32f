import type { Locale } from '#src/domain/countries.ts';
import { companyMessages } from '#src/i18n/messages/company.ts';
import type { UrlBuilder } from '#src/routing/urls.ts';

const ROUTE_OF = {
  aboutUs: 'about-us',
  ambassadors: 'ambassadors',
  careerCenter: 'career-center-students',
  vacancies: 'vacancies',
  forCompanies: 'corporate-education',
  corporateEducation: 'corporate-education',
  hiring: 'career-center-company',
  challenges: 'challenges',
} as const;

export type CompanyDestination = keyof typeof ROUTE_OF;
type Destinations = Record<CompanyDestination, [label: string, href: string]>;

/** The pages of a group link to each other, so a menu needs only one of them. */
const GROUPS: CompanyDestination[][] = [
  ['aboutUs', 'ambassadors'],
  ['careerCenter', 'vacancies'],
  ['corporateEducation', 'hiring', 'challenges'],
];

export function groupOf(destination: CompanyDestination): CompanyDestination[] {
  return GROUPS.find((group) => group.includes(destination)) ?? [];
}

export function companyDestinations(url: UrlBuilder, locale: Locale): Destinations {
  const t = companyMessages(locale);
  const names = Object.keys(ROUTE_OF) as CompanyDestination[];
  return Object.fromEntries(names.map((name) => [name, [t[name], url(ROUTE_OF[name])]])) as Destinations;
}
