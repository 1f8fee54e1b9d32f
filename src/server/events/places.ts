/** Who holds a place. Every change takes the event's lock first, so no place is given twice. */
import { addMinutes } from 'date-fns/addMinutes';
import { sql, type SelectQueryBuilder } from 'kysely';
import type { Headcount, Standing } from '#src/contracts/events.ts';
import { HOLD_MINUTES, topicsLeft } from '#src/domain/event-status.ts';
import { countOf } from '../db/page.ts';
import type { Database, Tables } from '../db/tables.ts';
import type { Services } from '../services.ts';
import { keyOf, type Listing, type LockedEvent } from './listing.ts';
import { mailAttendee } from './mail.ts';
import type { AttendeeRow } from './tables.ts';

/** How many of an event's places one network gets on trust, and one mailbox by confirming. Enough for a family. */
const FIRM_PLACES = 3;

export type Attendees = SelectQueryBuilder<Tables, 'attendees', object>;

export function attendeesOf(db: Database, listing: Listing): Attendees {
  return db.selectFrom('attendees').where((row) => row.and(keyOf(listing)));
}

/** Runs `work` in a transaction that holds the event's row. Each caller gets the next `turn`. */
export function withEventLocked<Result>(
  db: Database,
  listing: Listing,
  now: Date,
  work: (locked: LockedEvent, turn: number) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (transaction) => {
    const { last_turn } = await transaction
      .insertInto('event_queues')
      .values({ ...keyOf(listing), last_turn: 1 })
      .onConflict((conflict) =>
        conflict
          .columns(['country', 'event_id'])
          .doUpdateSet((row) => ({ last_turn: row('event_queues.last_turn', '+', 1) })),
      )
      .returning('last_turn')
      .executeTakeFirstOrThrow();
    return work({ ...listing, db: transaction, now }, last_turn);
  });
}

export function standingOf({ status, held_until }: AttendeeRow): Standing {
  return { status, ...(held_until !== null && status !== 'cancelled' && { mustConfirm: true }) };
}

function seated(db: Database, listing: Listing): Attendees {
  return attendeesOf(db, listing).where('status', '=', 'registered');
}

export function stillIn(db: Database, listing: Listing): Attendees {
  return attendeesOf(db, listing).where('status', '!=', 'cancelled');
}

/** Those whose time to confirm has run out. It does not run while our own mail is late. */
function overdue(db: Database, listing: Listing, now: Date): Attendees {
  const since = addMinutes(now, -HOLD_MINUTES).toISOString();
  const lateMail = db
    .selectFrom('outbox')
    .select('outbox.id')
    .where('outbox.id', '=', sql.ref<string>('hold_mail_id'))
    .where((mail) => mail('state', '=', 'pending').or(mail('state', '=', 'sent').and('due_at', '>', since)));
  return seated(db, listing)
    .where('held_until', '<=', now.toISOString())
    .where((row) => row.not(row.exists(lateMail)));
}

/** A place that is overdue counts as free, since a newcomer gets it. */
export async function headcountOf(db: Database, listing: Listing, now: Date): Promise<Headcount> {
  const { members, places } = listing.event;
  const registered = await countOf(seated(db, listing));
  return {
    members: members + registered,
    places: places && {
      now: Math.max(0, places.now - registered) + (await countOf(overdue(db, listing, now))),
      total: places.total,
    },
  };
}

/**
 * Whether a newcomer must confirm their address to be sure of a place. One script can type any number
 * of dead addresses, but a carrier's customers share a network too, so nobody is refused for it.
 */
export async function mustConfirm(listing: LockedEvent, network: string): Promise<boolean> {
  if (!listing.event.places) return false;
  const trusted = stillIn(listing.db, listing).where('network', '=', network).where('held_until', 'is', null);
  return (await countOf(trusted)) >= FIRM_PLACES;
}

export function holdFrom(now: Date): string {
  return addMinutes(now, HOLD_MINUTES).toISOString();
}

