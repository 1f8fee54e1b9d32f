import type { Course, SchoolEvent } from '#src/content/snapshot.ts';
import { languageTag } from '#src/domain/countries.ts';
import { inListOrder } from '#src/domain/event-list.ts';
import {
  changesOf,
  eventStateAt,
  isRegistrationOpen,
  progressAt,
  type Progress,
} from '#src/domain/event-status.ts';
import type { Clock } from '#src/domain/event-times.ts';
import { isRunning, turningPoints } from '#src/domain/sales.ts';
import { chromeMessages } from '#src/i18n/messages/chrome.ts';
import { eventUrl, promotedSale } from '#src/routing/events.ts';
import type { Page } from '#src/routing/page.ts';
import { listedEvents, timedEvent, type TimedEvent } from './event-list.ts';
import { broadcastOf, type Broadcast } from './event-streams.ts';
import type { Link } from './navigation.ts';
import { cardsOf, type CourseCard } from './price.ts';
import { found, type Site, type WholeSite } from './site.ts';
import { shownWhen, type TimedAttributes } from './timed.ts';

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

function offerOf({ snapshot, url, now }: WholeSite, event: SchoolEvent): EventView['offer'] {
  const sale = promotedSale(snapshot, event);
  return (
    sale && {
      href: url(event.venue ? 'eventSale' : 'webinarSale', { slug: event.slug, sale: sale.slug }),
      when: shownWhen(turningPoints([sale]), (moment) => isRunning(sale, moment), now),
    }
  );
}

export interface EventView extends Broadcast {
  event: TimedEvent;
  /** The sale that it promotes. */
  offer: { href: string; when: TimedAttributes } | undefined;
  /** The canonical address, in full. */
  address: string;
  trail: Link[];
  courses: CourseCard[];
  related: TimedEvent[];
}

export function eventView(site: WholeSite, { params }: Page): EventView {
  const { snapshot, settings, url, locale } = site;
  const event = found(
    snapshot.events.find(({ slug }) => slug === params.slug),
    `event ${params.slug}`,
  );
  const href = eventUrl(url, event);

  return {
    event: timedEvent(event, site.now),
    offer: offerOf(site, event),
    address: settings.origin + href,
    trail: [
      { label: chromeMessages(locale).webinars, href: url('webinars') },
      { label: event.name, href },
    ],
    ...broadcastOf(site, event),
    courses: cardsOf(site, coursesFor(site, event)),
    related: relatedTo(site, event),
  };
}
