/** Which attendee a request speaks for: by a secret, or by an account. */
import type { Context } from 'hono';
import { ATTENDEE_HEADER } from '#src/contracts/events.ts';
import type { SignedInUser } from '../accounts/credentials.ts';
import type { ServerEnv } from '../http/env.ts';
import type { Services } from '../services.ts';
import type { Listing } from './listing.ts';
import { attendeesOf, confirm } from './places.ts';
import { ownerOfSecret } from './secrets.ts';
import type { AttendeeRow } from './tables.ts';

/** The first use of a secret from their mail confirms their address. */
export async function attendeeBySecret(
  context: Context<ServerEnv>,
  services: Services,
  listing: Listing,
): Promise<AttendeeRow | undefined> {
  const { db, now } = services;
  const attendee = await ownerOfSecret(db, listing, context.req.header(ATTENDEE_HEADER), now());
  return attendee?.is_mailed ? confirm(services, listing, attendee) : attendee;
}

/** Anyone can open an account in another's address, so an unproven one has only the registration that it made. */
export function isOwnedBy(attendee: AttendeeRow, user: SignedInUser | undefined): boolean {
  return attendee.email === user?.email && (user.isProven || attendee.user_id === user.id);
}

export async function attendeeByAccount(
  services: Services,
  listing: Listing,
  user: SignedInUser,
): Promise<AttendeeRow | undefined> {
  const attendee = await attendeesOf(services.db, listing)
    .selectAll()
    .where('email', '=', user.email)
    .executeTakeFirst();
  if (!attendee || !isOwnedBy(attendee, user)) return undefined;
  return user.isProven ? confirm(services, listing, attendee) : attendee;
}
