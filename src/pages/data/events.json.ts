import type { APIRoute } from 'astro';
import EventCard from '#src/components/events/EventCard.astro';
import type { EventEntry } from '#src/contracts/events.ts';
import { listedEvents } from '#src/views/event-list.ts';
import { renderPart } from '#src/views/repeated.ts';

export const GET: APIRoute = async ({ locals: { site } }) => {
  const entries = listedEvents(site).map(async ({ event, ...facets }): Promise<EventEntry> => ({
    ...facets,
    html: await renderPart(site, EventCard, { event }),
  }));
  return Response.json(await Promise.all(entries));
};
