import { digitsOf } from '#src/domain/phone.ts';
import { chromeMessages } from '#src/i18n/messages/chrome.ts';
import { companyDestinations, type CompanyDestination } from './company-links.ts';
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
  | 'logIn';

/** The places that menus lead to. One that a country lacks has no address, and is left out. */
function destinations({
  url,
  locale,
  settings,
  has,
}: Site): Record<Destination, [label: string, href: string | false | undefined]> {
  const t = chromeMessages(locale);
  return {
    home: [t.home, url('home')],
    courses: [t.courses, url('courses')],
    onlyCourses: [t.courses, url('courses', { query: { types: 'course' } })],
    professions: [t.professions, url('courses', { query: { types: 'profession' } })],
    free: [t.freeCourses, url('courses', { query: { free: 'true' } })],
    jobGuarantee: [
      t.jobGuaranteeCourses,
      settings.jobGuarantee && url('courses', { query: { jobGuarantee: 'true' } }),
    ],
    webinars: [t.webinars, settings.withWebinars && (settings.webinarsUrl ?? url('webinars'))],
    blog: [t.blog, settings.blog.withBlog && (settings.blog.blogUrl ?? (has('blog') && url('blog')))],
    logIn: [t.logIn, settings.lmsLoginUrl ?? url('login')],
    ...companyDestinations(url, locale),
  };
}

export function linksTo(site: Site, ...wanted: Destination[]): Link[] {
  const all = destinations(site);
  return wanted.map((name) => all[name]).flatMap(([label, href]) => (href ? [{ label, href }] : []));
}

export function directionLinks({ openDirections, url }: Site): Link[] {
  return openDirections.map(({ name, slug }) => ({
    label: name,
    href: url('courses-direction', { direction: slug }),
  }));
}

export function contactLinks({ copy }: Site): Record<'phone' | 'whatsapp' | 'email', Link> {
  const { phone, whatsapp, email } = copy.school.contacts;
  return {
    phone: { label: phone, href: `tel:${phone.replace(/[^+\d]/g, '')}` },
    whatsapp: { label: 'WhatsApp', href: `https://wa.me/${digitsOf(whatsapp)}` },
    email: { label: email, href: `mailto:${email}` },
  };
}
