/** Who holds a place. Every change takes the event's lock first, so no place is given twice. */
import type { SelectQueryBuilder } from 'kysely';
import type { Headcount } from '#src/contracts/events.ts';
import { isRegistrationOpen } from '#src/domain/event-status.ts';
import type { SchoolEvent } from '#src/snapshot/events/schemas.ts';
import type { Database, Tables } from '../db/tables.ts';
import { mailAttendee } from './mail.ts';
import { keyOf, type Occasion } from './occasion.ts';
import type { AttendeeRow } from './tables.ts';

export function attendeesOf(
  db: Database,
  occasion: Occasion,
): SelectQueryBuilder<Tables, 'attendees', object> {
  return db.selectFrom('attendees').where((row) => row.and(keyOf(occasion)));
}

/** Runs `work` in a transaction that holds the event's row. Each holder gets the next `turn`. */
export function withEventLocked<Result>(
  db: Database,
  occasion: Occasion,
  work: (transaction: Database, turn: number) => Promise<Result>,
): Promise<Result> {
  return db.transaction().execute(async (transaction) => {
    const { last_turn } = await transaction
      .insertInto('event_queues')
      .values({ ...keyOf(occasion), last_turn: 1 })
      .onConflict((conflict) =>
        conflict
          .columns(['country', 'event_id'])
          .doUpdateSet((row) => ({ last_turn: row('event_queues.last_turn', '+', 1) })),
      )
      .returning('last_turn')
      .executeTakeFirstOrThrow();
    return work(transaction, last_turn);
  });
}

export function headcountWith({ members, places }: SchoolEvent, registered: number): Headcount {
  return {
    members: members + registered,
    places: places && { now: Math.max(0, places.now - registered), total: places.total },
  };
}

export async function headcountOf(db: Database, occasion: Occasion): Promise<Headcount> {
  const { count } = await attendeesOf(db, occasion)
    .where('status', '=', 'registered')
    .select((row) => row.fn.countAll().as('count'))
    .executeTakeFirstOrThrow();
  return headcountWith(occasion.event, Number(count));
}

/** Gives free places to those who have waited longest, and tells how many are left. Needs the lock. */
export async function promoteWaiting(db: Database, occasion: Occasion, now: Date): Promise<number> {
  if (!isRegistrationOpen(occasion.event.topics, now.getTime())) return 0;
  const places = occasion.event.places && (await headcountOf(db, occasion)).places;
  const free = places?.now ?? Number.MAX_SAFE_INTEGER;
  const promoted = await attendeesOf(db, occasion)
    .selectAll()
    .where('status', '=', 'waitlisted')
    .orderBy('turn')
    .limit(free)
    .execute();

  for (const attendee of promoted) {
    await db.updateTable('attendees').set({ status: 'registered' }).where('id', '=', attendee.id).execute();
    await mailAttendee(db, occasion, attendee, 'promoted', now);
  }
  return free - promoted.length;
}

/** Cancelling again changes nothing. */
export function cancel(db: Database, occasion: Occasion, attendee: AttendeeRow, now: Date): Promise<void> {
  return withEventLocked(db, occasion, async (transaction) => {
    const cancelled = await transaction
      .updateTable('attendees')
      .set({ status: 'cancelled' })
      .where('id', '=', attendee.id)
      .where('status', '!=', 'cancelled')
      .returningAll()
      .executeTakeFirst();
    if (!cancelled || !isRegistrationOpen(occasion.event.topics, now.getTime())) return;
    await mailAttendee(transaction, occasion, cancelled, 'cancelled', now);
    await promoteWaiting(transaction, occasion, now);
  });
}
