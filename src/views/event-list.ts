import {
  eventPageCount,
  eventsOnPage,
  inListOrder,
  nextClosing,
  type EventFacets,
} from '#src/domain/event-list.ts';
import { endOf } from '#src/domain/event-status.ts';
import { foldText } from '#src/domain/text.ts';
import { chromeMessages } from '#src/i18n/messages/chrome.ts';
import { eventListMessages, eventTypeNames } from '#src/i18n/messages/event-list.ts';
import { eventListUrl, eventsIn } from '#src/routing/events.ts';
import type { Page } from '#src/routing/page.ts';
import type { SchoolEvent } from '#src/content/snapshot.ts';
import type { Direction } from '#src/content/snapshot.ts';
import { buildTime } from './dependencies.ts';
import type { Link } from './navigation.ts';
import type { Site } from './site.ts';
import { shownWhen, type TimedAttributes } from './timed.ts';

const HOME_EVENTS = 4;
/** Two more wait hidden, to step in with no rebuild. Each costs the home page some 120 bytes of its budget. */
const HOME_RESERVE = 6;

type ListedEvent = EventFacets & { event: SchoolEvent };

export function listedEvents({ snapshot, locale }: Site, direction?: Direction): ListedEvent[] {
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
      ...{ event, type, directions: directionIds },
      text: foldText(words.join(' ')),
      start: Date.parse(topics[0].start),
      closing: endOf(topics),
    };
  });
}

/** At any moment the next four show, or the last four when none is left to come. */
export function homeEvents(site: Site): { event: SchoolEvent; when: TimedAttributes }[] {
  const all = listedEvents(site);
  const ahead = all.filter(({ closing }) => closing > buildTime()).slice(0, HOME_RESERVE);
  const candidates = ahead.length ? ahead : all.slice(-HOME_EVENTS);
  const shownAt = (now: number): ListedEvent[] => {
    const open = candidates.filter(({ closing }) => closing > now);
    return open.length ? open.slice(0, HOME_EVENTS) : candidates.slice(-HOME_EVENTS);
  };
  const changes = candidates.map(({ closing }) => closing);
  return candidates.map((listed) => ({
    event: listed.event,
    when: shownWhen(changes, (now) => shownAt(now).includes(listed)),
  }));
}

export interface EventListView {
  title: string;
  text: string;
  direction: Direction | undefined;
  trail: Link[];
  /** The list's first page. */
  path: string;
  lists: Link[];
  events: SchoolEvent[];
  total: number;
  pageCount: number;
  until: number;
}

export function eventListView(site: Site, { route, params, pageNumber }: Page): EventListView {
  const { snapshot, url, locale } = site;
  const t = eventListMessages(locale);
  const prefix = route.startsWith('eventos') ? 'eventos' : 'webinars';
  const direction = snapshot.directions.find((each) => each.eventSlug === params.direction);
  const linkTo = (each: Direction): Link => ({ label: each.name, href: eventListUrl(url, prefix, each) });
  const listed = inListOrder(listedEvents(site, direction), buildTime());

  return {
    title: direction ? (direction.eventTitle ?? t.directionTitle(direction.name)) : t.title,
    text: direction ? t.directionText(direction.name) : t.text,
    direction,
    trail: [
      { label: chromeMessages(locale).webinars, href: url(prefix) },
      ...(direction ? [linkTo(direction)] : []),
    ],
    path: eventListUrl(url, prefix, direction),
    lists: [
      { label: t.allDirections, href: url(prefix) },
      ...snapshot.directions
        .filter((each) => each === direction || eventsIn(snapshot, each).length)
        .map(linkTo),
    ],
    events: eventsOnPage(listed, pageNumber).map(({ event }) => event),
    total: listed.length,
    pageCount: eventPageCount(listed.length),
    until: nextClosing(listed, buildTime()),
  };
}
