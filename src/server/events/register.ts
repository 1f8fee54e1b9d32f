import { randomUUID } from 'node:crypto';
import type { RegistrationFields } from '#src/contracts/event-forms.ts';
import type { Registration } from '#src/contracts/events.ts';
import type { ConsentRecord } from '#src/domain/consent-record.ts';
import { mailboxOf } from '#src/domain/email.ts';
import { isRegistrationOpen } from '#src/domain/event-status.ts';
import { eventMessages } from '#src/i18n/messages/event.ts';
import type { SignedInUser } from '../accounts/credentials.ts';
import { digestOf } from '../accounts/secrets.ts';
import type { Database } from '../db/tables.ts';
import { Refusal } from '../http/refusal.ts';
import { enqueue } from '../outbox/queue.ts';
import { announceFirst } from './announced.ts';
import { isOwnedBy } from './attendee.ts';
import { registrationMessages } from './delivery.ts';
import { keyOf, type Listing, type LockedEvent } from './listing.ts';
import { mailAttendee } from './mail.ts';
import {
  attendeesOf,
  changeAttendee,
  hasMailboxRoom,
  holdFrom,
  mustConfirm,
  release,
  reread,
  seatWaiting,
  standingOf,
  stillIn,
  withEventLocked,
} from './places.ts';
import { keepSecret, ownerOfSecret } from './secrets.ts';
import type { AttendeeRow } from './tables.ts';

export interface Applicant {
  fields: RegistrationFields;
  consent: ConsentRecord;
  tracking: Record<string, string>;
  network: string;
  idempotencyKey: string | undefined;
  /** Only if signed in with the address that they typed. */
  user: SignedInUser | undefined;
  /** The secret of the registration that this one replaces. */
  movedFrom: string | undefined;
}

type Application = Omit<
  AttendeeRow,
  | 'id'
  | 'status'
  | 'turn'
  | 'held_until'
  | 'hold_mail_id'
  | 'invite_sequence'
  | 'calendar'
  | 'came_at'
  | 'seconds_present'
  | 'saw_offer_at'
  | 'to_gather'
  | 'presence'
  | 'moved_to'
  | 'is_retaken'
> & { network: string };

interface Admission {
  turn: number;
  /** The registration that this one replaces, and the cancelled one that its address has. */
  moved: AttendeeRow | undefined;
  earlier: AttendeeRow | undefined;
  isProven: boolean;
}

const REPEAT_WINDOW_MS = 10 * 60_000;

/** Either way, so that a time written by a fast clock does not stay recent. */
function isRecent(instant: string, now: Date): boolean {
  return Math.abs(now.getTime() - Date.parse(instant)) <= REPEAT_WINDOW_MS;
}

function applicationOf(listing: Listing, applicant: Applicant, now: Date): Application {
  const { fields, consent, tracking, network, idempotencyKey, user } = applicant;
  const fingerprint = digestOf(JSON.stringify(fields));
  return {
    ...fields,
    ...keyOf(listing),
    consent: fields.consent ? 1 : 0,
    consent_record: JSON.stringify(consent),
    user_id: user?.id ?? null,
    tracking: JSON.stringify(tracking),
    mailbox: mailboxOf(fields.email),
    network: digestOf(JSON.stringify([keyOf(listing), network])),
    // A form without scripts sends no key, and its double tap is known by where it comes from.
    request_key: digestOf(idempotencyKey ?? [fingerprint, tracking.ClientIP, tracking.UserAgent].join()),
    fingerprint,
    invited_to: '',
    mailed_at: now.toISOString(),
    created_at: now.toISOString(),
  };
}

async function remindOfLink(listing: LockedEvent, attendee: AttendeeRow): Promise<void> {
  if (!isRecent(attendee.mailed_at, listing.now)) await mailAttendee(listing, attendee, attendee.status);
}

/** Mails the link to an address that is in, and gives no sign of whether it is. */
export function sendLink(db: Database, listing: Listing, email: string, now: Date): Promise<void> {
  return withEventLocked(db, listing, now, async (locked) => {
    const [attendee] = await stillIn(locked.db, locked).selectAll().where('email', '=', email).execute();
    if (attendee) await remindOfLink(locked, attendee);
  });
}

/** An address that is already in keeps the better of the two places or turns. */
async function merge(listing: LockedEvent, kept: AttendeeRow, moved: AttendeeRow): Promise<AttendeeRow> {
  const { db, now } = listing;
  if (kept.status === 'registered') await seatWaiting(listing);
  else if (moved.status === 'waitlisted')
    await changeAttendee(db, kept, { turn: Math.min(kept.turn, moved.turn) });
  else {
    const held_until = kept.held_until && (moved.held_until ?? holdFrom(now));
    const promoted = await changeAttendee(db, kept, { status: 'registered', held_until });
    await mailAttendee(listing, promoted, 'promoted');
  }
  return reread(db, kept);
}

