/** The mail that attendees get. Call these in the transaction that makes the change they tell of. */
import type { AttendeeStatus } from '#src/contracts/events.ts';
import { languageTag } from '#src/domain/countries.ts';
import { momentOf, zoneOf } from '#src/domain/event-times.ts';
import { eventMailMessages } from '#src/i18n/messages/event-mail.ts';
import type { EventTopic } from '#src/snapshot/events/schemas.ts';
import type { Database } from '../db/tables.ts';
import { toMail } from '../mail/compose.ts';
import { enqueue } from '../outbox/queue.ts';
import { issueSecret } from './attendee.ts';
import { addressOf, calendarInvite, inviteHash, placeOf } from './invite.ts';
import type { Occasion } from './occasion.ts';
import type { AttendeeRow } from './tables.ts';

type News = AttendeeStatus | 'promoted' | 'rescheduled';

const WITH_INVITE = new Set<News>(['registered', 'promoted', 'rescheduled']);

function whenAndWhere({ country, event }: Occasion, topics: EventTopic[]): string[] {
  const clock = { language: languageTag(country), timeZone: country.timeZone };
  const times = topics.map(({ title, start }) => {
    const time = `${momentOf(start, clock)} (${zoneOf(start, clock)})`;
    return title === event.name ? time : `${title}: ${time}`;
  });
  return [...times, placeOf(event) ?? []].flat();
}

/** In the fragment, the secret reaches no log and no Referer, and a mail scanner's GET changes nothing. */
async function personalLink(db: Database, occasion: Occasion, attendee: AttendeeRow): Promise<string> {
  return `${addressOf(occasion)}#attendee=${await issueSecret(db, attendee)}`;
}

export async function mailAttendee(
  db: Database,
  occasion: Occasion,
  attendee: AttendeeRow,
  news: News,
  now: Date,
): Promise<void> {
  const { country, event, letterhead } = occasion;
  const t = eventMailMessages(country.locale);
  const isOut = news === 'cancelled';
  const hasInvite = WITH_INVITE.has(news);
  const invite = { invited_to: inviteHash(event), invite_sequence: attendee.invite_sequence + 1 };

  const mail = toMail(letterhead, {
    kind: `event.${news}`,
    to: attendee.email,
    subject: t[`${news}Subject`](event.name),
    opening: t[`${news}Opening`],
    details: isOut ? [] : whenAndWhere(occasion, event.topics),
    action: { label: t.open, url: isOut ? addressOf(occasion) : await personalLink(db, occasion, attendee) },
    closing: isOut ? t.comeBack : t.personalLink,
    attachments: hasInvite ? [calendarInvite(occasion, attendee.invite_sequence, now)] : [],
    isBulk: news === 'rescheduled',
  });
  await enqueue(db, [mail], now);
  await db
    .updateTable('attendees')
    .set({ mailed_at: now.toISOString(), ...(hasInvite && invite) })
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
  const mail = toMail(occasion.letterhead, {
    kind: 'event.reminder',
    to: attendee.email,
    subject: t.reminderSubject(topic.title),
    opening: t.reminderOpening(occasion.event.name),
    details: whenAndWhere(occasion, [topic]),
    action: { label: t.open, url: await personalLink(db, occasion, attendee) },
    closing: t.personalLink,
    isBulk: true,
  });
  await enqueue(db, [mail], now);
}
