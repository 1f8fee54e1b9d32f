/** What the first script of an event's page knows. Its calls are in event-calls.ts. */
import type { EventFacets } from '#src/domain/event-list.ts';

/** Carries the secret that a registration, or a link in its mail, gave to the browser. */
export const ATTENDEE_HEADER = 'X-Attendee';

/** Hands that secret to the page that a form sent without scripts is redirected to. */
export const ATTENDEE_COOKIE = 'attendee';

/** In a registration: the secret of the one that it replaces, whose place or turn it takes. */
export const MOVED_FIELD = 'moved_from';

export const ATTENDEE_STATUSES = ['registered', 'waitlisted', 'cancelled'] as const;
export type AttendeeStatus = (typeof ATTENDEE_STATUSES)[number];

export interface Standing {
  status: AttendeeStatus;
  /** The place or turn can go to someone else, until a link from the attendee's mail is opened. */
  mustConfirm?: true | undefined;
}

/** Which of an event page's messages tells it. */
export function messageFor({ status, mustConfirm }: Partial<Standing>): AttendeeStatus | 'held' | undefined {
  return status === 'registered' && mustConfirm ? 'held' : status;
}

export interface Registration extends Standing {
  /** Left out when someone else may have typed the address. Its owner gets a link by mail. */
  secret?: string | undefined;
  /** The browser adds it, to show which address was used. */
  email?: string | undefined;
}

export interface Headcount {
  members: number;
  /** `now` is the number of free places. */
  places: { now: number; total: number } | undefined;
}

export interface Attendance extends Headcount {
  /** The one whose secret, or else whose account's token, came with the request. */
  attendee: (Standing & { id: string; email: string }) | undefined;
}

export const EVENT_INDEX_PATH = '/data/events.json';

/** An event in that index, with its card already rendered. */
export interface EventEntry extends EventFacets {
  html: string;
}
