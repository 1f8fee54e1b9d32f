import { eventCalls, type EventSummary } from '#src/contracts/events-admin.ts';
import type { AttendeeStatus } from '#src/contracts/events.ts';
import { endOf, eventStateAt, progressAt } from '#src/domain/event-status.ts';
import { countOf, pageOf } from '../db/page.ts';
import { answer, type Answer } from '../http/answer.ts';
import { noteInAudit } from '../http/env.ts';
import { Refusal } from '../http/refusal.ts';
import { listReply } from '../http/request.ts';
import type { Services } from '../services.ts';
import { announce, knownEventOf, knownEventsIn, type KnownEvent } from './announced.ts';
import { funnelOf } from './funnel.ts';
import { keyOf } from './listing.ts';
import { eventAddress } from './mail.ts';
import { tellChanges } from './notices.ts';
import { attendeesOf, headcountOf } from './places.ts';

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

    answer(eventCalls.funnel, async ({ context }) => ({
      data: await funnelOf(db, await knownEventOf(context, services)),
    })),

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
