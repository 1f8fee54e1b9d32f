import { randomUUID } from 'node:crypto';
import { subHours } from 'date-fns/subHours';
import { sql, type SelectQueryBuilder } from 'kysely';
import { mailingCalls, type Mailing } from '#src/contracts/event-mailings.ts';
import { progressAt } from '#src/domain/event-status.ts';
import { mailingMessages } from '#src/i18n/messages/office-event-mailings.ts';
import { digestOf } from '../accounts/secrets.ts';
import { countOf, pageOf } from '../db/page.ts';
import type { Database, Tables } from '../db/tables.ts';
import { answer, type Answer } from '../http/answer.ts';
import { noteInAudit } from '../http/env.ts';
import { Refusal } from '../http/refusal.ts';
import { idempotencyKey } from '../http/request.ts';
import type { Mail } from '../mail/compose.ts';
import { enqueue } from '../outbox/queue.ts';
import type { Services } from '../services.ts';
import { knownEventOf } from './announced.ts';
import { keyOf, type Listing, type LockedEvent } from './listing.ts';
import { audienceOf, MAILINGS_JOB, mailingTo, willing } from './mailings.ts';
import { withEventLocked } from './places.ts';
import type { MailingRow } from './tables.ts';

type Request = Pick<MailingRow, 'audience' | 'subject' | 'text' | 'actor' | 'idempotency_key'>;

function mailingsOf(db: Database, listing: Listing): SelectQueryBuilder<Tables, 'event_mailings', Mailing> {
  return db
    .selectFrom('event_mailings')
    .select(['id', 'audience', 'subject', 'text', 'actor', 'recipients', 'queued', 'created_at as createdAt'])
    .select(
      sql<number>`(select count(*) from event_mailing_queue where mailing_id = event_mailings.id)`.as(
        'waiting',
      ),
    )
    .where((row) => row.and(keyOf(listing)));
}

/** By its key, or, for a second tab or a reload, by being the same message within an hour. */
async function repeatedBy(event: LockedEvent, request: Request): Promise<Mailing | undefined> {
  const { audience, subject, text, idempotency_key } = request;
  const all = mailingsOf(event.db, event);
  const keyed =
    idempotency_key && (await all.where('idempotency_key', '=', idempotency_key).executeTakeFirst());
  if (keyed && (keyed.audience !== audience || keyed.subject !== subject || keyed.text !== text))
    throw new Refusal('keyReused');
  if (keyed) return keyed;
  return all
    .where((row) => row.and({ audience, subject, text }))
    .where('created_at', '>', subHours(event.now, 1).toISOString())
    .executeTakeFirst();
}

function refuseAudience(cause: 'nobody' | 'notBegun'): never {
  throw new Refusal('invalid', { fields: { audience: (locale) => mailingMessages(locale)[cause] } });
}

async function store(event: LockedEvent, request: Request): Promise<Mailing> {
  const { db, now } = event;
  // Until then everyone is absent.
  if (request.audience === 'absent' && progressAt(event.event.topics, now.getTime()).stage === 'upcoming')
    refuseAudience('notBegun');
  const id = randomUUID();
  await db
    .insertInto('event_mailings')
    .values({ ...keyOf(event), ...request, id, recipients: 0, queued: 0, created_at: now.toISOString() })
    .execute();
  const attendees = willing(audienceOf(db, event, request.audience), event, now);
  const { numInsertedOrUpdatedRows } = await db
    .insertInto('event_mailing_queue')
    .columns(['mailing_id', 'attendee_id'])
    .expression(attendees.select([sql.val(id).as('mailing_id'), 'id']))
    .executeTakeFirstOrThrow();
  const recipients = Number(numInsertedOrUpdatedRows);
  if (!recipients) refuseAudience('nobody');
  await db.updateTable('event_mailings').set({ recipients }).where('id', '=', id).execute();
  return mailingsOf(db, event).where('id', '=', id).executeTakeFirstOrThrow();
}

export function mailingRoutes(services: Services): Answer[] {
  const { db, jobs, now, outbox } = services;

  return [
    answer(mailingCalls.list, async ({ context, query }) => {
      const mailings = mailingsOf(db, await knownEventOf(context, services));
      return pageOf(mailings.orderBy('created_at', 'desc').orderBy('id'), query, (row) => row);
    }),

    answer(mailingCalls.count, async ({ context, query: { audience } }) => {
      const listing = await knownEventOf(context, services);
      const everyone = audienceOf(db, listing, audience);
      const recipients = await countOf(willing(everyone, listing, now()));
      return { data: { recipients, declined: (await countOf(everyone)) - recipients } };
    }),

    answer(mailingCalls.preview, async ({ context, body }) => {
      const { payload } = mailingTo(await knownEventOf(context, services), body, now(), { email: '' });
      return { data: { html: (payload as Mail).html } };
    }),

    answer(mailingCalls.trial, async ({ context, actor, body }) => {
      const listing = await knownEventOf(context, services);
      noteInAudit(context, { subject: listing.event.name });
      if (!actor.name.includes('@'))
        throw new Refusal('conflict', { message: (locale) => mailingMessages(locale).noOwnAddress });
      const key = idempotencyKey(context);
      const id = key ? digestOf(JSON.stringify([actor.name, key, body])) : randomUUID();
      await enqueue(db, [{ ...mailingTo(listing, body, now(), { email: actor.name }), id }], now());
      outbox.wake();
      return { data: { to: actor.name } };
    }),

    answer(mailingCalls.send, async ({ context, actor, body }) => {
      const listing = await knownEventOf(context, services);
      noteInAudit(context, { subject: listing.event.name });
      const request = { ...body, actor: actor.name, idempotency_key: idempotencyKey(context) ?? null };
      const data = await withEventLocked(
        db,
        listing,
        now(),
        async (locked) => (await repeatedBy(locked, request)) ?? store(locked, request),
      );
      void jobs.run(MAILINGS_JOB);
      return { data };
    }),
  ];
}
