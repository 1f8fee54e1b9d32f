import type { Course, EventTopic, SchoolEvent } from '#src/content/snapshot.ts';
import { languageTag } from '#src/domain/countries.ts';
import { inListOrder } from '#src/domain/event-list.ts';
import {
  changesOf,
  eventStateAt,
  isOnAir,
  isRegistrationOpen,
  progressAt,
  topicsOnAir,
  type Progress,
} from '#src/domain/event-status.ts';
import type { Clock } from '#src/domain/event-times.ts';
import { isRunning, turningPoints } from '#src/domain/sales.ts';
import { playerOf, type Player } from '#src/domain/stream.ts';
import { chromeMessages } from '#src/i18n/messages/chrome.ts';
import { eventUrl, promotedSale } from '#src/routing/events.ts';
import type { Page } from '#src/routing/plan.ts';
import { listedEvents, timedEvent, type TimedEvent } from './event-list.ts';
import { videoUrl } from './media.ts';
import { cardsOf } from './price.ts';
import { found, shownWhen, type Site, type TimedAttributes, type View, type WholeSite } from './site.ts';

type Notice = 'noStream' | 'noRoom';

/** What an event's page offers to watch at each moment, and what it says when there is nothing. */
interface Broadcast {
  /** One for each address, so that the player goes on from one topic into the next. */
  streams: { href: string; player: Player | undefined; when: TimedAttributes }[];
  whileStreaming: TimedAttributes;
  whileOnAir: TimedAttributes;
  notices: { message: Notice; when: TimedAttributes }[];
}

function broadcastOf({ settings, now: builtAt }: WholeSite, { topics, venue }: SchoolEvent): Broadcast {
  const changes = changesOf(topics);
  const addressesOf = (some: EventTopic[]): string[] =>
    some.flatMap(({ stream }) => (stream ? videoUrl(stream) : []));
  const addressesAt = (now: number): string[] => addressesOf(topicsOnAir(topics, now));

  const noticeOf = ({ axlWebinarId }: EventTopic): Notice =>
    axlWebinarId && settings.webinarLoginUrl ? 'noRoom' : 'noStream';
  const noticeAt = (now: number): Notice | undefined => {
    const { stage, active } = progressAt(topics, now);
    const topic = topics[active];
    return topic && stage === 'live' && !addressesAt(now).length ? noticeOf(topic) : undefined;
  };
  // A talk may run over, so its stream stays for a while after its end, though no longer offered as live.
  const isLiveAt = (now: number): boolean => progressAt(topics, now).stage === 'live';
  const unstreamed = venue ? [] : topics.filter(({ stream }) => !stream);

  return {
    streams: [...new Set(addressesOf(topics))].map((href) => ({
      href,
      player: href.startsWith('/') ? { tag: 'video', src: href } : playerOf(href, settings.allowedOrigins),
      when: shownWhen(changes, (now) => addressesAt(now).includes(href), builtAt),
    })),
    whileStreaming: shownWhen(changes, (now) => isLiveAt(now) && addressesAt(now).length > 0, builtAt),
    whileOnAir: shownWhen(changes, (now) => isOnAir(topics, now), builtAt),
    notices: [...new Set(unstreamed.map(noticeOf))].map((message) => ({
      message,
      when: shownWhen(changes, (now) => noticeAt(now) === message, builtAt),
    })),
  };
}

const RECOMMENDATIONS = 3;

export function clockOf({ settings }: Site): Clock {
  return { language: languageTag(settings), timeZone: settings.timeZone };
}

interface PageState extends Progress {
  takesRegistrations: boolean;
  hasChat: boolean;
}

function pageStateAt({ topics }: SchoolEvent, now: number): PageState {
  const progress = progressAt(topics, now);
  return {
    ...progress,
    takesRegistrations: progress.stage !== 'finished' && isRegistrationOpen(topics, now),
    hasChat: eventStateAt(topics, now).status !== 'ended',
  };
}

/** The attributes of an element that shows only while the event is in a given state. */
export function shownWhile(event: TimedEvent, holds: (state: PageState) => boolean): TimedAttributes {
  return shownWhen(changesOf(event.topics), (now) => holds(pageStateAt(event, now)), event.asOf);
}

/** The editor's choice, then the nearest of the same direction, then of any. */
function relatedTo(site: WholeSite, event: SchoolEvent): TimedEvent[] {
  const rank = ({ slug, directionIds }: SchoolEvent): number =>
    event.recommended.eventSlugs.includes(slug)
      ? 2
      : Number(directionIds.some((id) => event.directionIds.includes(id)));
  return inListOrder(listedEvents(site), site.now)
    .filter((other) => other.event.id !== event.id && (other.closing > site.now || rank(other.event) === 2))
    .map((other) => other.event)
    .sort((a, b) => rank(b) - rank(a))
    .slice(0, RECOMMENDATIONS);
}

/** The editor's choice, filled up to a row from the event's directions. */
function coursesFor(
  { snapshot: { courses } }: WholeSite,
  { recommended, directionIds }: SchoolEvent,
): Course[] {
  const chosen = recommended.courseIds.flatMap((id) => courses.filter((course) => course.id === id));
  const akin = courses.filter(
    ({ directionId, comingSoon }) => directionIds.includes(directionId) && !comingSoon,
  );
  return [...new Set([...chosen, ...akin])].slice(0, Math.max(chosen.length, RECOMMENDATIONS));
}

export const eventView = ((site, { params }: Pick<Page, 'params'>) => {
  const { snapshot, settings, url, locale } = site;
  const event = found(
    snapshot.events.find(({ slug }) => slug === params.slug),
    `event ${params.slug}`,
  );
  const href = eventUrl(url, event);
  const sale = promotedSale(snapshot, event);

  return {
    event: timedEvent(event, site.now),
    /** The sale that it promotes. */
    offer: sale && {
      href: url(event.venue ? 'eventSale' : 'webinarSale', { slug: event.slug, sale: sale.slug }),
      when: shownWhen(turningPoints([sale]), (moment) => isRunning(sale, moment), site.now),
    },
    /** The canonical address, in full. */
    address: settings.origin + href,
    trail: [
      { label: chromeMessages(locale).webinars, href: url('webinars') },
      { label: event.name, href },
    ],
    ...broadcastOf(site, event),
    courses: cardsOf(site, coursesFor(site, event)),
    related: relatedTo(site, event),
  };
}) satisfies View;

export type EventView = ReturnType<typeof eventView>;
