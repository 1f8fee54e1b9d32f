/** Which events a list shows, and in what order. The build, the server and the browser all ask here. */
import type { EventFilter } from './event-filter.ts';
import type { EventType } from './event-status.ts';
import { pageCountOf } from './paging.ts';
import { searchAmong } from './search.ts';

/** The first page's first card takes two cells, which leaves room for eleven. */
const PAGE_CELLS = 12;

export interface EventFacets {
  directions: number[];
  type: EventType;
  /** Folded words to search in. */
  text: string;
  start: number;
  /** Until then the event counts as upcoming, live or not. */
  closing: number;
}

/** The nearest first, then the finished ones from the latest back. */
export function inListOrder<Item extends EventFacets>(events: readonly Item[], now: number): Item[] {
  const byStart = [...events].sort((a, b) => a.start - b.start);
  const finished = byStart.filter(({ closing }) => closing <= now);
  return [...byStart.filter(({ closing }) => closing > now), ...finished.reverse()];
}

export function matchesEventFilter(
  event: EventFacets,
  { status, type, q }: EventFilter,
  now: number,
): boolean {
  return (
    (!status || (status === 'finished') === event.closing <= now) &&
    (!type || type === event.type) &&
    searchAmong([event], q).length > 0
  );
}

/** When the order, or what a status filter lets through, next changes. */
export function nextClosing(events: readonly EventFacets[], now: number): number {
  return Math.min(...events.map(({ closing }) => closing).filter((closing) => closing > now));
}

export function eventPageCount(events: number): number {
  return pageCountOf(events + 1, PAGE_CELLS);
}

export function eventsOnPage<Item>(events: readonly Item[], page: number): Item[] {
  return events.slice(Math.max(0, (page - 1) * PAGE_CELLS - 1), page * PAGE_CELLS - 1);
}
