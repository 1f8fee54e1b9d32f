import type { Context } from 'hono';
import type { CountryCode } from '#src/domain/countries.ts';
import type { SchoolEvent } from '#src/snapshot/events/schemas.ts';
import { occasionOf } from '../events/occasion.ts';
import type { ServerEnv } from '../http/env.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';

/** A room goes by its event's id, so it outlives a change of slug. Each country has its own. */
export function roomId(country: CountryCode, eventId: number): string {
  return `${country}:${eventId}`;
}

/** The room of the event that the route's `slug` names. */
export async function roomOf(
  context: Context<ServerEnv>,
  services: Services,
): Promise<{ room: string; event: SchoolEvent }> {
  const { country, event } = await occasionOf(context, services);
  if (!event.chat) throw new Refusal('notFound');
  return { room: roomId(country.code, event.id), event };
}
