import type { Context } from 'hono';
import type { CountryCode } from '#src/domain/countries.ts';
import { occasionOf, type Occasion } from '../events/occasion.ts';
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
  find = occasionOf,
): Promise<{ room: string; occasion: Occasion }> {
  const occasion = await find(context, services);
  const { country, event } = occasion;
  if (!event.chat) throw new Refusal('notFound');
  return { room: roomId(country.code, event.id), occasion };
}
