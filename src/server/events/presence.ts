/**
 * Who is watching. Open streams are noted in memory, and a job adds their times to those that each attendee
 * has stored. It stores the union, so no second tab, second server or repeated write counts a moment twice.
 */
import type { ServerResponse } from 'node:http';
import { setTimeout as pause } from 'node:timers/promises';
import { sql } from 'kysely';
import { liveSpans } from '#src/domain/event-status.ts';
import { secondsIn, unionOf, within, type Span } from '#src/domain/spans.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Database } from '../db/tables.ts';
import type { Services } from '../services.ts';
import { keyOf, listingsIn, type Listing, type LockedEvent } from './listing.ts';
import { withEventLocked } from './places.ts';

export const PRESENCE_JOB_MS = 10_000;
/** How often the time of someone who stays is written, and so the most that a killed server loses. */
const REWRITE_MS = 60_000;
/** Longer than a page takes to reconnect. */
const SHORT_BREAK_MS = 30_000;
/** A batch takes a few milliseconds, and the pause after it leaves most of the time to the chat. */
const BATCH_SIZE = 100;
const PAUSE_MS = 20;

interface Visit {
  attendeeId: string;
  from: number;
  /** Unset while its stream is open. */
  until?: number;
  writtenAt?: number;
}

interface Visited {
  country: CountrySettings;
  eventId: number;
  visits: Set<Visit>;
}

/** When time counts, and when an offer was on the screen. */
interface Windows {
  live: Span[];
  offers: Span[];
}

async function windowsOf(db: Database, listing: Listing): Promise<Windows> {
  const { topics, venue } = listing.event;
  const offers = await db
    .selectFrom('event_offers')
    .select(['shown_at', 'ended_at'])
    .where((row) => row.and(keyOf(listing)))
    .execute();
  return {
    // Opening the page of an in-person event is not coming to it.
    live: liveSpans(topics.filter(({ stream }) => !venue || stream)),
    offers: offers.map((row) => [
      Date.parse(row.shown_at),
      row.ended_at ? Date.parse(row.ended_at) : Infinity,
    ]),
  };
}

function earliest(known: string | null, spans: Span[]): string | null {
  const first = Math.min(known ? Date.parse(known) : Infinity, ...spans.map(([from]) => from));
  return first < Infinity ? new Date(first).toISOString() : null;
}

async function addSpans(event: LockedEvent, spans: Map<string, Span[]>, windows: Windows): Promise<void> {
  const rows = await event.db
    .selectFrom('attendees')
    .select(['id', 'country', 'event_id', 'status', 'presence', 'came_at', 'saw_offer_at'])
    // Told the event too, SQLite would read all of its attendees.
    .where('id', 'in', [...spans.keys()])
    .execute();
  const { country, event_id } = keyOf(event);
  const changes = rows
    .filter((row) => row.country === country && row.event_id === event_id && row.status !== 'cancelled')
    .flatMap(({ id, presence, came_at, saw_offer_at }) => {
      const added = spans.get(id) ?? [];
      const before = JSON.parse(presence ?? '[]') as Span[];
      const present = unionOf([...before, ...within(added, windows.live)], SHORT_BREAK_MS);
      const came = earliest(came_at, present);
      // The pitch often comes once a talk has run over, so for whoever came it counts then too.
      const saw = came && earliest(saw_offer_at, within(added, windows.offers));
      const after = JSON.stringify(present);
      const isNews = after !== presence || came !== came_at || saw !== saw_offer_at;
      return isNews ? [sql`(${sql.join([id, after, secondsIn(present), came, saw])})`] : [];
    });
  if (!changes.length) return;
  await sql`
    with seen (id, presence, seconds, came, saw) as (values ${sql.join(changes)})
    update attendees set presence = seen.presence, seconds_present = cast(seen.seconds as integer),
      came_at = seen.came, saw_offer_at = seen.saw
    from seen where attendees.id = seen.id`.execute(event.db);
}

export class Presence {
  readonly #services: () => Services;
  readonly #events = new Map<string, Visited>();

  constructor(services: () => Services) {
    this.#services = services;
  }

  /** Present while the stream is open, or for this moment alone. The id is checked as it is written. */
  note({ country, event }: Listing, attendeeId: string, stream?: ServerResponse): void {
    const key = `${country.code}:${event.id}`;
    const visited = this.#events.get(key) ?? { country, eventId: event.id, visits: new Set() };
    const visit: Visit = { attendeeId, from: this.#now() };
    this.#events.set(key, visited);
    visited.visits.add(visit);
    if (stream) stream.once('close', () => (visit.until = this.#now()));
    else visit.until = visit.from;
  }

  /** A visit is forgotten only once its end is stored, so the next run makes up for a failure. */
  async write({ isLast = false } = {}): Promise<void> {
    for (const [key, { country, eventId, visits }] of this.#events) {
      // Read anew, since the host may have made the event longer.
      const listings = await listingsIn(country, this.#services());
      const listing = listings.find(({ event }) => event.id === eventId);
      if (listing) await this.#writeVisits(listing, visits, isLast);
      else for (const visit of visits) if (visit.until !== undefined) visits.delete(visit);
      if (!visits.size) this.#events.delete(key);
    }
  }

  async stop(): Promise<void> {
    await this.write({ isLast: true }).catch((err: unknown) =>
      this.#services().log.warn({ err }, 'the last minute of attendance is lost'),
    );
  }

  async #writeVisits(listing: Listing, visits: Set<Visit>, isLast: boolean): Promise<void> {
    const { db, now } = this.#services();
    // Before the offers are read, so that one which ends meanwhile is not taken to be still showing.
    const time = this.#now();
    const windows = await windowsOf(db, listing);
    const counted = [...windows.live, ...windows.offers];
    const lastOffer = Math.max(...windows.offers.map(([from]) => from));

    const due: [Visit, Span][] = [];
    for (const visit of visits) {
      const { from, until, writtenAt = -Infinity } = visit;
      const isDue = isLast || until !== undefined || writtenAt <= Math.max(time - REWRITE_MS, lastOffer);
      if (!isDue) continue;
      const span: Span = [from, until ?? Math.max(from, time)];
      if (within([span], counted).length) due.push([visit, span]);
      else if (until !== undefined) visits.delete(visit);
    }

    while (due.length) {
      const batch = due.splice(0, BATCH_SIZE);
      const spans = new Map<string, Span[]>();
      for (const [{ attendeeId }, span] of batch)
        spans.set(attendeeId, [...(spans.get(attendeeId) ?? []), span]);
      await withEventLocked(db, listing, now(), (locked) => addSpans(locked, spans, windows));
      for (const [visit, [, until]] of batch) {
        visit.writtenAt = time;
        if (visit.until === until) visits.delete(visit);
      }
      if (due.length && !isLast) await pause(PAUSE_MS);
    }
  }

  #now(): number {
    return this.#services().now().getTime();
  }
}