export function reread(db: Database, { id }: AttendeeRow): Promise<AttendeeRow> {
  return db.selectFrom('attendees').selectAll().where('id', '=', id).executeTakeFirstOrThrow();
}

export function changeAttendee(
  db: Database,
  { id }: AttendeeRow,
  change: Partial<AttendeeRow>,
): Promise<AttendeeRow> {
  return db
    .updateTable('attendees')
    .set(change)
    .where('id', '=', id)
    .returningAll()
    .executeTakeFirstOrThrow();
}

/**
 * Gives free places to those who have waited longest, the ones who must confirm coming last. The others
 * also get overdue places. A newcomer is left for the caller to mail.
 */
export async function seatWaiting(listing: LockedEvent, newcomer?: AttendeeRow): Promise<void> {
  const { db, now } = listing;
  const { places, topics } = listing.event;
  let waiting = attendeesOf(db, listing).where('status', '=', 'waitlisted');
  if (listing.isRemoved || !topicsLeft(topics, now.getTime()).length)
    waiting = waiting.where('id', '=', newcomer?.id ?? '');

  let free = places ? Math.max(0, places.now - (await countOf(seated(db, listing)))) : await countOf(waiting);
  const yielding = await overdue(db, listing, now).selectAll().orderBy('turn').execute();
  const next = await waiting
    .selectAll()
    .orderBy((row) => row('held_until', 'is not', null))
    .orderBy('turn')
    .limit(free + yielding.length)
    .execute();

  for (const attendee of next) {
    if (free-- <= 0) {
      const late = attendee.held_until ? undefined : yielding.shift();
      if (!late) return;
      const displaced = await changeAttendee(db, late, { status: 'waitlisted' });
      await mailAttendee(listing, displaced, 'displaced');
    }
    const held_until = places && attendee.held_until ? holdFrom(now) : null;
    const promoted = await changeAttendee(db, attendee, {
      status: 'registered',
      held_until,
      hold_mail_id: null,
    });
    if (attendee.id !== newcomer?.id) await mailAttendee(listing, promoted, 'promoted');
  }
}

/** For someone who has shown that the address is theirs. Gives them as they then stand. */
export async function confirm(
  { db, now, outbox }: Services,
  listing: Listing,
  attendee: AttendeeRow,
): Promise<AttendeeRow> {
  if (!attendee.network || attendee.status === 'cancelled') return attendee;
  const confirmed = await withEventLocked(db, listing, now(), async (locked) => {
    if (await hasMailboxRoom(locked, attendee.mailbox)) {
      await changeAttendee(locked.db, attendee, { network: null, held_until: null });
      if (attendee.held_until) await seatWaiting(locked);
    }
    return reread(locked.db, attendee);
  });
  outbox.wake();
  return confirmed;
}

/** One mailbox has any number of addresses, by +tags. */
export async function hasMailboxRoom(listing: LockedEvent, mailbox: string | null): Promise<boolean> {
  const confirmed = stillIn(listing.db, listing).where('mailbox', '=', mailbox).where('network', 'is', null);
  return (await countOf(confirmed)) < FIRM_PLACES;
}

/** Cancels without giving the place to anyone. Gives the attendee as they stood, unless already out. */
export async function release(listing: LockedEvent, { id }: AttendeeRow): Promise<AttendeeRow | undefined> {
  const { db, now } = listing;
  const before = await stillIn(db, listing).selectAll().where('id', '=', id).executeTakeFirst();
  if (!before) return undefined;
  const cancelled = await changeAttendee(db, before, { status: 'cancelled' });
  if (topicsLeft(listing.event.topics, now.getTime()).length)
    await mailAttendee(listing, cancelled, 'cancelled');
  return before;
}

/** Cancelling again changes nothing. */
export function cancel(db: Database, listing: Listing, attendee: AttendeeRow, now: Date): Promise<void> {
  return withEventLocked(db, listing, now, async (locked) => {
    if (await release(locked, attendee)) await seatWaiting(locked);
  });
}
