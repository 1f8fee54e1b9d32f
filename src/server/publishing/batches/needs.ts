/** Which drafts cannot be published without which others. */
import { filesUsedBy } from '#src/content/editing/file-uses.ts';
import { referencesIn, referenceTo } from '#src/content/editing/references.ts';
import { firstText } from '#src/domain/outline.ts';
import type { Versions } from '#src/domain/versions.ts';
import { storedName } from '../../editing/journal.ts';
import { notesOn } from '../../editing/library.ts';
import type { DraftRow } from '../../editing/tables.ts';
import { idOf } from './reader.ts';

function referredBy(row: DraftRow, state: 'base' | 'versions'): string[] {
  const [name, versions] = [storedName(row), JSON.parse(row[state]) as Versions | null];
  return name && versions ? referencesIn(name.collection, versions) : [];
}

/** The ways in which other entries may name it. */
function namesOf(row: DraftRow): string[] {
  const id = firstText(JSON.parse(row.versions) as Versions, 'id');
  return [referenceTo(row, row.key), referenceTo({ ...row, isById: true }, id)];
}

/** The entries that describe its pictures. */
function notesOf(row: DraftRow): string[] {
  const name = storedName(row);
  const files = name ? filesUsedBy(name.collection, JSON.parse(row.versions) as Versions) : [];
  return files.map(notesOn).map(({ collection, key }) => idOf({ collection: collection.name, key }));
}

/** The chosen drafts, then those that they need, each with the first draft that needs it. */
export function withNeeded(
  chosen: DraftRow[],
  all: Map<string, DraftRow>,
): Map<DraftRow, DraftRow | undefined> {
  const going = new Map<DraftRow, DraftRow | undefined>(chosen.map((row) => [row, undefined]));
  if (going.size === all.size) return going;

  const added = [...all.values()].filter(({ base, is_removal }) => base === 'null' && !is_removal);
  const addedAs = new Map(added.flatMap((row) => namesOf(row).map((name) => [name, row])));
  let referrers: { row: DraftRow; names: string[] }[] | undefined;
  function needsOf(row: DraftRow): DraftRow[] {
    if (!row.is_removal) {
      const referred = referredBy(row, 'versions').flatMap((name) => addedAs.get(name) ?? []);
      return [...referred, ...notesOf(row).flatMap((id) => all.get(id) ?? [])];
    }
    // A deletion needs the entries that it was taken out of.
    const own = namesOf(row);
    referrers ??= [...all.values()].map((other) => ({ row: other, names: referredBy(other, 'base') }));
    return referrers
      .filter(({ names }) => own.some((name) => names.includes(name)))
      .map((other) => other.row);
  }

  for (const row of going.keys()) {
    for (const needed of needsOf(row)) if (!going.has(needed)) going.set(needed, row);
  }
  return going;
}
