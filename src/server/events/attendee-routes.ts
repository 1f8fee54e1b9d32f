/** An event's attendees, as staff list, export and change them. */
import { eventCalls, type Attendee, type AttendeeFilters } from '#src/contracts/events-admin.ts';
import type { Locale } from '#src/domain/countries.ts';
import { endOf, minutesPresent } from '#src/domain/event-status.ts';
import { officeMessages } from '#src/i18n/messages/office.ts';
import { officeEventMessages } from '#src/i18n/messages/office-events.ts';
import { consentKinds } from '#src/i18n/messages/office-lead-words.ts';
import { officeLeadMessages } from '#src/i18n/messages/office-leads.ts';
import { pageOf } from '../db/page.ts';
import type { Database } from '../db/tables.ts';
import { answer, type Answer, type Asked } from '../http/answer.ts';
import { delimiterFor, sendCsv, sheetClock, type Sheet } from '../http/csv.ts';
import { noteInAudit } from '../http/env.ts';
import { found, Refusal } from '../http/refusal.ts';
import { replyLocale } from '../http/request.ts';
import { storedConsent } from '../leads/form-fields.ts';
import { phoneCell } from '../leads/sheets.ts';
import type { Services } from '../services.ts';
import { knownEventOf } from './announced.ts';
import type { Listing } from './listing.ts';
import {
  attendeesOf,
  cancel,
  changeAttendee,
  reread,
  standingOf,
  withEventLocked,
  type Attendees,
} from './places.ts';
import type { AttendeeRow } from './tables.ts';

const BATCH_SIZE = 500;

function present(row: AttendeeRow): Attendee {
  return {
    ...{ id: row.id, name: row.name, email: row.email, phone: row.phone, createdAt: row.created_at },
    ...standingOf(row),
    consentRecord: storedConsent(row.consent_record, row.consent === 1),
    ...{
      cameAt: row.came_at,
      minutesPresent: minutesPresent(row.seconds_present),
      sawOfferAt: row.saw_offer_at,
    },
  };
}

function matching(db: Database, listing: Listing, { status, email, came }: AttendeeFilters): Attendees {
  let attendees = attendeesOf(db, listing).orderBy('turn');
  if (status) attendees = attendees.where('status', '=', status);
  if (email) attendees = attendees.where('email', '=', email);
  return came === undefined ? attendees : attendees.where('came_at', came ? 'is not' : 'is', null);
}

async function* batchesOf(db: Database, attendees: Attendees): AsyncGenerator<Attendee[]> {
  const ids = (await attendees.select('id').execute()).map(({ id }) => id);
  while (ids.length) {
    const batch = db.selectFrom('attendees').where('id', 'in', ids.splice(0, BATCH_SIZE));
    yield (await batch.selectAll().orderBy('turn').execute()).map(present);
  }
}

function columnsOf(locale: Locale, timeZone: string): Sheet<Attendee>['columns'] {
  const [common, t, clock] = [officeMessages(locale), officeEventMessages(locale), sheetClock(timeZone)];
  return [
    [common.name, ({ name }) => name],
    [common.email, ({ email }) => email],
    [common.phone, ({ phone }) => phoneCell(phone)],
    [common.date, ({ createdAt }) => clock(createdAt)],
    [common.status, ({ status }) => t[status]],
    [officeLeadMessages(locale).consent, ({ consentRecord }) => consentKinds(locale)[consentRecord.kind]],
    [t.came, ({ cameAt }) => (cameAt ? common.yes : common.no)],
    [t.minutes, ({ minutesPresent }) => minutesPresent || ''],
    [t.sawOffer, ({ sawOfferAt }) => (sawOfferAt ? common.yes : common.no)],
  ];
}

export function attendeeRoutes(services: Services): Answer[] {
  const { db, now, outbox } = services;
  const named = async ({
    context,
    params,
  }: Asked<typeof eventCalls.cancelAttendee>): Promise<[Listing, AttendeeRow]> => {
    const listing = await knownEventOf(context, services);
    noteInAudit(context, { subject: listing.event.name });
    const attendee = attendeesOf(db, listing).selectAll().where('id', '=', params.id);
    return [listing, found(await attendee.executeTakeFirst())];
  };

  return [
    answer(eventCalls.attendees, async ({ context, query }) =>
      pageOf(matching(db, await knownEventOf(context, services), query).selectAll(), query, present),
    ),

    answer(eventCalls.attendeesCsv, async ({ context, country, query }) => {
      const listing = await knownEventOf(context, services);
      noteInAudit(context, { subject: listing.event.name });
      const { language = replyLocale(context), delimiter = delimiterFor(language) } = query;
      const sheet = { columns: columnsOf(language, country.timeZone), delimiter, isForPeople: true };
      return sendCsv(
        context,
        `${listing.event.slug}.csv`,
        sheet,
        batchesOf(db, matching(db, listing, query)),
      );
    }),

    answer(eventCalls.cancelAttendee, async (asked) => {
      await cancel(db, ...(await named(asked)), now());
      outbox.wake();
      return { data: { status: 'cancelled' as const } };
    }),

    answer(eventCalls.markCame, async (asked) => {
      const [listing, attendee] = await named(asked);
      const changed = await withEventLocked(db, listing, now(), async (locked) => {
        const { came_at, seconds_present } = await reread(locked.db, attendee);
        // A list may be ticked days later.
        const time = new Date(Math.min(locked.now.getTime(), endOf(listing.event.topics))).toISOString();
        if (asked.body.came) return changeAttendee(locked.db, attendee, { came_at: came_at ?? time });
        if (seconds_present)
          throw new Refusal('conflict', { message: (locale) => officeEventMessages(locale).wasCounted });
        return changeAttendee(locked.db, attendee, { came_at: null, saw_offer_at: null, presence: null });
      });
      return { data: present(changed) };
    }),
  ];
}
