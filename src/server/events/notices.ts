/** What attendees are owed as time passes and editors change events. It compares, and so needs no signal. */
import { setImmediate } from 'node:timers/promises';
import { sql } from 'kysely';
import type { EventTopic } from '#src/content/snapshot.ts';
import { topicsLeft } from '#src/domain/event-status.ts';
import type { Services } from '../services.ts';
import { announceUnrecorded, knownEventsIn, review, type KnownEvent } from './announced.ts';
import type { Listing, LockedEvent } from './listing.ts';
import { CALLED_OFF, inviteHash, mailAttendee, mailReminder } from './mail.ts';
import { attendeesOf, seatWaiting, stillIn, withEventLocked, type Attendees } from './places.ts';
import type { AttendeeRow } from './tables.ts';

const EVERY_MS = 30_000;
const HOUR_MS = 60 * 60_000;
/** Small enough that a registration, which waits for the same lock, does not notice. */
const BATCH_SIZE = 50;

/** Serves, once each, everyone whom `owed` selects among those who have not cancelled. */
async function serveAll(
  { db, now }: Services,
  listing: Listing,
  owed: (attendees: Attendees) => Attendees,
  serve: (locked: LockedEvent, attendee: AttendeeRow) => Promise<unknown>,
): Promise<void> {
  const all = await owed(stillIn(db, listing)).select('id').orderBy('turn').execute();
  const ids = all.map(({ id }) => id);
  while (ids.length) {
    const batch = ids.splice(0, BATCH_SIZE);
    await withEventLocked(db, listing, now(), async (locked) => {
      // Read again under the lock, since another server may have served them meanwhile.
      const still = owed(stillIn(locked.db, listing)).selectAll().where('id', 'in', batch);
      for (const attendee of await still.execute()) await serve(locked, attendee);
    });
    // SQLite never yields by itself, and requests are waiting.
    await setImmediate();
  }
}

async function remind(services: Services, listing: Listing, topic: EventTopic): Promise<void> {
  const now = services.now();
  const start = Date.parse(topic.start);
  const due = new Date(start - (listing.event.venue ? 24 : 1) * HOUR_MS);
  if (now < due || now.getTime() >= start) return;

  const reminder = { topic_id: topic.id, start: topic.start };
  const reminded = services.db
    .selectFrom('event_reminders')
    .select('start')
    .where('attendee_id', '=', sql.ref<string>('attendees.id'))
    .where((row) => row.and(reminder));
  const unreminded = (attendees: Attendees): Attendees =>
    attendees
      .where('status', '=', 'registered')
      // Their mailbox is over its cap, and they have not even had the confirmation.
      .where('invited_to', '!=', '')
      // Whoever registered since then has only just read the time.
      .where('created_at', '<', due.toISOString())
      .where((row) => row.not(row.exists(reminded)));
  await serveAll(services, listing, unreminded, async (locked, attendee) => {
    await locked.db
      .insertInto('event_reminders')
      .values({ ...reminder, attendee_id: attendee.id })
      .execute();
    await mailReminder(locked, attendee, topic);
  });
}

/** Mails those whose last mail no longer says what is so. */
export async function tellChanges(services: Services, listing: Listing): Promise<void> {
  const tell = (
    news: 'calledOff' | 'backOn' | 'rescheduled' | 'registered',
    owed: (attendees: Attendees) => Attendees,
  ): Promise<void> =>
    serveAll(services, listing, owed, (locked, attendee) => mailAttendee(locked, attendee, news));
  if (!topicsLeft(listing.event.topics, services.now().getTime()).length) return;
  if (listing.isRemoved) return tell('calledOff', (all) => all.where('invited_to', '!=', CALLED_OFF));

  await tell('backOn', (all) => all.where('invited_to', '=', CALLED_OFF));
  await tell('rescheduled', (all) =>
    all.where('status', '=', 'registered').where('invited_to', 'not in', ['', inviteHash(listing.event)]),
  );
  // A confirmation that was over its mailbox's cap goes once there is room.
  await tell('registered', (all) => all.where('status', '=', 'registered').where('invited_to', '=', ''));
}

async function keepInformed(services: Services, known: KnownEvent): Promise<void> {
  const { db, now } = services;
  if (await review(services, known)) await tellChanges(services, known);
  if (known.isRemoved || !topicsLeft(known.event.topics, now().getTime()).length) return;
  // Its attendees were told that it is off, and it may be back only by a rollback.
  if (known.notice?.change === 'backOn') return;

  // An editor may have added places, or someone's time to confirm run out.
  const waiting = attendeesOf(db, known).select('id').where('status', '=', 'waitlisted').limit(1);
  if (await waiting.executeTakeFirst())
    await withEventLocked(db, known, now(), (locked) => seatWaiting(locked));
  for (const topic of known.event.topics) await remind(services, known, topic);
}

/** A job for each country, so that one whose content is missing holds up no other. */
export function scheduleNotices(services: Services): void {
  for (const country of Object.values(services.workspace.countries)) {
    const recording = `events-${country.code}-record`;
    services.jobs.every(recording, HOUR_MS, () => announceUnrecorded(country, services));
    void services.jobs.run(recording);

    services.jobs.every(`events-${country.code}`, EVERY_MS, async () => {
      for (const known of await knownEventsIn(country, services)) await keepInformed(services, known);
      services.outbox.wake();
    });
  }
}
