import type { Context } from 'hono';
import type { SchoolEvent } from '#src/content/snapshot.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Database } from '../db/tables.ts';
import type { ServerEnv } from '../http/env.ts';
import { found } from '../http/refusal.ts';
import { letterheadFor, type Letterhead } from '../mail/compose.ts';
import type { Services } from '../services.ts';

/** An event as one country's live site lists it, or last did. */
export interface Listing {
  country: CountrySettings;
  event: SchoolEvent;
  letterhead: Letterhead;
  isRemoved?: true;
}

/** An event inside the transaction that holds its lock. */
export interface LockedEvent extends Listing {
  db: Database;
  now: Date;
}

export async function listingsIn(country: CountrySettings, { content }: Services): Promise<Listing[]> {
  if (!country.withWebinars) return [];
  const { events, copy } = await content.of(country.code);
  const letterhead = letterheadFor(country, copy.school);
  return events.map((event) => ({ country, event, letterhead }));
}

/** The event that the route's `slug` names. */
export async function listingOf(context: Context<ServerEnv>, services: Services): Promise<Listing> {
  const slug = context.req.param('slug');
  return found((await listingsIn(context.var.country, services)).find(({ event }) => event.slug === slug));
}

/** The columns by which a row names its event. */
export function keyOf({ country, event }: Listing): { country: CountrySettings['code']; event_id: number } {
  return { country: country.code, event_id: event.id };
}
