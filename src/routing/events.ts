/** Both prefixes serve every list and event. One address of each is canonical, and the other its alias. */
import { eventPageCount } from '#src/domain/event-list.ts';
import type { SchoolEvent } from '#src/content/snapshot.ts';
import type { Direction, Sale, Snapshot } from '#src/content/snapshot.ts';
import type { RouteName } from './routes.ts';
import { saleVariant } from './sale-variants.ts';
import type { UrlBuilder } from './urls.ts';
import type { Variant } from './variants.ts';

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

function list(snapshot: Snapshot, aliasOf: RouteName | undefined, direction?: Direction): Variant {
  const count = eventsIn(snapshot, direction).length;
  return {
    ...(direction && { params: { direction: direction.eventSlug }, ids: [direction.id] }),
    aliasOf,
    pageCount: eventPageCount(count),
    isEmpty: Boolean(direction) && !count,
  };
}

function details({ events }: Snapshot, prefix: EventPrefix): Variant[] {
  return events.map((event) => ({
    params: { slug: event.slug },
    ids: [event.id],
    name: prefix === 'eventos' ? 'webinarDetailed' : undefined,
    aliasOf: prefixOf(event) === prefix ? undefined : `${prefixOf(event)}-slug`,
  }));
}

function promotions(snapshot: Snapshot): Variant[] {
  return snapshot.events.flatMap((event) => {
    const sale = promotedSale(snapshot, event);
    if (!sale) return [];
    const params = { slug: event.slug, sale: sale.slug };
    return { ...saleVariant(sale, snapshot), params, ids: [event.id, sale.id] };
  });
}

/** The two designs have different names, so that analytics can compare them. */
function webinarSales(snapshot: Snapshot): Variant[] {
  return promotions(snapshot).map((variant) => {
    const isNew = snapshot.sales.some(
      ({ slug, design }) => slug === variant.params?.sale && design === 'new',
    );
    return { ...variant, name: isNew ? 'webinarSaleNew' : undefined };
  });
}

function thanks(snapshot: Snapshot): Variant[] {
  return promotions(snapshot).map((variant) => ({ ...variant, pageCount: 1 }));
}

export const eventVariants = {
  webinars: (snapshot) => [list(snapshot, undefined)],
  eventos: (snapshot) => [list(snapshot, 'webinars')],
  'webinars-direction': (snapshot) => snapshot.directions.map((each) => list(snapshot, undefined, each)),
  'eventos-direction': (snapshot) =>
    snapshot.directions.map((each) => ({
      ...list(snapshot, 'webinars-direction', each),
      name: 'webinars-directions',
    })),
  'webinars-slug': (snapshot) => details(snapshot, 'webinars'),
  'eventos-slug': (snapshot) => details(snapshot, 'eventos'),
  webinarSale: webinarSales,
  eventSale: promotions,
  'webinarSale-thankyou': thanks,
  'eventSale-thankyou': thanks,
} satisfies Record<string, (snapshot: Snapshot) => Variant[]>;
