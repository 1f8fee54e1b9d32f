/** What attendees are owed as time passes and editors change events. It compares, and so needs no signal. */
import { setImmediate } from 'node:timers/promises';
import { isRegistrationOpen } from '#src/domain/event-status.ts';
import type { EventTopic } from '#src/snapshot/events/schemas.ts';
import type { Database } from '../db/tables.ts';
import type { Services } from '../services.ts';
import { inviteHash } from './invite.ts';
import { mailAttendee, mailReminder } from './mail.ts';
import { occasionsIn, type Occasion } from './occasion.ts';
import { attendeesOf, promoteWaiting, withEventLocked } from './places.ts';
import type { AttendeeRow } from './tables.ts';

const EVERY_MS = 30_000;
const HOUR_MS = 60 * 60_000;
/** Small enough that a registration, which waits for the same lock, does not notice. */
const BATCH_SIZE = 50;

type Attendees = ReturnType<typeof attendeesOf>;

/** Serves everyone whom `owed` selects. `serve` must take them out of that selection. */
async function serveAll(
  { db }: Services,
  occasion: Occasion,
  owed: (attendees: Attendees) => Attendees,
  serve: (transaction: Database, attendee: AttendeeRow) => Promise<unknown>,
): Promise<void> {
  const next = (from: Database): Promise<AttendeeRow[]> =>
    owed(attendeesOf(from, occasion).where('status', '=', 'registered'))
      .selectAll()
      .limit(BATCH_SIZE)
      .execute();

  while ((await next(db)).length) {
    await withEventLocked(db, occasion, async (transaction) => {
      // Read again under the lock, since another server may have served them meanwhile.
      for (const attendee of await next(transaction)) await serve(transaction, attendee);
    });
    // SQLite never yields by itself, and requests are waiting.
    await setImmediate();
  }
}

async function remind(services: Services, occasion: Occasion, topic: EventTopic): Promise<void> {
  const now = services.now();
  const start = Date.parse(topic.start);
  const due = new Date(start - (occasion.event.venue ? 24 : 1) * HOUR_MS);
  if (now < due || now.getTime() >= start) return;

  const reminder = { topic_id: topic.id, start: topic.start };
  const unreminded = (attendees: Attendees): Attendees =>
    attendees
      // Whoever registered since then has only just read the time.
      .where('created_at', '<', due.toISOString())
      .where((query) =>
        query.not(
          query.exists(
            query
              .selectFrom('event_reminders')
              .select('start')
              .whereRef('attendee_id', '=', 'attendees.id')
              .where((row) => row.and(reminder)),
          ),
        ),
      );
  await serveAll(services, occasion, unreminded, async (transaction, attendee) => {
    await transaction
      .insertInto('event_reminders')
      .values({ ...reminder, attendee_id: attendee.id })
      .execute();
    await mailReminder(transaction, occasion, attendee, topic, now);
  });
}

async function followUp(services: Services, occasion: Occasion): Promise<void> {
  const { db, now } = services;
  const { event } = occasion;
  if (!isRegistrationOpen(event.topics, now().getTime())) return;

  // An editor may have added places.
  const waiting = attendeesOf(db, occasion).select('id').where('status', '=', 'waitlisted').limit(1);
  if (await waiting.executeTakeFirst())
    await withEventLocked(db, occasion, (transaction) => promoteWaiting(transaction, occasion, now()));

  await serveAll(
    services,
    occasion,
    (attendees) => attendees.where('invited_to', '!=', inviteHash(event)),
    (transaction, attendee) => mailAttendee(transaction, occasion, attendee, 'rescheduled', now()),
  );
  for (const topic of event.topics) await remind(services, occasion, topic);
}

/** A job for each country, so that one whose content is missing holds up no other. */
export function scheduleFollowUps(services: Services): void {
  for (const country of Object.values(services.workspace.countries)) {
    services.jobs.every(`events-${country.code}`, EVERY_MS, async () => {
      for (const occasion of await occasionsIn(country, services)) await followUp(services, occasion);
      services.outbox.wake();
    });
  }
}
