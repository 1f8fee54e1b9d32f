import { COUNTRY_CODES, DEFAULT_COUNTRY, type CountryCode } from '#src/domain/countries.ts';
import { digitsOf } from '#src/domain/phone.ts';
import { chromeMessages } from '#src/i18n/messages/chrome.ts';
import { companyMessages } from '#src/i18n/messages/company.ts';
import type { Page } from '#src/routing/plan.ts';
import type { Site } from './site.ts';

export interface Link {
  label: string;
  href: string;
}

type Destination =
  | CompanyDestination
  | 'home'
  | 'courses'
  | 'onlyCourses'
  | 'professions'
  | 'free'
  | 'jobGuarantee'
  | 'webinars'
  | 'blog'
  | 'contact'
  | 'logIn'
  | 'account';

type Place = [label: string, href: string | false | undefined];

export const formUrl = ({ url }: Site): string => `${url('home')}#lead`;

/** Where a student finds their courses: on the outside learning platform, if the country has one. */
export function studentHome({ settings, url }: Pick<Site, 'settings' | 'url'>): string {
  return (settings.api.lms && settings.lmsLoginUrl) ?? url('account');
}

/** The places that menus lead to. One that a country lacks has no address, and is left out. */
function destinations(site: Site): Record<Destination, Place> {
  const { url, locale, settings, routes, courseKinds } = site;
  const t = chromeMessages(locale);
  const only = (kind: Site['courseKinds'][number], query: Record<string, string>): string | false =>
    courseKinds.includes(kind) && url('courses', { query });
  return {
    home: [t.home, url('home')],
    courses: [t.courses, url('courses')],
    onlyCourses: [t.courses, only('course', { types: 'course' })],
    professions: [t.professions, only('profession', { types: 'profession' })],
    free: [t.freeCourses, only('free', { free: 'true' })],
    jobGuarantee: [t.jobGuaranteeCourses, only('jobGuarantee', { jobGuarantee: 'true' })],
    webinars: [
      t.webinars,
      settings.withWebinars && (settings.webinarsUrl ?? (routes.includes('webinars') && url('webinars'))),
    ],
    blog: [
      t.blog,
      settings.blog.withBlog && (settings.blog.blogUrl ?? (routes.includes('blog') && url('blog'))),
    ],
    // A school with no page about itself has room in its menu for the form.
    contact: [t.contacts, !routes.includes('about-us') && formUrl(site)],
    logIn: [t.logIn, settings.lmsLoginUrl ?? url('login')],
    account: [t.account, studentHome({ settings, url })],
    ...companyDestinations(site),
  };
}

export function linksTo(site: Site, ...wanted: Destination[]): Link[] {
  const all = destinations(site);
  return wanted.map((name) => all[name]).flatMap(([label, href]) => (href ? [{ label, href }] : []));
}

export function directionLinks({ menuDirections, url }: Site): Link[] {
  return menuDirections.map(({ name, slug }) => ({
    label: name,
    href: url('courses-direction', { direction: slug }),
  }));
}

export function contactLinks({ copy }: Site): Partial<Record<'phone' | 'whatsapp' | 'email', Link>> {
  const { phone, whatsapp, email } = copy.school.contacts;
  return {
    ...(phone && { phone: { label: phone, href: `tel:${phone.replace(/[^+\d]/g, '')}` } }),
    ...(whatsapp && { whatsapp: { label: 'WhatsApp', href: `https://wa.me/${digitsOf(whatsapp)}` } }),
    ...(email && { email: { label: email, href: `mailto:${email}` } }),
  };
}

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
type Destinations = Record<CompanyDestination, Place>;

/** The pages of a group link to each other, so a menu needs only one of them. */
const GROUPS: CompanyDestination[][] = [
  ['aboutUs', 'ambassadors'],
  ['careerCenter', 'vacancies'],
  ['corporateEducation', 'hiring', 'challenges'],
];

export function groupOf(destination: CompanyDestination): CompanyDestination[] {
  return GROUPS.find((group) => group.includes(destination)) ?? [];
}

function companyDestinations({ url, locale, routes }: Site): Destinations {
  const t = companyMessages(locale);
  const names = Object.keys(ROUTE_OF) as CompanyDestination[];
  const hrefOf = (name: CompanyDestination): Place[1] =>
    routes.includes(ROUTE_OF[name]) && url(ROUTE_OF[name]);
  return {
    ...(Object.fromEntries(names.map((name) => [name, [t[name], hrefOf(name)]])) as Destinations),
    forCompanies: [t.forCompanies, groupOf('corporateEducation').map(hrefOf).find(Boolean)],
  };
}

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
export function countryLinks({ homes }: Site, page: Page): { country: CountryCode; href: string }[] {
  const choices = page.isIndexable || page.aliasOf ? [...page.alternates, ...homes] : homes;
  return COUNTRY_CODES.flatMap((country) => {
    const href = choices.find((choice) => choice.country === country)?.url;
    return href ? { country, href } : [];
  });
}
