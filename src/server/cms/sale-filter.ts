import type { DirectionReply } from '#src/snapshot/cms/replies.ts';
import { Refusal } from '../http/refusal.ts';
import type { CatalogueItem } from './catalogue.ts';
import type { Content } from './library.ts';
import { findSale } from './sales.ts';

/** The whole catalogue, or one sale's courses at its prices. */
export async function itemsOf(
  { catalogue, sales }: Content,
  saleId: number | undefined,
): Promise<CatalogueItem[]> {
  if (saleId === undefined) return catalogue.items;
  const sale = await findSale(sales, ({ id }) => id === saleId);
  if (!sale) throw new Refusal('notFound');
  return sale.items;
}

/** Every direction, or those with a course in one sale, each with its counts. */
export async function directionsOf(
  content: Content,
  saleId: number | undefined,
): Promise<(DirectionReply & { eventsCount: number | undefined })[]> {
  const items = await itemsOf(content, saleId);
  // A faulty event file is for the event calls to report; here it only costs the count.
  const events = await content.events.catch(() => undefined);
  return Object.values(content.catalogue.directionsByKey)
    .map((direction) => ({
      ...direction,
      eventSlug: direction.eventSlug ?? direction.slug,
      coursesCount: items.filter(({ detail }) => detail.direction.id === direction.id).length,
      eventsCount: events?.filter(({ directions }) => directions.some(({ id }) => id === direction.id))
        .length,
    }))
    .filter(({ coursesCount }) => saleId === undefined || coursesCount);
}
