/** Publishing a country's site, from the back office or from an outside CMS. */
import * as v from 'valibot';
import { COUNTRY_CODES, type CountryCode, type Locale } from '#src/domain/countries.ts';
import type { Currency } from '#src/domain/money.ts';
import type { VersionPath } from '#src/domain/versions.ts';
import { ADMIN_BASE, type Paged } from './back-office.ts';
import { call, data, json } from './call.ts';
import { paging } from './query.ts';

export type PublishStatus = 'queued' | 'running' | 'published' | 'failed';

/** In order. `deploy` is reached only by a country with a deploy command. */
export const PUBLISH_STAGES = ['snapshot', 'build', 'check', 'release', 'deploy'] as const;
export type PublishStage = (typeof PUBLISH_STAGES)[number];

export type PublishProblemCode =
  | 'content'
  /** A mistake or a clash in one field of one entry. */
  | 'entry'
  /** The server cannot write countries/. */
  | 'unwritable'
  | 'brokenLink'
  /** Publishing again with `allowShrink` overrides this one. */
  | 'shrunk'
  | 'build'
  | 'timeLimit'
  | 'interrupted'
  /** A rollback came before it finished. */
  | 'cancelled'
  | 'deploy'
  /** Not a failure: something was left out or kept as it was, such as an unreachable blog. */
  | 'payments'
  | 'warning';

export interface EntryRef {
  collection: string;
  key: string;
}

export interface PublishProblem {
  code: PublishProblemCode;
  /** A whole sentence for an editor. */
  message: Record<Locale, string>;
  /** Lines to show as they are: files and fields to mend, or a program's last output. */
  details: string[];
  /** Where to mend it. The way to the field starts with a country. */
  entry?: EntryRef & { field: VersionPath };
}

export interface Publish {
  id: string;
  country: CountryCode;
  kind: 'publish' | 'rollback';
  status: PublishStatus;
  /** The stage under way, or the one at which it ended. Null while queued. */
  stage: PublishStage | null;
  /** A staff member's e-mail address, or `ADMIN_TOKEN`, `webhook`, `command` or `start`. */
  requestedBy: string;
  /** ISO 8601, in UTC. */
  requestedAt: string;
  startedAt: string | null;
  finishedAt: string | null;
  /** The release that it made live. */
  release: string | null;
  /** A `published` one can have some too: warnings, or a deploy command that failed. */
  problems: PublishProblem[];
}

export interface KeptRelease {
  id: string;
  isLive: boolean;
  /** When it was last published. ISO 8601, in UTC. */
  createdAt: string;
}

/** A value for staff to read. An amount is in minor units, and a choice is one of a field's fixed values. */
export type Shown =
  | string
  | boolean
  | { amount: number }
  | { moment: string }
  | { choice: string; names?: Record<Locale, string | undefined> }
  | { isFile: true }
  /** A text whose words are the same, and whose formatting or pictures are not. */
  | { isMarkup: true };

export interface Difference {
  /** The way to it: fields by their keys, and items of a list by their titles. */
  field: (string | { item: string })[];
  /** The same, as staff call it. */
  label: Record<Locale, string>;
  /** None for an empty field, and several for a list. */
  from: Shown[];
  to: Shown[];
  /** What was done to a block as a whole, in place of those two. */
  said?: Record<Locale, string> | undefined;
}

export interface ItemChange {
  change: 'added' | 'changed' | 'removed';
  /** Empty in a part that is one thing, such as the settings. */
  name: string;
  /** Only of one that changed. */
  differences: Difference[];
}

/** What a visitor pays on the course's page, in minor units. */
export interface PriceChange {
  name: string;
  from: number;
  to: number;
}

/** What would change on the live site. With no release, all of it is `added`. */
export interface Changes {
  /** A course whose price alone changed is only under `prices`. */
  courses: ItemChange[];
  prices: PriceChange[];
  posts: ItemChange[];
  /** The other parts that changed: `sales`, `events`, `copy`, `settings`, `order` and so on. */
  others: Partial<Record<string, ItemChange[]>>;
  hasOtherChanges: boolean;
  /** One of the two releases is too old to have recorded its settings. */
  hasUnknownSettings: boolean;
}

/** Content and settings as they are now, against the live release. */
export interface PendingChanges extends Changes {
  currency: Currency;
  /** What would stop a publish. When the content cannot be read, the lists above are empty. */
  problems: PublishProblem[];
}

export const publishingCalls = {
  /** Pulls the content afresh, which takes seconds. */
  changes: call(ADMIN_BASE, 'GET /publishing/changes', 'editor', { reply: data<PendingChanges>() }),
  list: call(ADMIN_BASE, 'GET /publishing/publishes', 'editor', {
    query: paging,
    reply: json<Paged<Publish>>(),
  }),
  get: call(ADMIN_BASE, 'GET /publishing/publishes/:id', 'editor', { reply: data<Publish>() }),
  /** May answer with one that was already waiting. `allowShrink` lets more than half of the courses go. */
  publish: call(ADMIN_BASE, 'POST /publishing/publishes', 'editor', {
    body: v.object({ allowShrink: v.optional(v.boolean(), false) }),
    reply: data<Publish>(202),
  }),
  releases: call(ADMIN_BASE, 'GET /publishing/releases', 'editor', { reply: data<KeptRelease[]>() }),
  /** What restoring it would change. */
  releaseChanges: call(ADMIN_BASE, 'GET /publishing/releases/:id/changes', 'editor', {
    reply: data<Changes>(),
  }),
  /** Without `release`, to the one before the live one. It is live by the reply, though its deploy may follow. */
  rollback: call(ADMIN_BASE, 'POST /publishing/rollback', 'editor', {
    body: v.object({ release: v.optional(v.string()) }),
    reply: data<Publish>(),
  }),
};

const country = v.pipe(v.string(), v.trim(), v.toLowerCase(), v.picklist(COUNTRY_CODES));

/** A CMS's webhook. It cannot override a check. */
export const rebuildCalls = {
  start: call('/api', 'POST /rebuild', 'cms', {
    body: v.object({ country }, 'required'),
    reply: data<{ id: string }>(202),
  }),
  status: call('/api', 'GET /rebuild/:id', 'cms', { reply: data<{ status: PublishStatus }>() }),
};
