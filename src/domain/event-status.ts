/** Where an event stands at a given moment. Pages, registration and mail all ask here. */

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

export interface EventState {
  status: 'upcoming' | 'started' | 'ended';
  /** The position of the topic that is live, or else of the next one, or else of the last. */
  active: number;
  /** The active topic's status, which is `finished` only once the last one is. */
  phase: TopicStatus;
  topics: TopicStatus[];
}

const HOUR_MS = 60 * 60_000;

// The rules say "under" and "more than", so each takes effect a millisecond past its mark.
const LIVE_FROM_MS = -10 * 60_000 + 1;
const FINISHED_FROM_MS = 3 * HOUR_MS + 1;
const ENDED_FROM_MS = 30 * HOUR_MS + 1;

export function eventStateAt(schedule: Schedule, now: number): EventState {
  const elapsed = schedule.map(({ start }) => now - Date.parse(start));
  const own = elapsed.map((ms): TopicStatus => {
    if (ms >= FINISHED_FROM_MS) return 'finished';
    return ms >= LIVE_FROM_MS ? 'live' : 'upcoming';
  });
  const active =
    [own.lastIndexOf('live'), own.indexOf('upcoming')].find((position) => position >= 0) ?? own.length - 1;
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

export function isRegistrationOpen(schedule: Schedule, now: number): boolean {
  return eventStateAt(schedule, now).phase !== 'finished';
}

/** The moment from which the last topic is finished. */
export function closingOf(schedule: Schedule): number {
  return Math.max(...schedule.map(({ start }) => Date.parse(start))) + FINISHED_FROM_MS;
}

/** Every moment at which the state can change. */
export function changesOf(schedule: Schedule): number[] {
  return schedule.flatMap(({ start }) =>
    [LIVE_FROM_MS, FINISHED_FROM_MS, ENDED_FROM_MS].map((ms) => Date.parse(start) + ms),
  );
}
