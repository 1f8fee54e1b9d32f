import type { Context } from 'hono';
import type { SchoolEvent } from '#src/snapshot/schema.ts';
import type { ServerEnv } from '../http/env.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';

/** A room goes by its event's id, so it outlives a change of slug. Each country has its own. */
export async function findRoom(
  context: Context<ServerEnv>,
  { content }: Services,
): Promise<{ room: string; event: SchoolEvent }> {
  const { code } = context.var.country;
  const { events } = await content.of(code);
  const event = events.find(({ slug }) => slug === context.req.param('slug'));
  if (!event?.chat) throw new Refusal('notFound');
  return { room: `${code}:${event.id}`, event };
}
