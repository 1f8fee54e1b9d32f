import type { Direction, SchoolEvent } from '#src/content/snapshot.ts';
import {
  eventPageCount,
  eventsOnPage,
  inListOrder,
  nextClosing,
  type EventFacets,
} from '#src/domain/event-list.ts';
import { changesOf, endOf, EVENT_TYPES } from '#src/domain/event-status.ts';
import { foldText } from '#src/domain/text.ts';
import { chromeMessages } from '#src/i18n/messages/chrome.ts';
import { eventListMessages, eventTypeNames } from '#src/i18n/messages/event-list.ts';
import { eventListUrl, eventsIn } from '#src/routing/events.ts';
import type { Link } from './navigation.ts';
import { shownWhen, type TimedAttributes, type View, type WholeSite } from './site.ts';

const HOME_EVENTS = 4;
/** Two more wait hidden, to step in with no rebuild. Each costs the home page some 120 bytes of its budget. */
const HOME_RESERVE = 6;

/** `asOf` is when its state last changed. Unlike the present moment, that stays the same from build to build. */
export type TimedEvent = SchoolEvent & { asOf: number };
type ListedEvent = EventFacets & { event: TimedEvent };

export function timedEvent(event: SchoolEvent, now: number): TimedEvent {
  return { ...event, asOf: Math.max(0, ...changesOf(event.topics).filter((moment) => moment <= now)) };
}

export function listedEvents({ snapshot, locale, now }: WholeSite, direction?: Direction): ListedEvent[] {
  return eventsIn(snapshot, direction).map((event) => {
    const { name, summary, type, directionIds, speakers, venue, topics } = event;
    const words = [
      name,
      summary,
      eventTypeNames(locale)[type],
      venue?.city,
      ...speakers.map((each) => each.name),
    ];
    return {
      ...{ event: timedEvent(event, now), type, directions: directionIds },
      text: foldText(words.join(' ')),
      start: Date.parse(topics[0].start),
      closing: endOf(topics),
    };
  });
}

/** At any moment the next four show, or the last four when none is left to come. */
export function homeEvents(site: WholeSite): { event: TimedEvent; when: TimedAttributes }[] {
  const all = listedEvents(site);
  const ahead = all.filter(({ closing }) => closing > site.now).slice(0, HOME_RESERVE);
  const candidates = ahead.length ? ahead : all.slice(-HOME_EVENTS);
  const shownAt = (now: number): ListedEvent[] => {
    const open = candidates.filter(({ closing }) => closing > now);
    return open.length ? open.slice(0, HOME_EVENTS) : candidates.slice(-HOME_EVENTS);
  };
  const changes = candidates.map(({ closing }) => closing);
  return candidates.map((listed) => ({
    event: listed.event,
    when: shownWhen(changes, (now) => shownAt(now).includes(listed), site.now),
  }));
}

export const eventListView = ((site, { route, params, pageNumber }) => {
  const { snapshot, url, locale } = site;
  const t = eventListMessages(locale);
  const prefix = route.startsWith('eventos') ? 'eventos' : 'webinars';
  const direction = snapshot.directions.find((each) => each.eventSlug === params.direction);
  const linkTo = (each: Direction): Link => ({ label: each.name, href: eventListUrl(url, prefix, each) });
  const listed = inListOrder(listedEvents(site, direction), site.now);

  return {
    title: direction ? (direction.eventTitle ?? t.directionTitle(direction.name)) : t.title,
    text: direction ? t.directionText(direction.name) : t.text,
    direction,
    trail: [
      { label: chromeMessages(locale).webinars, href: url(prefix) },
      ...(direction ? [linkTo(direction)] : []),
    ],
    /** The list's first page. */
    path: eventListUrl(url, prefix, direction),
    lists: [
      { label: t.allDirections, href: url(prefix) },
      ...snapshot.directions
        .filter((each) => each === direction || eventsIn(snapshot, each).length)
        .map(linkTo),
    ],
    types: EVENT_TYPES.filter((type) => snapshot.events.some((event) => event.type === type)),
    events: eventsOnPage(listed, pageNumber).map(({ event }) => event),
    total: listed.length,
    pageCount: eventPageCount(listed.length),
    /** When the list's order next changes, in milliseconds, or `Infinity`. */
    until: String(nextClosing(listed, site.now)),
  };
}) satisfies View;
