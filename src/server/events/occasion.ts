import type { Context } from 'hono';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { SchoolEvent } from '#src/content/snapshot.ts';
import type { ServerEnv } from '../http/env.ts';
import { Refusal } from '../http/refusal.ts';
import { letterheadFor, type Letterhead } from '../mail/compose.ts';
import type { Services } from '../services.ts';

/** One event of one country, as its live site shows it, or last did. */
export interface Occasion {
  country: CountrySettings;
  event: SchoolEvent;
  letterhead: Letterhead;
  isRemoved?: true;
}

export async function occasionsIn(country: CountrySettings, { content }: Services): Promise<Occasion[]> {
  if (!country.withWebinars) return [];
  const { events, copy } = await content.of(country.code);
  const letterhead = letterheadFor(country, copy.school);
  return events.map((event) => ({ country, event, letterhead }));
}

/** The event that the route's `slug` names. */
export async function occasionOf(context: Context<ServerEnv>, services: Services): Promise<Occasion> {
  const slug = context.req.param('slug');
  const occasion = (await occasionsIn(context.var.country, services)).find(
    ({ event }) => event.slug === slug,
  );
  if (!occasion) throw new Refusal('notFound');
  return occasion;
}

/** The columns by which a row names its event. */
export function keyOf({ country, event }: Occasion): { country: CountrySettings['code']; event_id: number } {
  return { country: country.code, event_id: event.id };
}
