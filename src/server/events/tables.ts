import type { MailingAudience, MailingText } from '#src/contracts/event-mailings.ts';
import type { OfferEnding } from '#src/contracts/events-admin.ts';
import type { AttendeeStatus } from '#src/contracts/events.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { ToGather } from '../db/tables.ts';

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
  /** A ConsentRecord, as JSON. */
  consent_record: string | null;
  status: AttendeeStatus;
  /** The order of arrival, which is the waiting list's. */
  turn: number;
  /** The built-in account that was signed in at the registration. */
  user_id: string | null;
  tracking: string;
  /** The address without what its mail service ignores, such as a +tag. */
  mailbox: string | null;
  /** A digest of where the registration came from, until the attendee confirms their address. */
  network: string | null;
  /** Set while they must confirm. From then on, their place can go to someone who need not. */
  held_until: string | null;
  /** The outbox message that asked them to. */
  hold_mail_id: string | null;
  /** With the fingerprint of what was entered, tells a retry from another person typing the address. */
  request_key: string;
  fingerprint: string;
  /** A hash of the times and place in the last calendar invite, and that invite's SEQUENCE. */
  invited_to: string;
  invite_sequence: number;
  /** The CalendarEntry list that they were last sent, as JSON. */
  calendar: string | null;
  /** When the last mail other than a reminder was queued. */
  mailed_at: string;
  /** When they were first present while it was live. Null for those who did not come. */
  came_at: string | null;
  seconds_present: number;
  saw_offer_at: string | null;
  to_gather: ToGather;
  /** The registration under another address that they replaced this one with. Their contact record follows. */
  moved_to: string | null;
  /** It took the place of a cancelled one, which may have been someone else's. */
  is_retaken: 0 | 1;
  /** The Span list that `seconds_present` adds up, as JSON. */
  presence: string | null;
  created_at: string;
}

export interface FeedbackRow extends OfEvent {
  id: string;
  email: string;
  comment: string;
  created_at: string;
}

interface SecretRow {
  secret_hash: string;
  attendee_id: string;
  /** Whoever has such a secret reads the attendee's mail. */
  is_mailed: 0 | 1 | null;
  /** A secret that an account gave ends with that session. */
  session_id: string | null;
}

export interface AnnouncedRow extends OfEvent {
  /** A SchoolEvent, as JSON. */
  event: string;
  is_called_off: 0 | 1;
  /** Since when the site has shown something that attendees are yet to be told. */
  changed_at: string | null;
}

/** One showing of an offer. Its room's settings hold it as readers get it. */
export interface EventOfferRow extends OfEvent {
  id: string;
  course_id: number;
  promo_code: string;
  text: string;
  shown_at: string;
  ended_at: string | null;
  ending: OfferEnding | null;
}

export interface MailingRow extends OfEvent, MailingText {
  id: string;
  audience: MailingAudience;
  /** The staff member, as the audit log names them. */
  actor: string;
  idempotency_key: string | null;
  recipients: number;
  queued: number;
  created_at: string;
}

declare module '../db/tables.ts' {
  interface Tables {
    announced_events: AnnouncedRow;
    event_queues: OfEvent & { last_turn: number };
    attendees: AttendeeRow;
    attendee_secrets: SecretRow;
    event_reminders: { attendee_id: string; topic_id: number; start: string };
    event_feedback: FeedbackRow;
    event_offers: EventOfferRow;
    event_mailings: MailingRow;
    /** The recipients whose mail has yet to be queued. */
    event_mailing_queue: { mailing_id: string; attendee_id: string };
  }
}
