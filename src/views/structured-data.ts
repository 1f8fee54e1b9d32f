/** What the pages tell search engines, in schema.org's terms. */
import { formatInTimeZone } from '#date-fns-tz';
import { closingOf } from '#src/content/offers.ts';
import type { Article } from '#src/content/snapshot.ts';
import { languageTag } from '#src/domain/countries.ts';
import { endOf } from '#src/domain/event-status.ts';
import { decimalAmount } from '#src/domain/money.ts';
import type { EventView } from './event.ts';
import { mediaUrl } from './media.ts';
import type { Link } from './navigation.ts';
import { timedOffers, type PricedCourse } from './price.ts';
import type { Site } from './site.ts';

export interface Thing {
  '@type': string;
  [property: string]: unknown;
}

export function schoolReference({ copy, settings, url }: Site): Thing {
  return { '@type': 'EducationalOrganization', name: copy.school.name, url: settings.origin + url('home') };
}

export function schoolData(site: Site): Thing {
  const { settings, copy } = site;
  const { description, contacts, company } = copy.school;
  const profiles = Object.values(settings.social).filter(Boolean);
  return {
    ...schoolReference(site),
    description: description || undefined,
    logo: `${settings.origin}/favicon.png`,
    telephone: contacts.phone,
    email: contacts.email,
    address: company?.address,
    sameAs: profiles.length ? profiles : undefined,
  };
}

/** A price that a sale will change comes with its dates, and so do the ones after it. */
function offerData(course: PricedCourse, site: Site): Thing {
  const { currency } = site.settings;
  const prices = timedOffers(course).map(({ price, from, until }) => ({
    '@type': 'UnitPriceSpecification',
    price: decimalAmount(price.amount, currency),
    priceCurrency: currency,
    validFrom: from ? new Date(from).toISOString() : undefined,
    validThrough: until && new Date(until - 1).toISOString(),
  }));
  const isClosed = course.flags.includes('soldOut') || course.asOf >= closingOf(course);
  return {
    '@type': 'Offer',
    category: course.flags.includes('free') ? 'Free' : 'Paid',
    price: prices[0]?.price,
    priceValidUntil: prices[0]?.validThrough,
    priceSpecification: prices.length > 1 ? prices : undefined,
    priceCurrency: currency,
    availability: `https://schema.org/${isClosed ? 'SoldOut' : 'InStock'}`,
    availabilityEnds: course.enrolmentEnds,
  };
}

export function courseData(site: Site, course: PricedCourse): Thing {
  const { origin } = site.settings;
  return {
    '@type': 'Course',
    name: course.name,
    description: course.summary || course.name,
    url: origin + site.url('course', course),
    image: origin + mediaUrl(course.shareCard.file),
    inLanguage: languageTag(site.settings),
    provider: schoolReference(site),
    offers: course.comingSoon ? undefined : offerData(course, site),
    hasCourseInstance: {
      '@type': 'CourseInstance',
      courseMode: 'Online',
      duration: course.months && `P${course.months}M`,
    },
  };
}

export function postData(site: Site, post: Article): Thing {
  const { settings, copy, url } = site;
  return {
    '@type': 'BlogPosting',
    headline: post.heading,
    description: post.description,
    url: settings.origin + url('blog-slug', post),
    image: settings.origin + mediaUrl((post.shareCard ?? copy.school.shareImage).file),
    inLanguage: languageTag(settings),
    datePublished: post.created,
    dateModified: post.modified ?? post.created,
    author: post.author ? { '@type': 'Person', name: post.author } : schoolReference(site),
    publisher: schoolReference(site),
  };
}

/** A list of pages that each describe themselves. */
export function listData({ settings }: Site, paths: string[]): Thing {
  return {
    '@type': 'ItemList',
    itemListElement: paths.map((path, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      url: new URL(path, settings.origin).href,
    })),
  };
}

export function breadcrumbData({ settings }: Site, steps: Link[]): Thing {
  return {
    '@type': 'BreadcrumbList',
    itemListElement: steps.map(({ label, href }, index) => ({
      '@type': 'ListItem',
      position: index + 1,
      name: label,
      item: settings.origin + href,
    })),
  };
}

function locationOf({ settings }: Site, { event: { venue }, address }: EventView): Thing {
  if (!venue) return { '@type': 'VirtualLocation', url: address };
  return {
    '@type': 'Place',
    name: venue.name,
    address: {
      '@type': 'PostalAddress',
      streetAddress: venue.address,
      addressLocality: venue.city,
      addressCountry: settings.code.toUpperCase(),
    },
  };
}

export function eventData(site: Site, view: EventView): Thing {
  const { settings } = site;
  const { event, address } = view;
  const local = (instant: string | number): string =>
    formatInTimeZone(instant, settings.timeZone, "yyyy-MM-dd'T'HH:mm:ssXXX");
  return {
    '@type': 'Event',
    name: event.name,
    description: event.summary,
    url: address,
    image: settings.origin + mediaUrl(event.shareCard.file),
    inLanguage: languageTag(settings),
    startDate: local(event.topics[0].start),
    endDate: local(endOf(event.topics)),
    eventStatus: 'https://schema.org/EventScheduled',
    eventAttendanceMode: `https://schema.org/${event.venue ? 'Offline' : 'Online'}EventAttendanceMode`,
    location: locationOf(site, view),
    maximumAttendeeCapacity: event.places?.total,
    organizer: schoolReference(site),
    performer: event.speakers.map(({ name }) => ({ '@type': 'Person', name })),
    offers: { '@type': 'Offer', price: 0, priceCurrency: settings.currency, url: address },
  };
}
