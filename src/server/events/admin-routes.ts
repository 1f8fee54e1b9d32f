import { Hono } from 'hono';
import * as v from 'valibot';
import type { Attendee, EventSummary } from '#src/contracts/events-admin.ts';
import { ATTENDEE_STATUSES, type AttendeeStatus } from '#src/contracts/events.ts';
import { endOf, eventStateAt, progressAt } from '#src/domain/event-status.ts';
import { pageOf } from '../db/page.ts';
import type { ServerEnv } from '../http/env.ts';
import { listReply, paging, readQuery, soughtEmail, yesOrNo } from '../http/query.ts';
import { Refusal } from '../http/refusal.ts';
import { storedConsent } from '../leads/consent.ts';
import type { Services } from '../services.ts';
import { noteInAudit } from '../staff/audit.ts';
import { announce, knownEventOf, knownEventsIn, type KnownEvent } from './announced.ts';
import { tellChanges } from './follow-up.ts';
import { addressOf } from './invite.ts';
import { keyOf } from './occasion.ts';
import { attendeesOf, cancel, headcountOf, standingOf } from './places.ts';
import type { AttendeeRow } from './tables.ts';

const attendeesQuery = { ...paging, status: v.optional(v.picklist(ATTENDEE_STATUSES)), email: soughtEmail };

async function summaryOf({ db, now }: Services, known: KnownEvent): Promise<EventSummary> {
  const { event, isRemoved, notice } = known;
  const rows = await attendeesOf(db, known)
    .select((row) => ['status', row.fn.countAll().as('count')])
    .groupBy('status')
    .execute();
  const countOf = (status: AttendeeStatus): number =>
    Number(rows.find((row) => row.status === status)?.count ?? 0);
  const { id, slug, name, type, chat, topics } = event;
  const { status, phase } = eventStateAt(topics, now().getTime());

  return {
    ...{ id, slug, name, type, chat, status, phase, notice },
    stage: isRemoved ? 'removed' : progressAt(topics, now().getTime()).stage,
    url: addressOf(known),
    online: !event.venue,
    start: topics[0].start,
    registered: countOf('registered'),
    waitlisted: countOf('waitlisted'),
    cancelled: countOf('cancelled'),
    ...(await headcountOf(db, known, now())),
  };
}

/** What staff have to attend to comes first: a notice that is waiting, then the soonest. The rest follow, latest first. */
function byUrgency(events: KnownEvent[], now: Date): KnownEvent[] {
  const {
    waiting = [],
    ahead = [],
    past = [],
  } = Object.groupBy(events, ({ notice, isRemoved, event }) => {
    if (notice) return 'waiting';
    return isRemoved || endOf(event.topics) <= now.getTime() ? 'past' : 'ahead';
  });
  return [...waiting, ...ahead, ...past.reverse()];
}

/** For the events of the request's country. */
export function eventAdminRoutes(services: Services): Hono<ServerEnv> {
  const { db, now, outbox } = services;

  return new Hono<ServerEnv>()
    .get('/events', async (context) => {
      const { urgentFirst, ...page } = readQuery(context, { ...paging, urgentFirst: v.optional(yesOrNo) });
      const occasions = await knownEventsIn(context.var.country, services);
      const { data, meta } = listReply(urgentFirst ? byUrgency(occasions, now()) : occasions.reverse(), page);
      return context.json({ data: await Promise.all(data.map((each) => summaryOf(services, each))), meta });
    })

    .get('/events/:slug', async (context) =>
      context.json({ data: await summaryOf(services, await knownEventOf(context, services)) }),
    )

    .get('/events/:slug/attendees', async (context) => {
      const { status, email, ...page } = readQuery(context, attendeesQuery);
      let matching = attendeesOf(db, await knownEventOf(context, services));
      if (status) matching = matching.where('status', '=', status);
      if (email) matching = matching.where('email', '=', email);

      const present = (row: AttendeeRow): Attendee => ({
        ...{ id: row.id, name: row.name, email: row.email, phone: row.phone, createdAt: row.created_at },
        ...standingOf(row),
        consentRecord: storedConsent(row.consent_record, row.consent === 1),
      });
      return context.json(await pageOf(matching.selectAll().orderBy('turn'), page, present));
    })

    .post('/events/:slug/attendees/:id/cancel', async (context) => {
      const occasion = await knownEventOf(context, services);
      noteInAudit(context, { subject: occasion.event.name });
      const attendee = await attendeesOf(db, occasion)
        .selectAll()
        .where('id', '=', context.req.param('id'))
        .executeTakeFirstOrThrow(() => new Refusal('notFound'));
      await cancel(db, occasion, attendee, now());
      outbox.wake();
      return context.json({ data: { status: 'cancelled' } });
    })

    .post('/events/:slug/notice', async (context) => {
      const known = await knownEventOf(context, services);
      noteInAudit(context, { subject: known.event.name });
      // What staff were shown may have been undone since.
      if (!known.notice) throw new Refusal('conflict');
      await announce(db, known);
      await tellChanges(services, known);
      outbox.wake();
      return context.json({ data: { change: known.notice.change } });
    })

    .get('/events/:slug/feedback', async (context) => {
      const page = readQuery(context, paging);
      const key = keyOf(await knownEventOf(context, services));
      const matching = db.selectFrom('event_feedback').where((row) => row.and(key));
      const ordered = matching
        .select(['id', 'email', 'comment', 'created_at as createdAt'])
        .orderBy('created_at', 'desc')
        .orderBy('id');
      return context.json(await pageOf(ordered, page, (row) => row));
    });
}
