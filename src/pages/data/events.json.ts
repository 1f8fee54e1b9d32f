import type { APIRoute } from 'astro';
import { experimental_AstroContainer as AstroContainer } from 'astro/container';
import EventCard from '#src/components/events/EventCard.astro';
import type { EventEntry } from '#src/contracts/events.ts';
import { listedEvents } from '#src/views/event-list.ts';

export const GET: APIRoute = async ({ locals }) => {
  const container = await AstroContainer.create();
  const entries = listedEvents(locals.site).map(async ({ event, ...facets }): Promise<EventEntry> => ({
    ...facets,
    html: await container.renderToString(EventCard, { props: { event }, locals }),
  }));
  return Response.json(await Promise.all(entries));
};
