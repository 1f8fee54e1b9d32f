/** Which drafts cannot be published without which others. */
import { filesUsedBy } from '#src/content/editing/file-uses.ts';
import type { Kind } from '#src/content/fields/field.ts';
import type { EntryRef } from '#src/contracts/publishing.ts';
import { isGroup, type Typed, type Versions } from '#src/domain/versions.ts';
import { storedName } from '../../editing/journal.ts';
import { notesOn } from '../../editing/library.ts';
import type { DraftRow } from '../../editing/tables.ts';
import { idOf } from './reader.ts';

function referencesIn(typed: Typed | undefined, { shape }: Kind): EntryRef[] {
  if (shape.type === 'reference')
    return typeof typed === 'string' ? [{ collection: shape.collection, key: typed }] : [];
  if (shape.type === 'list') return [typed ?? []].flat().flatMap((item) => referencesIn(item, shape.item));
  if (!isGroup(typed)) return [];
  if (shape.type === 'group')
    return Object.entries(shape.fields).flatMap(([own, field]) =>
      referencesIn(typed[field.inFile ?? own], field),
    );
  if (shape.type !== 'byReference') return [];
  return Object.entries(typed).flatMap(([key, item]) => [
    { collection: shape.collection, key },
    ...referencesIn(item, shape.item),
  ]);
}

function referredBy(row: DraftRow, state: 'base' | 'versions'): string[] {
  const [name, versions] = [storedName(row), JSON.parse(row[state]) as Versions | null];
  const references = Object.values(versions ?? {}).flatMap((version) =>
    name ? referencesIn(version, name.collection.entry) : [],
  );
  return [...new Set(references.map(idOf))];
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
  let referrers: { row: DraftRow; ids: string[] }[] | undefined;
  function needsOf(row: DraftRow): DraftRow[] {
    const draftsOf = (ids: string[]): DraftRow[] => ids.flatMap((id) => all.get(id) ?? []);
    const isNew = ({ base, is_removal }: DraftRow): boolean => base === 'null' && !is_removal;
    if (!row.is_removal)
      return [...draftsOf(referredBy(row, 'versions')).filter(isNew), ...draftsOf(notesOf(row))];
    // A deletion needs the entries that it was taken out of.
    referrers ??= [...all.values()].map((other) => ({ row: other, ids: referredBy(other, 'base') }));
    return referrers.filter(({ ids }) => ids.includes(idOf(row))).map((other) => other.row);
  }

  const going = new Map<DraftRow, DraftRow | undefined>(chosen.map((row) => [row, undefined]));
  for (const row of going.size < all.size ? going.keys() : []) {
    for (const needed of needsOf(row)) if (!going.has(needed)) going.set(needed, row);
  }
  return going;
}
