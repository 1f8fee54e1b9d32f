import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { UserRow } from '../accounts/tables.ts';
import type { Services } from '../services.ts';
import { keyOf, occasionsIn } from './occasion.ts';

/** For the built-in platform's is-mine: whether this account registered for the event and holds a place. */
export async function isAttending(
  services: Services,
  country: CountrySettings,
  { id, email }: UserRow,
  slug: string,
): Promise<boolean> {
  const occasion = (await occasionsIn(country, services)).find(({ event }) => event.slug === slug);
  if (!occasion) return false;
  const attendee = await services.db
    .selectFrom('attendees')
    .select('id')
    .where((row) => row.and({ ...keyOf(occasion), email, user_id: id, status: 'registered' }))
    .executeTakeFirst();
  return attendee !== undefined;
}
