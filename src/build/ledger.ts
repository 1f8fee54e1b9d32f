import { appendFileSync, existsSync, readFileSync } from 'node:fs';
import { readJsonFile, type BuildFiles } from './files.ts';
import type { PageContents } from './page-contents.ts';

/** The parts of the site that a page read while it rendered, and one digest of their values. */
export interface Dependencies {
  names: string[];
  key: string;
}

export interface Rendering {
  dependencies: Dependencies;
  policy: string;
}

/** By each page's path. */
export type Ledger = Record<string, Rendering & PageContents>;

/** A page with no rendering is to be taken from the last build. */
export type JournalEntry = [path: string, rendering?: Rendering];

export function readLedger({ ledger }: BuildFiles): Ledger {
  return existsSync(ledger) ? readJsonFile(ledger) : {};
}

export function addToJournal({ journal }: BuildFiles, entries: JournalEntry[]): void {
  appendFileSync(journal, entries.map((entry) => `${JSON.stringify(entry)}\n`).join(''));
}

export function readJournal({ journal }: BuildFiles): JournalEntry[] {
  const lines = readFileSync(journal, 'utf8').split('\n').filter(Boolean);
  return lines.map((line) => JSON.parse(line) as JournalEntry);
}
