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

declare module '../db/tables.ts' {
  interface Tables {
    drafts: DraftRow;
  }
}
