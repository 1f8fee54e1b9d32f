import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { SignedInUser } from '../accounts/credentials.ts';
import type { Services } from '../services.ts';
import { attendeeByAccount } from './attendee.ts';
import { occasionsIn } from './occasion.ts';

/** For the built-in platform's is-mine: whether this account holds a place at the event. */
export async function isAttending(
  services: Services,
  country: CountrySettings,
  user: SignedInUser,
  slug: string,
): Promise<boolean> {
  const occasion = (await occasionsIn(country, services)).find(({ event }) => event.slug === slug);
  return (occasion && (await attendeeByAccount(services, occasion, user)))?.status === 'registered';
}
