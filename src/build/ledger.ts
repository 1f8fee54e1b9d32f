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

/** A stretch of a data file, such as fifty cards of an index. */
export interface Piece {
  markup: string;
  /** The digest of each part of the site that it read. */
  reads: Map<string, string>;
  assets: string[];
}

/** By the digest of each one's inputs. */
export type Pieces = Map<string, Piece>;
