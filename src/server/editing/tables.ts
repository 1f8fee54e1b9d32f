import type { CountryCode } from '#src/domain/countries.ts';

export interface DraftRow {
  collection: string;
  key: string;
  /** JSON: what the files held when it was last saved, or null if they had no such entry. */
  base: string;
  versions: string;
  clashes: string;
  is_removal: 0 | 1;
  /** New at each save, so that of two saves at once, one starts over. */
  revision: string;
  saved_by: string;
  saved_at: string;
}

/** Drafts that are published together. */
export interface BatchRow {
  id: string;
  status: 'checking' | 'scheduled' | 'written' | 'failed' | 'cancelled';
  /** Its place in the journal, once it is written. */
  number: number | null;
  /** JSON: the countries to release it in, and those whose sites it changes. */
  chosen: string;
  affected: string;
  allow_shrink: 0 | 1;
  due_at: string | null;
  clock: CountryCode | null;
  findings: string;
  is_dismissed: 0 | 1;
  requested_by: string;
  requested_at: string;
  written_at: string | null;
}

export interface BatchEntryRow extends Pick<DraftRow, 'collection' | 'key' | 'revision' | 'saved_by'> {
  batch_id: string;
  position: number;
  /** JSON, and null for no entry: as they were seen, and once the batch is written, as the files changed. */
  old_versions: string;
  new_versions: string;
}

declare module '../db/tables.ts' {
  interface Tables {
    drafts: DraftRow;
    batches: BatchRow;
    batch_entries: BatchEntryRow;
    file_locks: { folder: string; holder: string; held_until: string };
  }
}
