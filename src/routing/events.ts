import type { SchoolEvent } from '#src/snapshot/events/schemas.ts';
import type { Snapshot } from '#src/snapshot/schema.ts';
import type { UrlBuilder } from './urls.ts';
import type { Variant } from './variants.ts';

/** The canonical address. The other prefix serves the same page. */
export function eventUrl(url: UrlBuilder, { slug, venue }: SchoolEvent): string {
  return url(venue ? 'eventos-slug' : 'webinars-slug', { slug });
}

function details({ events }: Snapshot): Variant[] {
  return events.map(({ id, slug }) => ({ params: { slug }, ids: [id] }));
}

export const eventVariants = { 'webinars-slug': details, 'eventos-slug': details };
