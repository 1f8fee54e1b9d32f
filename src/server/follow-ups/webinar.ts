/** After an online event: thanks to those who came, and the recording to those who did not. */
import { sql } from 'kysely';
import { endOf } from '#src/domain/event-status.ts';
import { DELAY_HOURS } from '#src/domain/follow-ups.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import type { Database } from '../db/tables.ts';
import { keyOf, listingsIn, type Listing } from '../events/listing.ts';
import { eventAddress } from '../events/mail.ts';
import { addressesOf } from '../people/addresses.ts';
import { causeTimes, hasConsented, isUndecided, type Occasion } from './reason.ts';

const endTime = ({ event }: Listing): string => new Date(endOf(event.topics)).toISOString();

/** With nobody recorded, the event was held elsewhere, and there is no telling who missed it. */
async function hasAttendance(db: Database, listing: Listing): Promise<boolean> {
  const present = await db
    .selectFrom('attendees')
    .select('id')
    .where((row) => row.and(keyOf(listing)))
    .where('came_at', 'is not', null)
    .limit(1)
    .executeTakeFirst();
  return present !== undefined;
}

/** Of a person who registered under several addresses, the one registration that is written to. */
async function chosenRegistration(
  db: Database,
  listing: Listing,
  addresses: string[],
): Promise<string | undefined> {
  const rows = await db
    .selectFrom('attendees')
    .select(['id', 'came_at', 'status', 'turn'])
    .where('email', 'in', addresses)
    .where((row) => row.and(keyOf(listing)))
    .execute();
  const held = rows.filter(({ status }) => status === 'registered').sort((a, b) => a.turn - b.turn);
  return (rows.find(({ came_at }) => came_at) ?? held[0])?.id;
}

/** They have bought, or are paying, since the event began. */
async function hasBought(db: Database, { event }: Listing, addresses: string[]): Promise<boolean> {
  const [{ start }] = event.topics;
  const orders = await db
    .selectFrom('orders')
    .innerJoin('payments', 'order_id', 'orders.id')
    .select(['payments.status', 'payments.created_at', 'part'])
    .where('email', 'in', addresses)
    .execute();
  return orders.some(
    ({ status, created_at, part }) =>
      part === 1 && ['pending', 'approved'].includes(status) && Date.parse(created_at) >= Date.parse(start),
  );
}

export function afterWebinar(kind: 'came' | 'missed'): Occasion {
  return {
    async due(scene, period) {
      const { from, to } = causeTimes(period, DELAY_HOURS[kind]);
      const ended = (await listingsIn(scene.country, scene)).filter(
        (listing) => !listing.event.venue && endTime(listing) >= from && endTime(listing) <= to,
      );
      const ids: string[][] = [];
      for (const listing of ended) {
        if (!(await hasAttendance(scene.db, listing))) continue;
        const attendees = await scene.db
          .selectFrom('attendees')
          .select('id')
          .where((row) => row.and({ ...keyOf(listing), status: 'registered' }))
          .where('came_at', kind === 'came' ? 'is not' : 'is', null)
          .where(isUndecided(kind, sql.ref('attendees.id')))
          .execute();
        ids.push(attendees.map(({ id }) => id));
      }
      return ids.flat();
    },

    async reason(scene, id) {
      const { db, country, now } = scene;
      const attendee = await db.selectFrom('attendees').selectAll().where('id', '=', id).executeTakeFirst();
      if (attendee?.status !== 'registered' || !hasConsented(attendee)) return undefined;
      const listing = (await listingsIn(country, scene)).find(({ event }) => event.id === attendee.event_id);
      // An editor may have removed it, or moved it to another day.
      if (!listing || endTime(listing) > now().toISOString()) return undefined;
      if (kind === 'missed' && (attendee.came_at || attendee.created_at >= endTime(listing)))
        return undefined;

      const addresses = await addressesOf(db, attendee.email);
      if ((await chosenRegistration(db, listing, addresses)) !== id) return undefined;
      if (await hasBought(db, listing, addresses)) return undefined;
      const { name, topics } = listing.event;
      return {
        email: attendee.email,
        name: attendee.name,
        event: name,
        url: country.origin + urlBuilder(country.locale)('courses'),
        recordingUrl: topics.some(({ recording }) => recording) ? eventAddress(listing) : undefined,
      };
    },
  };
}
