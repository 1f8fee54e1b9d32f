import { formatInTimeZone } from 'date-fns-tz';
import { languageTag } from '#src/domain/countries.ts';
import { endOf } from '#src/domain/event-status.ts';
import type { EventView } from './event.ts';
import { mediaUrl } from './media.ts';
import type { Site } from './site.ts';
import { schoolReference, type Thing } from './structured-data.ts';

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

/** An event in schema.org's terms. */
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
