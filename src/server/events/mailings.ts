/**
 * Staff write to an event's attendees. The recipients are listed as the message is stored, and each leaves
 * that list in the transaction that queues their mail, so no restart or second server repeats or skips one.
 */
import { setTimeout as pause } from 'node:timers/promises';
import type { MailingAudience, MailingText } from '#src/contracts/event-mailings.ts';
import { topicsLeft } from '#src/domain/event-status.ts';
import { eventMailMessages } from '#src/i18n/messages/event-mail.ts';
import { digestOf, newSecret } from '../accounts/secrets.ts';
import type { Database } from '../db/tables.ts';
import { unsubscribeLink } from '../mail/choose.ts';
import { toMail } from '../mail/compose.ts';
import { enqueue, type NewMessage } from '../outbox/queue.ts';
import type { Services } from '../services.ts';
import { knownEventsIn } from './announced.ts';
import type { Listing, LockedEvent } from './listing.ts';
import { actionFor } from './mail.ts';
import { stillIn, withEventLocked, type Attendees } from './places.ts';
import { keepSecret } from './secrets.ts';
import type { MailingRow } from './tables.ts';

export const MAILINGS_JOB = 'event mailings';
/** Sending starts the job at once. This finds what a stopped server left. */
export const MAILINGS_JOB_MS = 30_000;
/** A batch takes some milliseconds, and the pause after it leaves most of the time to requests. */
const BATCH_SIZE = 25;
const PAUSE_MS = 10;

function isOver({ event }: Listing, now: Date): boolean {
  return !topicsLeft(event.topics, now.getTime()).length;
}

export function audienceOf(db: Database, listing: Listing, audience: MailingAudience): Attendees {
  const attendees = stillIn(db, listing);
  if (audience === 'came') return attendees.where('came_at', 'is not', null);
  if (audience === 'waitlisted') return attendees.where('status', '=', 'waitlisted');
  const registered = attendees.where('status', '=', 'registered');
  return audience === 'absent' ? registered.where('came_at', 'is', null) : registered;
}

/** Less those who turned down such mail: an event's reminders, or, once it is over, marketing too. */
export function willing(attendees: Attendees, listing: Listing, now: Date): Attendees {
  const needed = [
    'wants_reminders',
    ...(isOver(listing, now) ? (['wants_marketing'] as const) : []),
  ] as const;
  return attendees.where((attendee) => {
    const refusal = attendee
      .selectFrom('mail_choices as choice')
      .select('choice.email')
      // A registration from before mailboxes were stored has only its address.
      .where((row) =>
        row('choice.mailbox', '=', row.ref('attendees.mailbox')).or(
          'choice.email',
          '=',
          row.ref('attendees.email'),
        ),
      )
      .where((row) => row.or(needed.map((choice) => row(choice, '=', 0))));
    return attendee.not(attendee.exists(refusal));
  });
}

/** With no secret, as in a preview or a trial, its button leads to the event's public page. */
export function mailingTo(
  listing: Listing,
  { subject, text }: MailingText,
  now: Date,
  { email, secret }: { email: string; secret?: string },
): NewMessage {
  const t = eventMailMessages(listing.country.locale);
  const isAfter = isOver(listing, now);
  return toMail(listing.letterhead, {
    kind: secret ? (isAfter ? 'event.afterword' : 'event.message') : 'trial',
    ...{ to: email, subject, opening: text },
    action: actionFor(listing, secret),
    closing: t.whyWritten(listing.event.name),
    unsubscribe: isAfter ? unsubscribeLink(listing.country, digestOf(secret ?? '')) : undefined,
  });
}

/** Tells whether there may be more. */
async function queueBatch(event: LockedEvent, mailing: MailingRow): Promise<boolean> {
  const { db, now } = event;
  const next = db
    .selectFrom('event_mailing_queue')
    .select('attendee_id')
    .where('mailing_id', '=', mailing.id);
  const ids = (await next.limit(BATCH_SIZE).execute()).map(({ attendee_id }) => attendee_id);
  if (!ids.length) return false;
  await db
    .deleteFrom('event_mailing_queue')
    .where('mailing_id', '=', mailing.id)
    .where('attendee_id', 'in', ids)
    .execute();

  let queued = 0;
  for (const attendee of await db.selectFrom('attendees').selectAll().where('id', 'in', ids).execute()) {
    if (attendee.status === 'cancelled') continue;
    const secret = newSecret();
    const mail = mailingTo(event, mailing, new Date(mailing.created_at), { email: attendee.email, secret });
    if (!(await enqueue(db, [mail], now))) continue;
    await keepSecret(db, attendee, { isMailed: true }, secret);
    queued++;
  }
  await db
    .updateTable('event_mailings')
    .set((row) => ({ queued: row('queued', '+', queued) }))
    .where('id', '=', mailing.id)
    .execute();
  return true;
}

/** A server that is stopping leaves the rest to the next run. */
export async function queueMailings(services: Services): Promise<void> {
  const { db, jobs, now, outbox, workspace } = services;
  const unfinished = await db
    .selectFrom('event_mailings')
    .selectAll()
    .where('id', 'in', db.selectFrom('event_mailing_queue').select('mailing_id'))
    .orderBy('created_at')
    .execute();
  for (const mailing of unfinished) {
    const country = workspace.countries[mailing.country];
    const known = country ? await knownEventsIn(country, services) : [];
    const listing = known.find(({ event }) => event.id === mailing.event_id);
    while (listing && !jobs.isStopping) {
      if (!(await withEventLocked(db, listing, now(), (locked) => queueBatch(locked, mailing)))) break;
      outbox.wake();
      await pause(PAUSE_MS);
    }
  }
}
