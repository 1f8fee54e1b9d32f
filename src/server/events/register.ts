import { randomUUID } from 'node:crypto';
import type { RegistrationFields } from '#src/contracts/event-forms.ts';
import type { Registration } from '#src/contracts/events.ts';
import { isRegistrationOpen } from '#src/domain/event-status.ts';
import { eventMessages } from '#src/i18n/messages/event.ts';
import { digestOf } from '../accounts/secrets.ts';
import type { Database } from '../db/tables.ts';
import { Refusal } from '../http/refusal.ts';
import { enqueue } from '../outbox/queue.ts';
import { issueSecret } from './attendee.ts';
import { registrationMessages } from './delivery.ts';
import { mailAttendee } from './mail.ts';
import { keyOf, type Occasion } from './occasion.ts';
import { attendeesOf, promoteWaiting, withEventLocked } from './places.ts';
import type { AttendeeRow } from './tables.ts';

export interface Applicant {
  fields: RegistrationFields;
  tracking: Record<string, string>;
  idempotencyKey: string | undefined;
  userId: string | undefined;
}

const REPEAT_WINDOW_MS = 10 * 60_000;

function rowOf(occasion: Occasion, applicant: Applicant, now: Date): Omit<AttendeeRow, 'status' | 'turn'> {
  const { fields, tracking, idempotencyKey, userId = null } = applicant;
  const fingerprint = digestOf(JSON.stringify(fields));
  return {
    ...fields,
    ...keyOf(occasion),
    id: randomUUID(),
    consent: fields.consent ? 1 : 0,
    user_id: userId,
    tracking: JSON.stringify(tracking),
    // A form without scripts sends no key, and its double tap is known by where it comes from.
    request_key: digestOf(idempotencyKey ?? [fingerprint, tracking.ClientIP, tracking.UserAgent].join()),
    fingerprint,
    invited_to: '',
    invite_sequence: 0,
    mailed_at: now.toISOString(),
    created_at: now.toISOString(),
  };
}

/** An address that is already in: its owner gets the secret, and anyone else only has the mail sent again. */
async function welcomeBack(
  db: Database,
  occasion: Occasion,
  attendee: AttendeeRow,
  isOwner: boolean,
  now: Date,
): Promise<Registration> {
  const { status, mailed_at } = attendee;
  if (isOwner) return { status, secret: await issueSecret(db, attendee) };
  if (now.getTime() - Date.parse(mailed_at) > REPEAT_WINDOW_MS)
    await mailAttendee(db, occasion, attendee, status, now);
  return { status };
}

/** Commits the attendee with their mail and their CRM messages. An address holds one place at most. */
export function register(
  db: Database,
  occasion: Occasion,
  applicant: Applicant,
  now: Date,
): Promise<Registration> {
  if (!isRegistrationOpen(occasion.event.topics, now.getTime()))
    throw new Refusal('conflict', { message: (locale) => eventMessages(locale).closedText });
  const { id, ...row } = rowOf(occasion, applicant, now);

  return withEventLocked(db, occasion, async (transaction, turn) => {
    const everyone = attendeesOf(transaction, occasion).selectAll();
    const twin = await everyone.where('request_key', '=', row.request_key).executeTakeFirst();
    if (twin && twin.fingerprint !== row.fingerprint) throw new Refusal('keyReused');

    const earlier = twin ?? (await everyone.where('email', '=', row.email).executeTakeFirst());
    if (earlier && earlier.status !== 'cancelled') {
      const isRecent = now.getTime() - Date.parse(earlier.created_at) < REPEAT_WINDOW_MS;
      const isRetry = twin !== undefined && (isRecent || applicant.idempotencyKey !== undefined);
      return welcomeBack(
        transaction,
        occasion,
        earlier,
        isRetry || earlier.user_id === applicant.userId,
        now,
      );
    }

    const status = (await promoteWaiting(transaction, occasion, now)) ? 'registered' : 'waitlisted';
    const entry = { ...row, status, turn, invite_sequence: earlier?.invite_sequence ?? 0 } as const;
    const attendee = await transaction
      .insertInto('attendees')
      .values({ ...entry, id })
      .onConflict((conflict) => conflict.columns(['email', 'country', 'event_id']).doUpdateSet(entry))
      .returningAll()
      .executeTakeFirstOrThrow();
    // Someone else may have made the cancelled registration, and must not keep a way into this one.
    if (earlier)
      await transaction.deleteFrom('attendee_secrets').where('attendee_id', '=', earlier.id).execute();

    await mailAttendee(transaction, occasion, attendee, status, now);
    await enqueue(transaction, registrationMessages(occasion, attendee, applicant.tracking), now);
    return { status, secret: await issueSecret(transaction, attendee) };
  });
}
