import type { PageContents } from './page-contents.ts';

/** The parts of the site that a page read while it rendered, and one digest of their values. */
export interface Dependencies {
  names: string[];
  key: string;
}

export interface PageRecord extends PageContents {
  dependencies: Dependencies;
  policy: string;
}

/** What each page of a build depends on and holds, by its path. */
export type Ledger = Record<string, PageRecord>;
