/**
 * Each event as its attendees were last told of it. This outlives the event's removal from the site, and
 * holds back the news of a removal until it is unlikely to be a mistake.
 */
import type { Context } from 'hono';
import { sql } from 'kysely';
import type { SchoolEvent } from '#src/content/snapshot.ts';
import type { PendingNotice } from '#src/contracts/events-admin.ts';
import { noticeDelayMs, topicsLeft } from '#src/domain/event-status.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Database } from '../db/tables.ts';
import type { ServerEnv } from '../http/env.ts';
import { found } from '../http/refusal.ts';
import { letterheadOf } from '../mail/compose.ts';
import type { Services } from '../services.ts';
import { isRolledBack } from '../site/release.ts';
import { keyOf, listingsIn, type Listing } from './listing.ts';
import { entriesFor, inviteHash } from './mail.ts';
import type { AnnouncedRow } from './tables.ts';

export interface KnownEvent extends Listing {
  announced: AnnouncedRow | undefined;
  notice: PendingNotice | undefined;
}

function rowOf(listing: Listing): AnnouncedRow {
  const is_called_off = listing.isRemoved ? 1 : 0;
  return { ...keyOf(listing), event: JSON.stringify(listing.event), is_called_off, changed_at: null };
}

function eventIn({ event }: AnnouncedRow): SchoolEvent {
  return JSON.parse(event) as SchoolEvent;
}

export async function announceFirst(db: Database, listing: Listing): Promise<void> {
  await db
    .insertInto('announced_events')
    .values(rowOf(listing))
    .onConflict((conflict) => conflict.doNothing())
    .execute();
  // Invites that went before there was a record of their entries.
  await db
    .updateTable('attendees')
    .set({ calendar: JSON.stringify(entriesFor(listing.event.topics)) })
    .where((row) => row.and({ ...keyOf(listing), invited_to: inviteHash(listing.event) }))
    .where('calendar', 'is', null)
    .execute();
}

/** For events whose attendees registered before there were records. The site may be about to lose one. */
export async function announceUnrecorded(country: CountrySettings, services: Services): Promise<void> {
  const unrecorded = await services.db
    .selectFrom('attendees')
    .select('event_id')
    .distinct()
    .where('country', '=', country.code)
    .where('event_id', 'not in', (query) =>
      query.selectFrom('announced_events').select('event_id').where('country', '=', country.code),
    )
    .execute();
  if (!unrecorded.length) return;
  for (const listing of await listingsIn(country, services))
    if (unrecorded.some(({ event_id }) => event_id === listing.event.id))
      await announceFirst(services.db, listing);
}

async function changeRecord(db: Database, listing: Listing, changes: Partial<AnnouncedRow>): Promise<void> {
  const record = db.updateTable('announced_events').where((row) => row.and(keyOf(listing)));
  await record.set(changes).execute();
}

/** Makes what the site shows now the news that attendees are owed. */
export function announce(db: Database, listing: Listing): Promise<void> {
  return changeRecord(db, listing, rowOf(listing));
}

/** `isDoubtful`: the site is rolled back, or its outside CMS gave no events at all. */
function noticeFor(
  listing: Listing,
  announced: AnnouncedRow,
  isDoubtful: boolean,
  now: Date,
): PendingNotice | undefined {
  const before = eventIn(announced);
  const left = topicsLeft(before.topics, now.getTime());
  const [next] = left;
  const isRemoved = listing.isRemoved ?? false;
  if (!next) return undefined;
  const since = Math.min(Date.parse(announced.changed_at ?? now.toISOString()), now.getTime());
  const dueAt = new Date(since + noticeDelayMs(Date.parse(next.start) - since)).toISOString();

  if (announced.is_called_off)
    return isDoubtful && !isRemoved ? { change: 'backOn', dueAt: null } : undefined;
  const hasLostTopic = left.some(({ id }) => !listing.event.topics.some((topic) => topic.id === id));
  if (isRemoved || hasLostTopic)
    return { change: isRemoved ? 'removed' : 'topicRemoved', dueAt: isDoubtful ? null : dueAt };
  return isDoubtful && inviteHash(before) !== inviteHash(listing.event)
    ? { change: 'rescheduled', dueAt }
    : undefined;
}

/** The site's events, and those that it has lost but that someone registered for. The earliest first. */
export async function knownEventsIn(country: CountrySettings, services: Services): Promise<KnownEvent[]> {
  const { db, now, workspace } = services;
  const listings = await listingsIn(country, services);
  const attendees = db
    .selectFrom('attendees')
    .select('id')
    .where('attendees.country', '=', country.code)
    .where('attendees.event_id', '=', sql.ref<number>('announced_events.event_id'));
  const rows = await db
    .selectFrom('announced_events')
    .selectAll()
    .select((row) => row.exists(attendees).as('hasAttendees'))
    .where('country', '=', country.code)
    .orderBy('event_id')
    .execute();
  const isDoubtful =
    isRolledBack(workspace.paths.releases(country.code)) || (Boolean(country.api.cms) && !listings.length);

  for (const row of rows) {
    if (!row.hasAttendees || listings.some(({ event }) => event.id === row.event_id)) continue;
    const event = eventIn(row);
    // A newer event may have taken its slug, by which staff open it.
    if (listings.some((other) => other.event.slug === event.slug)) event.slug += `-${event.id}`;
    listings.push({ country, event, letterhead: await letterheadOf(services, country), isRemoved: true });
  }
  return listings
    .map((listing) => {
      const announced = rows.find(({ event_id }) => event_id === listing.event.id);
      const notice = announced?.hasAttendees ? noticeFor(listing, announced, isDoubtful, now()) : undefined;
      return { ...listing, announced, notice };
    })
    .sort((a, b) => a.event.topics[0].start.localeCompare(b.event.topics[0].start));
}

/** For staff: the event that the route's `slug` names, even if it was removed. */
export async function knownEventOf(context: Context<ServerEnv>, services: Services): Promise<KnownEvent> {
  const known = await knownEventsIn(context.var.country, services);
  return found(known.find(({ event }) => event.slug === context.req.param('slug')));
}

/** Brings the record up to date, unless a notice has yet to fall due. Tells whether it is up to date. */
export async function review({ db, now }: Services, known: KnownEvent): Promise<boolean> {
  const { announced, notice } = known;
  const instant = now().toISOString();
  if (!announced) await announceFirst(db, known);
  else if (notice && (notice.dueAt === null || notice.dueAt > instant)) {
    // The wait starts once the change is no longer in doubt, and again if the clock is set back.
    const changed_at =
      notice.dueAt &&
      (announced.changed_at && announced.changed_at < instant ? announced.changed_at : instant);
    if (changed_at !== announced.changed_at) await changeRecord(db, known, { changed_at });
    return false;
  } else {
    const { event, is_called_off } = rowOf(known);
    if (announced.changed_at || announced.event !== event || announced.is_called_off !== is_called_off)
      await announce(db, known);
  }
  return true;
}
