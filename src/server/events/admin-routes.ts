import { eventCalls, type Attendee, type EventSummary } from '#src/contracts/events-admin.ts';
import type { AttendeeStatus } from '#src/contracts/events.ts';
import { endOf, eventStateAt, progressAt } from '#src/domain/event-status.ts';
import { countOf, pageOf } from '../db/page.ts';
import { answer, type Answer } from '../http/answer.ts';
import { noteInAudit } from '../http/env.ts';
import { Refusal } from '../http/refusal.ts';
import { listReply } from '../http/request.ts';
import { storedConsent } from '../leads/form-fields.ts';
import type { Services } from '../services.ts';
import { announce, knownEventOf, knownEventsIn, type KnownEvent } from './announced.ts';
import { tellChanges } from './notices.ts';
import { keyOf } from './listing.ts';
import { eventAddress } from './mail.ts';
import { attendeesOf, cancel, headcountOf, standingOf } from './places.ts';
import type { AttendeeRow } from './tables.ts';

async function summaryOf({ db, now }: Services, known: KnownEvent): Promise<EventSummary> {
  const { event, isRemoved, notice } = known;
  const counted = (status: AttendeeStatus): Promise<number> =>
    countOf(attendeesOf(db, known).where('status', '=', status));
  const { id, slug, name, type, chat, topics } = event;
  const { status, phase } = eventStateAt(topics, now().getTime());

  return {
    ...{ id, slug, name, type, chat, status, phase, notice },
    stage: isRemoved ? 'removed' : progressAt(topics, now().getTime()).stage,
    url: eventAddress(known),
    online: !event.venue,
    start: topics[0].start,
    registered: await counted('registered'),
    waitlisted: await counted('waitlisted'),
    cancelled: await counted('cancelled'),
    ...(await headcountOf(db, known, now())),
  };
}

/** What staff have to attend to comes first: a notice that is waiting, then the soonest. The rest follow, latest first. */
function byUrgency(events: KnownEvent[], now: Date): KnownEvent[] {
  const urgencyOf = ({ notice, isRemoved, event }: KnownEvent): 'waiting' | 'ahead' | 'past' => {
    if (notice) return 'waiting';
    return isRemoved || endOf(event.topics) <= now.getTime() ? 'past' : 'ahead';
  };
  const { waiting = [], ahead = [], past = [] } = Object.groupBy(events, urgencyOf);
  return [...waiting, ...ahead, ...past.reverse()];
}

/** For the events of the request's country. */
export function eventAdminRoutes(services: Services): Answer[] {
  const { db, now, outbox } = services;

  return [
    answer(eventCalls.list, async ({ country, query }) => {
      const known = await knownEventsIn(country, services);
      const { data, meta } = listReply(query.urgentFirst ? byUrgency(known, now()) : known.reverse(), query);
      return { data: await Promise.all(data.map((each) => summaryOf(services, each))), meta };
    }),

    answer(eventCalls.get, async ({ context }) => ({
      data: await summaryOf(services, await knownEventOf(context, services)),
    })),

    answer(eventCalls.attendees, async ({ context, query: { status, email, ...page } }) => {
      let matching = attendeesOf(db, await knownEventOf(context, services));
      if (status) matching = matching.where('status', '=', status);
      if (email) matching = matching.where('email', '=', email);

      const present = (row: AttendeeRow): Attendee => ({
        ...{ id: row.id, name: row.name, email: row.email, phone: row.phone, createdAt: row.created_at },
        ...standingOf(row),
        consentRecord: storedConsent(row.consent_record, row.consent === 1),
      });
      return pageOf(matching.selectAll().orderBy('turn'), page, present);
    }),

    answer(eventCalls.cancelAttendee, async ({ context, params }) => {
      const listing = await knownEventOf(context, services);
      noteInAudit(context, { subject: listing.event.name });
      const attendee = await attendeesOf(db, listing)
        .selectAll()
        .where('id', '=', params.id)
        .executeTakeFirstOrThrow(() => new Refusal('notFound'));
      await cancel(db, listing, attendee, now());
      outbox.wake();
      return { data: { status: 'cancelled' as const } };
    }),

    answer(eventCalls.sendNotice, async ({ context }) => {
      const known = await knownEventOf(context, services);
      noteInAudit(context, { subject: known.event.name });
      // What staff were shown may have been undone since.
      if (!known.notice) throw new Refusal('conflict');
      await announce(db, known);
      await tellChanges(services, known);
      outbox.wake();
      return { data: { change: known.notice.change } };
    }),

    answer(eventCalls.feedback, async ({ context, query }) => {
      const key = keyOf(await knownEventOf(context, services));
      const matching = db.selectFrom('event_feedback').where((row) => row.and(key));
      const ordered = matching
        .select(['id', 'email', 'comment', 'created_at as createdAt'])
        .orderBy('created_at', 'desc')
        .orderBy('id');
      return pageOf(ordered, query, (row) => row);
    }),
  ];
}
