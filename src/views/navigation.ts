import type { Section } from '#src/content/collections/menu.ts';
import type { Menu } from '#src/content/snapshot.ts';
import { COUNTRY_CODES, DEFAULT_COUNTRY, type CountryCode } from '#src/domain/countries.ts';
import { digitsOf } from '#src/domain/phone.ts';
import { chromeMessages } from '#src/i18n/messages/chrome.ts';
import { companyMessages } from '#src/i18n/messages/company.ts';
import { COMPANY_PAGES } from '#src/routing/block-pages.ts';
import type { Page } from '#src/routing/plan.ts';
import type { Site, TimedAttributes } from './site.ts';

export interface Link {
  label: string;
  href: string;
}

type CompanyDestination = keyof typeof COMPANY_PAGES | 'forCompanies';
type Destination = CompanyDestination | Exclude<Section, 'directions'> | 'onlyCourses';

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
    sale: [t.sale, routes.includes('sale') && url('sale')],
    contact: [t.contacts, formUrl(site)],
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

const FOR_COMPANIES: CompanyDestination[] = ['corporateEducation', 'hiring', 'challenges'];

/** The pages of a group link to each other, so a menu needs only one of them. */
const GROUPS: CompanyDestination[][] = [
  ['aboutUs', 'ambassadors'],
  ['careerCenter', 'vacancies'],
  FOR_COMPANIES,
];

function companyDestinations({ locale, pagePaths }: Site): Record<CompanyDestination, Place> {
  const t = companyMessages(locale);
  const names = Object.keys(COMPANY_PAGES) as (keyof typeof COMPANY_PAGES)[];
  const places = Object.fromEntries(
    names.map((name) => [name, [t[name], pagePaths[COMPANY_PAGES[name]]]]),
  ) as Record<CompanyDestination, Place>;
  return {
    ...places,
    forCompanies: [t.forCompanies, FOR_COMPANIES.map((name) => places[name][1]).find(Boolean)],
  };
}

export interface ShownMenu {
  name: string;
  links: (Link & { when?: TimedAttributes | undefined })[];
}

const CONTENT: Destination[] = ['courses', 'professions', 'free', 'webinars', 'blog', 'aboutUs'];

function automaticMenus(site: Site, place: Menu['place']): ShownMenu[] {
  const t = chromeMessages(site.locale);
  const menu = (name: string, ...wanted: Destination[]): ShownMenu => ({
    name,
    links: linksTo(site, ...wanted),
  });
  if (place === 'tabs')
    return GROUPS.map((group) => menu(companyMessages(site.locale).relatedPages, ...group));
  if (place === 'footer')
    return [
      { name: t.directions, links: directionLinks(site) },
      menu(t.school, ...CONTENT, 'careerCenter', 'vacancies', 'ambassadors', 'forCompanies', 'logIn'),
    ];
  // A school with no page about itself has room in its menu for the form.
  const last: Destination[] = site.pagePaths[COMPANY_PAGES.aboutUs] ? [] : ['contact'];
  return [menu(t.menu, ...CONTENT, 'forCompanies', ...last)];
}

/** The school's own menus for a place, or else the automatic ones. */
export function menusAt(site: Site, place: Menu['place']): ShownMenu[] {
  const written = site.menus
    .filter((menu) => menu.place === place)
    .map(({ name, items }) => ({
      name,
      links: items.flatMap((item) => {
        if (!('section' in item)) return item;
        if (item.section === 'directions') return directionLinks(site);
        return linksTo(site, item.section).map(({ label, href }) => ({ label: item.label ?? label, href }));
      }),
    }));
  return (written.length ? written : automaticMenus(site, place)).filter(({ links }) => links.length > 0);
}

/** A legal document's link, which goes straight to its page if it is one. */
export function documentLink(
  { settings, pagePaths }: Site,
  name: keyof Site['settings']['documents'],
): { href: string } | undefined {
  const document = settings.documents[name];
  return document && { href: pagePaths[document.page ?? ''] ?? document.link, ...document.attributes };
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
