/** Publishing drafts. A batch is the drafts that go together, as they were when someone chose them. */
import * as v from 'valibot';
import { COUNTRY_CODES, type CountryCode } from '#src/domain/countries.ts';
import { ADMIN_BASE, type Paged } from './back-office.ts';
import { call, data, json, NO_CONTENT } from './call.ts';
import { line } from './fields.ts';
import type { EntryRef, ItemChange, Publish, PublishProblem } from './publishing.ts';
import { paging } from './query.ts';

const MAX_DRAFTS = 10_000;
const MAX_LIST_BYTES = 4 * 1024 * 1024;
/** A review has the differences of this many drafts. Those of another come with a review of it alone. */
export const COMPARED_AT_FIRST = 20;

export interface NamedEntry extends EntryRef {
  name: string;
  /** What staff call one entry of its collection. */
  kind: string;
}

export interface EntryChange extends NamedEntry, Pick<ItemChange, 'change'> {
  /** Those whose sites it changes. */
  countries: CountryCode[];
  /** A staff member's e-mail address, `ADMIN_TOKEN`, or `files` for what someone wrote in them. */
  savedBy: string;
}

export interface ReviewedDraft extends EntryChange {
  savedAt: string;
  /** Sent back to publish it, which is refused if it has changed since. */
  seen: string;
  differences?: ItemChange['differences'] | undefined;
  /** Its mistakes and clashes, which keep it from being published. */
  problems: PublishProblem[];
  /** The name of the chosen draft that needs this one, if it was not chosen itself. */
  neededBy?: string | undefined;
  /** Whether an earlier state of it, or this one, waits for a set time. */
  isScheduled: boolean;
}

export interface Review {
  drafts: ReviewedDraft[];
  /** The countries whose sites lack something that was published for others, or were rolled back. */
  waiting: CountryCode[];
  /** What keeps any draft from being published. */
  problems: PublishProblem[];
}

export interface Batch {
  id: string;
  status: 'checking' | 'scheduled' | 'publishing' | 'published' | 'failed' | 'cancelled';
  /** The first few. */
  entries: NamedEntry[];
  total: number;
  /** Until then no file has changed, and the drafts stay. */
  isWritten: boolean;
  /** The set time, in ISO 8601, and the country on whose clock it was typed. */
  schedule: { at: string; clock: CountryCode } | null;
  requestedBy: string;
  /** Why it was not written. */
  problems: PublishProblem[];
  /** Each chosen country, with the publish that releases it and the page that shows it. */
  sites: { country: CountryCode; publish: Publish | null; url: string }[];
}

export interface HistoryItem extends EntryChange, Pick<ItemChange, 'differences'> {
  id: string;
  /** Its batch's place in the history. */
  number: number;
  publishedBy: string;
  publishedAt: string;
}

const country = v.picklist(COUNTRY_CODES);
const entry = { collection: v.string(), key: v.string() };
/** With neither, the whole school. */
const ofEntry = { collection: line(100), key: line(200) };

export const batchCalls = {
  /** All drafts, or those of some entries or of a collection with those that they need. It changes nothing. */
  review: call(ADMIN_BASE, 'POST /publishing/review', 'editor', {
    body: v.object({
      entries: v.optional(v.pipe(v.array(v.object(entry)), v.maxLength(MAX_DRAFTS))),
      collection: v.optional(v.string()),
    }),
    reply: data<Review>(),
    maxBytes: MAX_LIST_BYTES,
    isAutomatic: true,
  }),
  publish: call(ADMIN_BASE, 'POST /publishing/batches', 'editor', {
    body: v.object({
      drafts: v.pipe(
        v.array(v.object({ ...entry, seen: v.string() })),
        v.minLength(1, 'required'),
        v.maxLength(MAX_DRAFTS),
      ),
      /** With none, only the files change. */
      countries: v.array(country),
      /** As `25/03/2027 19:00` on the clock of `clock`, by default the request's country. Without it, now. */
      at: v.optional(v.pipe(v.string(), v.trim(), v.minLength(1, 'required'), v.maxLength(60))),
      clock: v.optional(country),
      allowShrink: v.optional(v.boolean(), false),
    }),
    reply: data<Batch>(202),
    maxBytes: MAX_LIST_BYTES,
  }),
  /** Those that are scheduled, under way, or have failed and are not yet dealt with. */
  open: call(ADMIN_BASE, 'GET /publishing/batches', 'editor', { query: ofEntry, reply: data<Batch[]>() }),
  get: call(ADMIN_BASE, 'GET /publishing/batches/:id', 'editor', { reply: data<Batch>() }),
  /** Answers 409 once it is written. */
  cancel: call(ADMIN_BASE, 'POST /publishing/batches/:id/cancel', 'editor', { reply: NO_CONTENT }),
  dismiss: call(ADMIN_BASE, 'POST /publishing/batches/:id/dismiss', 'editor', { reply: NO_CONTENT }),

  history: call(ADMIN_BASE, 'GET /publishing/history', 'editor', {
    query: { ...paging, ...ofEntry },
    reply: json<Paged<HistoryItem>>(),
  }),
  /** Makes the entry's draft what it was before that batch, or after it. */
  restore: call(ADMIN_BASE, 'POST /publishing/history/:number/:collection/:key', 'editor', {
    body: v.object({ version: v.picklist(['before', 'after']) }),
    reply: NO_CONTENT,
  }),
};
