/** The mail that attendees get. Call these in the transaction that makes the change they tell of. */
import { randomUUID } from 'node:crypto';
import type { AttendeeStatus } from '#src/contracts/events.ts';
import { languageTag } from '#src/domain/countries.ts';
import { endOf, topicsLeft } from '#src/domain/event-status.ts';
import { momentOf, zoneOf } from '#src/domain/event-times.ts';
import type { MailKind } from '#src/contracts/mail.ts';
import { eventMailMessages } from '#src/i18n/messages/event-mail.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import type { EventTopic } from '#src/content/snapshot.ts';
import { newSecret } from '../accounts/secrets.ts';
import type { Database } from '../db/tables.ts';
import { toMail } from '../mail/compose.ts';
import { enqueue } from '../outbox/queue.ts';
import { addressOf, calendarFile, entriesFor, inviteHash, placeOf, type CalendarEntry } from './invite.ts';
import type { Occasion } from './occasion.ts';
import { keepSecret } from './secrets.ts';
import type { AttendeeRow } from './tables.ts';

type News = AttendeeStatus | 'promoted' | 'displaced' | 'rescheduled' | 'calledOff' | 'backOn' | 'over';

/** Stands in `invited_to` once an attendee has been told. */
export const CALLED_OFF = 'called off';

function kindOf(news: News, { network }: AttendeeRow): MailKind {
  // A stranger can have an unconfirmed address promoted again and again, so it goes as the kind that is capped.
  if (news === 'over' || (news === 'promoted' && network)) return 'event.registered';
  return news === 'backOn' ? 'event.rescheduled' : `event.${news}`;
}

function timesOf({ country, event }: Occasion, topics: CalendarEntry[]): string[] {
  const clock = { language: languageTag(country), timeZone: country.timeZone };
  return topics.map(({ title, start }) => {
    const time = `${momentOf(start, clock)} (${zoneOf(start, clock)})`;
    return title === event.name ? time : `${title}: ${time}`;
  });
}

function whenAndWhere(occasion: Occasion, topics: CalendarEntry[]): string[] {
  return topics.length ? [...timesOf(occasion, topics), placeOf(occasion.event) ?? []].flat() : [];
}

/** In the fragment, the secret reaches no log and no Referer, and a mail scanner's GET changes nothing. */
function personalLink(occasion: Occasion, secret: string): string {
  return `${addressOf(occasion)}#attendee=${secret}`;
}

/** What their calendar holds. Where that was not kept, an invite that went had the event's topics. */
function calendarOf({ calendar, invited_to }: AttendeeRow, { event }: Occasion): CalendarEntry[] {
  if (calendar) return JSON.parse(calendar) as CalendarEntry[];
  return invited_to ? event.topics : [];
}

/**
 * Tells an attendee the news, and brings their calendar in line: it gets the topics still to come if they
 * hold a place, and loses the rest. A mail over its mailbox's cap changes nothing.
 */
export async function mailAttendee(
  db: Database,
  occasion: Occasion,
  attendee: AttendeeRow,
  told: News,
  now: Date,
): Promise<void> {
  const { country, event, letterhead } = occasion;
  const t = eventMailMessages(country.locale);
  const left = topicsLeft(event.topics, now.getTime());
  const news = left.length ? told : 'over';
  const isOut = news === 'cancelled' || news === 'calledOff';
  const isSeated = attendee.status === 'registered' && !isOut;
  const invited = isSeated ? left : [];
  const dropped = topicsLeft(calendarOf(attendee, occasion), now.getTime()).filter(
    ({ id }) => !invited.some((topic) => topic.id === id),
  );
  const stamp = { sequence: attendee.invite_sequence, now };
  const invite = calendarFile(occasion, 'PUBLISH', invited, stamp);
  const cancellation = calendarFile(occasion, 'CANCEL', dropped, stamp);
  const attachments = [...invite, ...cancellation];
  const isHeld = isSeated && attendee.held_until !== null && (news === 'registered' || news === 'promoted');
  const wording = isHeld ? 'held' : news;
  const [id, secret] = [randomUUID(), newSecret()];

  const mail = toMail(letterhead, {
    kind: kindOf(news, attendee),
    to: attendee.email,
    subject: t[`${wording}Subject`](event.name),
    opening: [
      t[`${wording}Opening`],
      news === 'over' && event.topics.some(({ recording }) => recording) && t.hasRecording,
      ...invite.map(({ filename }) => t.addToCalendar(filename)),
      ...cancellation.map(({ filename }) => t.dropFromCalendar(filename)),
    ]
      .filter(Boolean)
      .join(' '),
    details: [
      ...(isOut ? [] : whenAndWhere(occasion, left)),
      ...(news === 'rescheduled' || news === 'calledOff' ? timesOf(occasion, dropped).map(t.noLonger) : []),
    ],
    action: occasion.isRemoved
      ? {
          label: t.seeOthers,
          url: country.origin + urlBuilder(country.locale)(country.withWebinars ? 'webinars' : 'home', {}),
        }
      : { label: t.open, url: isOut ? addressOf(occasion) : personalLink(occasion, secret) },
    closing:
      t[occasion.isRemoved ? 'sorry' : isOut ? 'comeBack' : news === 'over' ? 'ownLink' : 'personalLink'],
    attachments,
    expiresAt: left.length ? new Date(endOf(left)) : undefined,
  });
  if (!(await enqueue(db, [{ ...mail, id }], now))) return;

  if (!isOut) await keepSecret(db, attendee, { isMailed: true }, secret);
  await db
    .updateTable('attendees')
    .set({
      mailed_at: now.toISOString(),
      invited_to: news === 'calledOff' ? CALLED_OFF : isSeated ? inviteHash(event) : '',
      invite_sequence: attendee.invite_sequence + (attachments.length ? 1 : 0),
      calendar: JSON.stringify(entriesFor(invited)),
      ...(isHeld && !attendee.hold_mail_id && { hold_mail_id: id }),
    })
    .where('id', '=', attendee.id)
    .execute();
}

export async function mailReminder(
  db: Database,
  occasion: Occasion,
  attendee: AttendeeRow,
  topic: EventTopic,
  now: Date,
): Promise<void> {
  const t = eventMailMessages(occasion.country.locale);
  const secret = await keepSecret(db, attendee, { isMailed: true });
  const mail = toMail(occasion.letterhead, {
    kind: 'event.reminder',
    to: attendee.email,
    subject: t.reminderSubject(topic.title),
    opening: t.reminderOpening(occasion.event.name),
    details: whenAndWhere(occasion, [topic]),
    action: { label: t.open, url: personalLink(occasion, secret) },
    closing: t.personalLink,
    expiresAt: new Date(topic.start),
  });
  await enqueue(db, [mail], now);
}
