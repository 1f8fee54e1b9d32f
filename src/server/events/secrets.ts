/** An attendee needs no account. Each of their browsers keeps a secret, of which only a hash is stored. */
import { digestOf, newSecret } from '../accounts/secrets.ts';
import type { Database } from '../db/tables.ts';
import { keyOf, type Listing } from './listing.ts';
import type { AttendeeRow } from './tables.ts';

export async function keepSecret(
  db: Database,
  { id }: AttendeeRow,
  source: { isMailed?: boolean; sessionId?: string | undefined },
  secret = newSecret(),
): Promise<string> {
  await db
    .insertInto('attendee_secrets')
    .values({
      secret_hash: digestOf(secret),
      attendee_id: id,
      is_mailed: source.isMailed ? 1 : 0,
      session_id: source.sessionId ?? null,
    })
    .execute();
  return secret;
}

/** Whose secret it is, be they registered, waiting or cancelled. */
export async function ownerOfSecret(
  db: Database,
  listing: Listing,
  secret: string | undefined,
  now: Date,
): Promise<(AttendeeRow & { is_mailed: 0 | 1 | null }) | undefined> {
  if (!secret) return undefined;
  return db
    .selectFrom('attendee_secrets')
    .innerJoin('attendees', 'attendees.id', 'attendee_id')
    .leftJoin('sessions', 'sessions.id', 'session_id')
    .selectAll('attendees')
    .select('is_mailed')
    .where('secret_hash', '=', digestOf(secret))
    .where((row) => row.and(keyOf(listing)))
    .where((row) => row('session_id', 'is', null).or('sessions.expires_at', '>', now.toISOString()))
    .executeTakeFirst();
}

/** The digest of a mailed secret shows who read the mail, and opens no registration. An unsubscribe link carries it. */
export async function readerOfDigest(db: Database, digest: string): Promise<string | undefined> {
  const attendee = await db
    .selectFrom('attendee_secrets')
    .innerJoin('attendees', 'attendees.id', 'attendee_id')
    .select('email')
    .where('secret_hash', '=', digest)
    .where('is_mailed', '=', 1)
    .executeTakeFirst();
  return attendee?.email;
}