/** For the desk. Anyone can register again with an address that has cancelled, and must not carry off its record. */
async function noteMove(db: Database, moved: AttendeeRow | undefined, to: AttendeeRow): Promise<void> {
  if (moved && !moved.is_retaken) await changeAttendee(db, moved, { moved_to: to.id, to_gather: 'new' });
}

/** Stores a new attendee, or a cancelled one anew, with a place or a turn. */
async function admit(
  listing: LockedEvent,
  application: Application,
  { turn, moved, earlier, isProven }: Admission,
): Promise<AttendeeRow> {
  const { db, now } = listing;
  const isConfirmed = isProven && (await hasMailboxRoom(listing, application.mailbox));
  const isHeld = !isConfirmed && (await mustConfirm(listing, application.network));
  const entry = {
    ...application,
    status: moved?.status ?? (listing.event.places ? 'waitlisted' : 'registered'),
    turn: moved?.turn ?? turn,
    // A move is often made from the mail, on a device that never saw the campaign.
    tracking: moved?.tracking ?? application.tracking,
    network: isConfirmed ? null : application.network,
    // A move buys no more time.
    held_until: isHeld ? (moved?.held_until ?? holdFrom(now)) : null,
    hold_mail_id: moved?.hold_mail_id ?? null,
    to_gather: 'new',
    moved_to: null,
    is_retaken: earlier && !earlier.moved_to ? 1 : 0,
  } as const;
  const attendee = await db
    .insertInto('attendees')
    .values({ ...entry, id: randomUUID(), invite_sequence: 0, seconds_present: 0 })
    .onConflict((conflict) => conflict.columns(['email', 'country', 'event_id']).doUpdateSet(entry))
    .returningAll()
    .executeTakeFirstOrThrow();
  if (attendee.status === 'registered') return attendee;
  await seatWaiting(listing, attendee);
  return reread(db, attendee);
}

/** Commits the attendee with their mail and their CRM messages. An address holds one place at most. */
export function register(
  db: Database,
  listing: Listing,
  applicant: Applicant,
  now: Date,
): Promise<Registration> {
  if (!isRegistrationOpen(listing.event.topics, now.getTime()))
    throw new Refusal('conflict', { message: (locale) => eventMessages(locale).closedText });
  const { user, idempotencyKey, movedFrom } = applicant;
  const application = applicationOf(listing, applicant, now);

  return withEventLocked(db, listing, now, async (locked, turn) => {
    const transaction = locked.db;
    if (turn === 1) await announceFirst(transaction, listing);
    const withSecret = async (attendee: AttendeeRow): Promise<Registration> => ({
      ...standingOf(attendee),
      secret: await keepSecret(transaction, attendee, { sessionId: user?.sessionId }),
    });
    const everyone = attendeesOf(transaction, listing).selectAll();
    const repeated = await everyone.where('request_key', '=', application.request_key).executeTakeFirst();
    if (repeated && repeated.fingerprint !== application.fingerprint) throw new Refusal('keyReused');

    const earlier = repeated ?? (await everyone.where('email', '=', application.email).executeTakeFirst());
    const mover = await ownerOfSecret(transaction, listing, movedFrom, now);
    const moved = mover && mover.id !== earlier?.id ? await release(locked, mover) : undefined;

    if (earlier && earlier.status !== 'cancelled') {
      await noteMove(transaction, moved, earlier);
      const attendee = moved ? await merge(locked, earlier, moved) : earlier;
      // What an account registered is not handed out again once its session is gone.
      const isRetry =
        repeated &&
        repeated.user_id === application.user_id &&
        (idempotencyKey !== undefined || isRecent(repeated.created_at, now));
      if (mover?.id === attendee.id) return { ...standingOf(attendee), secret: movedFrom };
      if (isRetry || isOwnedBy(attendee, user)) return withSecret(attendee);
      // Anyone may have typed the address, so only its owner's mail gets the secret.
      await remindOfLink(locked, attendee);
      return standingOf(attendee);
    }

    // Someone else may have made the cancelled registration, and must not keep a way into this one.
    if (earlier) {
      await transaction
        .deleteFrom('attendee_secrets')
        .where('attendee_id', '=', earlier.id)
        .where((secret) => secret('is_mailed', 'is', null).or('is_mailed', '=', 0))
        .execute();
    }
    const isProven = user?.isProven ?? false;
    const attendee = await admit(locked, application, { turn, moved, earlier, isProven });
    await noteMove(transaction, moved, attendee);
    await mailAttendee(locked, attendee, attendee.status);
    await enqueue(transaction, registrationMessages(listing, attendee, applicant.tracking), now);
    return withSecret(attendee);
  });
}
