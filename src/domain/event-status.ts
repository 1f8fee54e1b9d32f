/** Where an event stands at a given moment. Pages, registration and mail all ask here. */
import { unionOf, type Span } from './spans.ts';

export const EVENT_TYPES = [
  'webinar',
  'marathon',
  'workshop',
  'discussion',
  'demonstration',
  'success_case',
  'masterclass',
  'immersion',
  'event',
] as const;

export type EventType = (typeof EVENT_TYPES)[number];
export type TopicStatus = 'upcoming' | 'live' | 'finished';

/** An event's topics, the earliest first. `start` is an ISO 8601 instant. */
export type Schedule = readonly { start: string }[];

/** The same, with each topic's own end. */
type Programme = readonly { start: string; end: string }[];

export interface EventState {
  status: 'upcoming' | 'started' | 'ended';
  /** The position of the topic that is live, or else of the next one, or else of the last. */
  active: number;
  /** The active topic's status, which is `finished` only once the last one is. */
  phase: TopicStatus;
  topics: TopicStatus[];
}

/** How long a place that needs confirming is safe without it. */
export const HOLD_MINUTES = 30;

const HOUR_MS = 60 * 60_000;

// The rules say "under" and "more than", so each takes effect a millisecond past its mark.
const LIVE_FROM_MS = -10 * 60_000 + 1;
const FINISHED_FROM_MS = 3 * HOUR_MS + 1;
const ENDED_FROM_MS = 30 * HOUR_MS + 1;

function activeAmong(topics: TopicStatus[]): number {
  const found = [topics.lastIndexOf('live'), topics.indexOf('upcoming')].find((position) => position >= 0);
  return found ?? topics.length - 1;
}

/** The statuses of the API, which go by start times alone. They close the registration and the chat. */
export function eventStateAt(schedule: Schedule, now: number): EventState {
  const elapsed = schedule.map(({ start }) => now - Date.parse(start));
  const own = elapsed.map((ms): TopicStatus => {
    if (ms >= FINISHED_FROM_MS) return 'finished';
    return ms >= LIVE_FROM_MS ? 'live' : 'upcoming';
  });
  const active = activeAmong(own);
  const phase = own[active] ?? 'finished';

  const hasEnded = elapsed.every((ms) => ms >= ENDED_FROM_MS);
  const isAhead = active === 0 && phase === 'upcoming';
  return {
    status: hasEnded ? 'ended' : isAhead ? 'upcoming' : 'started',
    active,
    phase,
    topics: own.map((status, position) => (position < active ? 'finished' : status)),
  };
}

export interface Progress extends Pick<EventState, 'active' | 'topics'> {
  /** `underWay` is the pause between two topics. */
  stage: TopicStatus | 'underWay';
}

/** What visitors, attendees and staff are told: a topic is over at its own end, and no sooner. */
export function progressAt(programme: Programme, now: number): Progress {
  const topics = programme.map(({ start, end }): TopicStatus => {
    if (now >= Date.parse(end)) return 'finished';
    return now >= Date.parse(start) + LIVE_FROM_MS ? 'live' : 'upcoming';
  });
  const active = activeAmong(topics);
  const status = topics[active] ?? 'finished';
  return { stage: status === 'upcoming' && active > 0 ? 'underWay' : status, active, topics };
}

/** The topics that have not reached their end. */
export function topicsLeft<Topic extends { end: string }>(topics: readonly Topic[], now: number): Topic[] {
  return topics.filter(({ end }) => now < Date.parse(end));
}

/** The live topic, and any that is still running: one that is long, or that the next follows at once. */
export function topicsOnAir<Topic extends { start: string; end: string }>(
  schedule: readonly Topic[],
  now: number,
): Topic[] {
  const { topics } = eventStateAt(schedule, now);
  return schedule.filter(
    ({ start, end }, position) =>
      topics[position] === 'live' || (now >= Date.parse(start) && now < Date.parse(end)),
  );
}

/** While a page offers the stream, which is also for a while after a talk should have ended. */
export function isOnAir(programme: Programme, now: number): boolean {
  return topicsOnAir(programme, now).length > 0;
}

/** When the page says that a topic is live, which is when attendance counts. */
export function liveSpans(programme: Programme): Span[] {
  return unionOf(programme.map(({ start, end }) => [Date.parse(start) + LIVE_FROM_MS, Date.parse(end)]));
}

/** Any time at all is a minute. */
export function minutesPresent(seconds: number): number {
  return seconds && Math.max(1, Math.round(seconds / 60));
}

/** Time enough for a consultant's call, and for a boleto to clear. */
export const SALES_WINDOW_DAYS = 14;

/** When an attendee's purchase counts as the event's. */
export function salesWindowOf(programme: Programme): Span {
  const opening = Math.min(...liveSpans(programme).map(([from]) => from));
  return [opening, endOf(programme) + SALES_WINDOW_DAYS * 24 * HOUR_MS];
}

export function isRegistrationOpen(schedule: Schedule, now: number): boolean {
  return eventStateAt(schedule, now).phase !== 'finished';
}

/** How long the news of a removal waits, in case it is undone: half an hour, or less when the start is near. */
export function noticeDelayMs(untilStartMs: number): number {
  return Math.max(5 * 60_000, Math.min(HOUR_MS, untilStartMs) / 2);
}

/** The moment from which every topic is over. */
export function endOf(programme: Programme): number {
  return Math.max(...programme.map(({ end }) => Date.parse(end)));
}

/** Every moment at which the state or the progress can change. */
export function changesOf(programme: Programme): number[] {
  return programme.flatMap(({ start, end }) => [
    ...[LIVE_FROM_MS, 0, FINISHED_FROM_MS, ENDED_FROM_MS].map((ms) => Date.parse(start) + ms),
    Date.parse(end),
  ]);
}
