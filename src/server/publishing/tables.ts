import type { Publish, PublishStage, PublishStatus } from '#src/contracts/publishing.ts';
import type { CountryCode } from '#src/domain/countries.ts';

export interface PublishRow {
  id: string;
  country: CountryCode;
  /** Its place in the country's queue and history. Servers' clocks may disagree; this cannot. */
  turn: number;
  kind: Publish['kind'];
  status: PublishStatus;
  stage: PublishStage | null;
  allow_shrink: 0 | 1;
  /** Builds what content-cache holds, as a start does, which has just pulled it or tried to. */
  keep_snapshot: 0 | 1;
  /** The last batch of drafts that its snapshot holds. */
  batch_number: number;
  attempts: number;
  /** Set as the release goes live. */
  release_id: string | null;
  findings: string;
  requested_by: string;
  requested_at: string;
  started_at: string | null;
  finished_at: string | null;
}

/** A country's row is the lock on its queue and on its live release. */
export interface QueueRow {
  country: CountryCode;
  turn: number;
  holder: string | null;
  held_until: string;
}

declare module '../db/tables.ts' {
  interface Tables {
    publishes: PublishRow;
    publish_lanes: QueueRow;
    publish_keys: { key: string; request: string; publish_id: string };
  }
}
