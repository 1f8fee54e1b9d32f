import type { AttendeeStatus } from '#src/contracts/events.ts';
import type { CountryCode } from '#src/domain/countries.ts';

/** An event is known by its id, so that a new slug loses no one. */
interface OfEvent {
  country: CountryCode;
  event_id: number;
}

/** Deleting one deletes its secrets and reminders too. */
export interface AttendeeRow extends OfEvent {
  id: string;
  email: string;
  name: string;
  phone: string;
  consent: 0 | 1;
  status: AttendeeStatus;
  /** The order of arrival, which is the waiting list's. */
  turn: number;
  /** The built-in account that was signed in at the registration. */
  user_id: string | null;
  tracking: string;
  /** With the fingerprint of what was entered, tells a retry from another person typing the address. */
  request_key: string;
  fingerprint: string;
  /** A hash of the times and place in the last calendar invite, and that invite's SEQUENCE. */
  invited_to: string;
  invite_sequence: number;
  /** When the last mail other than a reminder was queued. */
  mailed_at: string;
  created_at: string;
}

export interface FeedbackRow extends OfEvent {
  id: string;
  email: string;
  comment: string;
  created_at: string;
}

export interface EventTables {
  event_queues: OfEvent & { last_turn: number };
  attendees: AttendeeRow;
  attendee_secrets: { secret_hash: string; attendee_id: string };
  event_reminders: { attendee_id: string; topic_id: number; start: string };
  event_feedback: FeedbackRow;
}
