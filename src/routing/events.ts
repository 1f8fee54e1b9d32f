/** Both prefixes serve every list and event. One address of each is canonical, and the other its alias. */
import type { Direction, Sale, SchoolEvent, Snapshot } from '#src/content/snapshot.ts';
import type { UrlBuilder } from './urls.ts';

export type EventPrefix = 'webinars' | 'eventos';

export function prefixOf({ venue }: SchoolEvent): EventPrefix {
  return venue ? 'eventos' : 'webinars';
}

export function eventUrl(url: UrlBuilder, event: SchoolEvent): string {
  return url(`${prefixOf(event)}-slug`, { slug: event.slug });
}

export function eventListUrl(url: UrlBuilder, prefix: EventPrefix, direction?: Direction): string {
  return direction ? url(`${prefix}-direction`, { direction: direction.eventSlug }) : url(prefix);
}

export function eventsIn({ events }: Snapshot, direction?: Direction): SchoolEvent[] {
  return events.filter(({ directionIds }) => !direction || directionIds.includes(direction.id));
}

export function promotedSale({ sales }: Snapshot, { promo }: SchoolEvent): Sale | undefined {
  return sales.find(({ slug }) => slug === promo?.saleSlug);
}
