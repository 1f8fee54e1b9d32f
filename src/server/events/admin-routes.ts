import { Hono } from 'hono';
import * as v from 'valibot';
import type { EventSummary } from '#src/contracts/events-admin.ts';
import { ATTENDEE_STATUSES, type AttendeeStatus } from '#src/contracts/events.ts';
import { eventStateAt } from '#src/domain/event-status.ts';
import { pageOf } from '../db/page.ts';
import type { ServerEnv } from '../http/env.ts';
import { listReply, paging, readQuery, soughtEmail, yesOrNo } from '../http/query.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { addressOf } from './invite.ts';
import { keyOf, occasionOf, occasionsIn, type Occasion } from './occasion.ts';
import { attendeesOf, cancel, headcountWith } from './places.ts';

const attendeesQuery = { ...paging, status: v.optional(v.picklist(ATTENDEE_STATUSES)), email: soughtEmail };

async function summaryOf({ db, now }: Services, occasion: Occasion): Promise<EventSummary> {
  const { event } = occasion;
  const rows = await attendeesOf(db, occasion)
    .select((row) => ['status', row.fn.countAll().as('count')])
    .groupBy('status')
    .execute();
  const countOf = (status: AttendeeStatus): number =>
    Number(rows.find((row) => row.status === status)?.count ?? 0);
  const { id, slug, name, type, chat, topics } = event;
  const { status, phase } = eventStateAt(topics, now().getTime());

  return {
    ...{ id, slug, name, type, chat, status, phase },
    url: addressOf(occasion),
    online: !event.venue,
    start: topics[0].start,
    registered: countOf('registered'),
    waitlisted: countOf('waitlisted'),
    cancelled: countOf('cancelled'),
    ...headcountWith(event, countOf('registered')),
  };
}

/** What staff have to attend to comes first: the running event, then the next. Ended ones follow, latest first. */
function byUrgency(occasions: Occasion[], now: Date): Occasion[] {
  const hasEnded = ({ event }: Occasion): boolean =>
    eventStateAt(event.topics, now.getTime()).status === 'ended';
  return [...occasions.filter((each) => !hasEnded(each)), ...occasions.filter(hasEnded).reverse()];
}

/** For the events of the request's country. */
export function eventAdminRoutes(services: Services): Hono<ServerEnv> {
  const { db, now, outbox } = services;

  return new Hono<ServerEnv>()
    .get('/events', async (context) => {
      const { urgentFirst, ...page } = readQuery(context, { ...paging, urgentFirst: v.optional(yesOrNo) });
      const occasions = await occasionsIn(context.var.country, services);
      const { data, meta } = listReply(urgentFirst ? byUrgency(occasions, now()) : occasions.reverse(), page);
      return context.json({ data: await Promise.all(data.map((each) => summaryOf(services, each))), meta });
    })

    .get('/events/:slug', async (context) =>
      context.json({ data: await summaryOf(services, await occasionOf(context, services)) }),
    )

    .get('/events/:slug/attendees', async (context) => {
      const { status, email, ...page } = readQuery(context, attendeesQuery);
      let matching = attendeesOf(db, await occasionOf(context, services));
      if (status) matching = matching.where('status', '=', status);
      if (email) matching = matching.where('email', '=', email);

      const ordered = matching
        .select(['id', 'name', 'email', 'phone', 'status', 'created_at as createdAt'])
        .orderBy('turn');
      return context.json(await pageOf(ordered, page, (row) => row));
    })

    .post('/events/:slug/attendees/:id/cancel', async (context) => {
      const occasion = await occasionOf(context, services);
      const attendee = await attendeesOf(db, occasion)
        .selectAll()
        .where('id', '=', context.req.param('id'))
        .executeTakeFirstOrThrow(() => new Refusal('notFound'));
      await cancel(db, occasion, attendee, now());
      outbox.wake();
      return context.json({ data: { status: 'cancelled' } });
    })

    .get('/events/:slug/feedback', async (context) => {
      const page = readQuery(context, paging);
      const key = keyOf(await occasionOf(context, services));
      const matching = db.selectFrom('event_feedback').where((row) => row.and(key));
      const ordered = matching
        .select(['id', 'email', 'comment', 'created_at as createdAt'])
        .orderBy('created_at', 'desc')
        .orderBy('id');
      return context.json(await pageOf(ordered, page, (row) => row));
    });
}
