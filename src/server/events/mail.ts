/** The mail that attendees get. It is queued in the transaction that makes the change it tells of. */
import { randomUUID } from 'node:crypto';
import ical, { ICalCalendarMethod, ICalEventStatus } from 'ical-generator';
import type { EventTopic, SchoolEvent } from '#src/content/snapshot.ts';
import type { AttendeeStatus } from '#src/contracts/events.ts';
import type { MailKind } from '#src/contracts/mail.ts';
import { languageTag } from '#src/domain/countries.ts';
import { endOf, topicsLeft } from '#src/domain/event-status.ts';
import { momentOf, zoneOf } from '#src/domain/event-times.ts';
import { eventMailMessages } from '#src/i18n/messages/event-mail.ts';
import { eventUrl } from '#src/routing/events.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import { digestOf, newSecret } from '../accounts/secrets.ts';
import { toMail, type Attachment } from '../mail/compose.ts';
import { enqueue } from '../outbox/queue.ts';
import type { Listing, LockedEvent } from './listing.ts';
import { keepSecret } from './secrets.ts';
import type { AttendeeRow } from './tables.ts';

export function eventAddress({ country, event }: Listing): string {
  return country.origin + eventUrl(urlBuilder(country.locale), event);
}

export function placeOf({ venue }: SchoolEvent): string | undefined {
  return venue && [venue.name, venue.address, venue.city].join(', ');
}

/** Changes when an invite that was sent is no longer right. */
export function inviteHash(event: SchoolEvent): string {
  return digestOf(
    JSON.stringify([placeOf(event), event.topics.map(({ id, start, end }) => [id, start, end])]),
  );
}

/** As much of a topic as it takes to cancel its entry once the event no longer has it. */
export type CalendarEntry = Pick<EventTopic, 'id' | 'title' | 'start' | 'end'>;

export function entriesFor(topics: EventTopic[]): CalendarEntry[] {
  return topics.map(({ id, title, start, end }) => ({ id, title, start, end }));
}

/** One entry a topic, in UTC. Calendars get shared, so it links to the public page and holds no secret. */
function calendarFile(
  listing: LockedEvent,
  method: 'PUBLISH' | 'CANCEL',
  entries: (CalendarEntry & { description?: string })[],
  sequence: number,
): Attachment[] {
  if (!entries.length) return [];
  const { country, event, letterhead, now } = listing;
  const url = eventAddress(listing);
  const isCancellation = method === 'CANCEL';
  const calendar = ical({
    prodId: { company: 'Vereda', product: 'Events' },
    method: ICalCalendarMethod[method],
    events: entries.map(({ id, title, description = '', start, end }) => ({
      // A calendar replaces the entry of the same id when the sequence is higher.
      id: `${country.code}-${event.id}-${id}@${new URL(country.origin).hostname}`,
      ...{ sequence, url, stamp: now, start: new Date(start), end: new Date(end) },
      status: isCancellation ? ICalEventStatus.CANCELLED : ICalEventStatus.CONFIRMED,
      summary: title === event.name ? title : `${title} · ${event.name}`,
      description: `${description || event.summary}\n\n${url}`,
      location: placeOf(event) ?? url,
      organizer: { name: letterhead.from.name, email: letterhead.from.address },
    })),
  });
  return [
    {
      filename: `${event.slug}${isCancellation ? '-cancelado' : ''}.ics`,
      contentType: `text/calendar; charset=utf-8; method=${method}`,
      content: calendar.toString(),
    },
  ];
}

type News = AttendeeStatus | 'promoted' | 'displaced' | 'rescheduled' | 'calledOff' | 'backOn' | 'over';

/** Stands in `invited_to` once an attendee has been told. */
export const CALLED_OFF = 'called off';

function kindOf(news: News, { network }: AttendeeRow): MailKind {
  // A stranger can have an unconfirmed address promoted again and again, so it goes as the kind that is capped.
  if (news === 'over' || (news === 'promoted' && network)) return 'event.registered';
  return news === 'backOn' ? 'event.rescheduled' : `event.${news}`;
}

function timesOf({ country, event }: Listing, topics: CalendarEntry[]): string[] {
  const clock = { language: languageTag(country), timeZone: country.timeZone };
  return topics.map(({ title, start }) => {
    const time = `${momentOf(start, clock)} (${zoneOf(start, clock)})`;
    return title === event.name ? time : `${title}: ${time}`;
  });
}

function whenAndWhere(listing: Listing, topics: CalendarEntry[]): string[] {
  return topics.length ? [...timesOf(listing, topics), placeOf(listing.event) ?? []].flat() : [];
}

/** A mail's button. In the fragment, the secret reaches no log and no Referer, and a mail scanner's GET changes nothing. */
export function actionFor(listing: Listing, secret: string | undefined): { label: string; url: string } {
  const { locale, origin, withWebinars } = listing.country;
  const t = eventMailMessages(locale);
  if (listing.isRemoved)
    return { label: t.seeOthers, url: origin + urlBuilder(locale)(withWebinars ? 'webinars' : 'home', {}) };
  return { label: t.open, url: eventAddress(listing) + (secret ? `#attendee=${secret}` : '') };
}

/** What their calendar holds. Where that was not kept, an invite that went had the event's topics. */
function calendarOf({ calendar, invited_to }: AttendeeRow, { event }: Listing): CalendarEntry[] {
  if (calendar) return JSON.parse(calendar) as CalendarEntry[];
  return invited_to ? event.topics : [];
}

/**
 * Tells an attendee the news, and brings their calendar in line: it gets the topics still to come if they
 * hold a place, and loses the rest. A mail over its mailbox's cap changes nothing.
 */
export async function mailAttendee(listing: LockedEvent, attendee: AttendeeRow, told: News): Promise<void> {
  const { db, now, country, event, letterhead } = listing;
  const t = eventMailMessages(country.locale);
  const left = topicsLeft(event.topics, now.getTime());
  const news = left.length ? told : 'over';
  const isOut = news === 'cancelled' || news === 'calledOff';
  const isSeated = attendee.status === 'registered' && !isOut;
  const invited = isSeated ? left : [];
  const dropped = topicsLeft(calendarOf(attendee, listing), now.getTime()).filter(
    ({ id }) => !invited.some((topic) => topic.id === id),
  );
  const invite = calendarFile(listing, 'PUBLISH', invited, attendee.invite_sequence);
  const cancellation = calendarFile(listing, 'CANCEL', dropped, attendee.invite_sequence);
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
      ...(isOut ? [] : whenAndWhere(listing, left)),
      ...(news === 'rescheduled' || news === 'calledOff' ? timesOf(listing, dropped).map(t.noLonger) : []),
    ],
    action: actionFor(listing, isOut ? undefined : secret),
    closing:
      t[listing.isRemoved ? 'sorry' : isOut ? 'comeBack' : news === 'over' ? 'ownLink' : 'personalLink'],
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
  listing: LockedEvent,
  attendee: AttendeeRow,
  topic: EventTopic,
): Promise<void> {
  const { db, now } = listing;
  const t = eventMailMessages(listing.country.locale);
  const secret = await keepSecret(db, attendee, { isMailed: true });
  const mail = toMail(listing.letterhead, {
    kind: 'event.reminder',
    to: attendee.email,
    subject: t.reminderSubject(topic.title),
    opening: t.reminderOpening(listing.event.name),
    details: whenAndWhere(listing, [topic]),
    action: actionFor(listing, secret),
    closing: t.personalLink,
    expiresAt: new Date(topic.start),
  });
  await enqueue(db, [mail], now);
}
