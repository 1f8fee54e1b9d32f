/** An attendee needs no account. Each of their browsers keeps a secret, of which only a hash is stored. */
import type { Context } from 'hono';
import { ATTENDEE_HEADER } from '#src/contracts/events.ts';
import { digestOf, newSecret } from '../accounts/secrets.ts';
import type { Database } from '../db/tables.ts';
import type { ServerEnv } from '../http/env.ts';
import type { Services } from '../services.ts';
import type { AttendeeRow } from './tables.ts';

export async function issueSecret(db: Database, { id }: AttendeeRow): Promise<string> {
  const secret = newSecret();
  await db
    .insertInto('attendee_secrets')
    .values({ secret_hash: digestOf(secret), attendee_id: id })
    .execute();
  return secret;
}

/** Whoever's secret came with the request, be they registered, waiting or cancelled. */
export async function holderOfSecret(
  context: Context<ServerEnv>,
  { db }: Services,
  event: { id: number },
): Promise<AttendeeRow | undefined> {
  const secret = context.req.header(ATTENDEE_HEADER);
  if (!secret) return undefined;
  return db
    .selectFrom('attendee_secrets')
    .innerJoin('attendees', 'attendees.id', 'attendee_id')
    .selectAll('attendees')
    .where('secret_hash', '=', digestOf(secret))
    .where((row) => row.and({ country: context.var.country.code, event_id: event.id }))
    .executeTakeFirst();
}

/** The sender of a request, if they hold a place at the event. */
export async function attendeeOf(
  context: Context<ServerEnv>,
  services: Services,
  event: { id: number },
): Promise<{ id: string; name: string } | undefined> {
  const holder = await holderOfSecret(context, services, event);
  return holder?.status === 'registered' ? { id: holder.id, name: holder.name } : undefined;
}
