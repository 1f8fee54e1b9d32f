/** The back office's publishing calls. Each takes `?country=`, and answers `{ data }`. */
import * as v from 'valibot';
import type { CountryCode, Locale } from '#src/domain/countries.ts';
import type { Currency } from '#src/domain/money.ts';

/** Under /api/admin. */
const BASE = '/publishing';

export const PUBLISHING_PATHS = {
  /** GET: `PendingChanges`. It pulls the content afresh, which takes seconds. */
  changes: `${BASE}/changes`,
  /**
   * GET: `Publish[]`, newest first, with `limit`, `offset` and `meta.total`.
   * POST `publishRequest`: 202 and the `Publish`, which may be one that was already waiting.
   * GET `/{id}`: one `Publish`; ask again until it is `published` or `failed`.
   */
  publishes: `${BASE}/publishes`,
  /** GET: `KeptRelease[]`, the last published first. */
  releases: `${BASE}/releases`,
  /** POST `rollbackRequest`: the `Publish`, already live though its deploy may follow; 404 with no such release. */
  rollback: `${BASE}/rollback`,
} as const;

export const publishRequest = v.object({
  /** Goes ahead although more than half of the live courses would go. */
  allowShrink: v.optional(v.boolean(), false),
});

export const rollbackRequest = v.object({
  /** Without it, the release before the live one. */
  release: v.optional(v.string()),
});

export type PublishStatus = 'queued' | 'running' | 'published' | 'failed';

/** In order. `deploy` is reached only by a country with a deploy command. */
export const PUBLISH_STAGES = ['snapshot', 'build', 'check', 'release', 'deploy'] as const;
export type PublishStage = (typeof PUBLISH_STAGES)[number];

export type PublishProblemCode =
  | 'content'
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
  | 'warning';

export interface PublishProblem {
  code: PublishProblemCode;
  /** A whole sentence for an editor. */
  message: Record<Locale, string>;
  /** Lines to show as they are: files and fields to mend, or a program's last output. */
  details: string[];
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

export interface ItemChange {
  change: 'added' | 'changed' | 'removed';
  name: string;
}

/** What a visitor pays on the course's page, in minor units. */
export interface PriceChange {
  name: string;
  from: number;
  to: number;
}

/** The content as it is now, against the live release. With no release, all of it is `added`. */
export interface PendingChanges {
  /** A course whose price alone changed is only under `prices`. */
  courses: ItemChange[];
  prices: PriceChange[];
  currency: Currency;
  posts: ItemChange[];
  /** Something else changed too: directions, page copy, sales or events, for instance. */
  hasOtherChanges: boolean;
  /** What would stop a publish. When the content cannot be read, the lists above are empty. */
  problems: PublishProblem[];
}
