import ical, { ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import { eventUrl } from '#src/routing/events.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import type { EventTopic, SchoolEvent } from '#src/content/snapshot.ts';
import { digestOf } from '../accounts/secrets.ts';
import type { Attachment } from '../mail/compose.ts';
import type { Occasion } from './occasion.ts';

export function addressOf({ country, event }: Occasion): string {
  return country.origin + eventUrl(urlBuilder(country.locale), event);
}

export function placeOf({ venue }: SchoolEvent): string | undefined {
  return venue && [venue.name, venue.address, venue.city].join(', ');
}

/** Changes when an invite that was sent is no longer right. */
export function inviteHash(event: SchoolEvent): string {
  return digestOf(
    JSON.stringify([placeOf(event), event.topics.map(({ id, start, end }) => [id, start, end])]),
  );
}

/** As much of a topic as it takes to cancel its entry once the event no longer has it. */
export type CalendarEntry = Pick<EventTopic, 'id' | 'title' | 'start' | 'end'>;

export function entriesFor(topics: EventTopic[]): CalendarEntry[] {
  return topics.map(({ id, title, start, end }) => ({ id, title, start, end }));
}

/** One entry a topic, in UTC. Calendars get shared, so it links to the public page and holds no secret. */
export function calendarFile(
  occasion: Occasion,
  method: 'PUBLISH' | 'CANCEL',
  entries: (CalendarEntry & { description?: string })[],
  { sequence, now }: { sequence: number; now: Date },
): Attachment[] {
  if (!entries.length) return [];
  const { country, event, letterhead } = occasion;
  const url = addressOf(occasion);
  const isCancellation = method === 'CANCEL';
  const calendar = ical({
    prodId: { company: 'Vereda', product: 'Events' },
    method: ICalCalendarMethod[method],
    events: entries.map(({ id, title, description = '', start, end }) => ({
      // A calendar replaces the entry of the same id when the sequence is higher.
      id: `${country.code}-${event.id}-${id}@${new URL(country.origin).hostname}`,
      ...{ sequence, url, stamp: now, start: new Date(start), end: new Date(end) },
      status: isCancellation ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      summary: title === event.name ? title : `${title} · ${event.name}`,
      description: `${description || event.summary}\n\n${url}`,
      location: placeOf(event) ?? url,
      organizer: { name: letterhead.from.name, email: letterhead.from.address },
    })),
  });
  return [
    {
      filename: `${event.slug}${isCancellation ? '-cancelado' : ''}.ics`,
      contentType: `text/calendar; charset=utf-8; method=${method}`,
      content: calendar.toString(),
    },
  ];
}
