/** An entry has one draft, which all editors share. Each save joins what others and the files have changed. */
import { randomUUID } from 'node:crypto';
import type { Collection } from '#src/content/collection.ts';
import { COLLECTIONS } from '#src/content/collections/index.ts';
import { settings } from '#src/content/collections/settings.ts';
import { readVersions } from '#src/content/editing/read-versions.ts';
import { WorkingCopy } from '#src/content/editing/working-copy.ts';
import type { Role } from '#src/contracts/back-office.ts';
import type { Change } from '#src/domain/replay.ts';
import { followClashes, isSame, merge, type Clash, type Versions } from '#src/domain/versions.ts';
import { withOrigin } from '#src/settings/countries.ts';
import type { Workspace } from '#src/settings/workspace.ts';
import { paymentMistakes } from '../billing/providers/choose.ts';
import type { Database } from '../db/tables.ts';
import type { Services } from '../services.ts';
import type { DraftRow } from './tables.ts';

export interface EntryName {
  collection: Collection;
  key: string;
}

export interface Draft {
  versions: Versions;
  clashes: Clash[];
  isRemoval: boolean;
}

export interface Opened extends Draft {
  published: Versions | null;
  row: DraftRow | undefined;
}

/** All that someone may open. Any list of entries, drafts or history shows them only these. */
export function collectionsFor(role: Role): Collection[] {
  return [...COLLECTIONS, settings].filter((collection) => !collection.role || collection.role === role);
}

export function workingCopyOf(workspace: Workspace): WorkingCopy {
  const copy = new WorkingCopy(workspace.paths, Object.values(workspace.countries));
  copy.hostMistakes = (next) => paymentMistakes(workspace, withOrigin(next, workspace.environment.PORT));
  return copy;
}

/** An entry as the files have it now, with its draft laid over. Undefined if there is neither. */
export function opened(
  copy: WorkingCopy,
  { collection, key }: EntryName,
  row?: DraftRow,
): Opened | undefined {
  const published = readVersions(copy, collection, key) ?? null;
  if (row) return laidOver(published, row);
  return published ? { versions: published, clashes: [], isRemoval: false, published, row } : undefined;
}

function laidOver(published: Versions | null, row: DraftRow): Opened {
  const [base, own] = [JSON.parse(row.base) as Versions | null, JSON.parse(row.versions) as Versions];
  // If its files were deleted meanwhile, the draft stands whole, as a new entry.
  const { versions, clashes } = published
    ? merge(base ?? {}, own, published)
    : { versions: own, clashes: [] };
  const earlier = followClashes(JSON.parse(row.clashes) as Clash[], own, versions);
  // No form could settle a clash in a country that has gone since.
  const open = [...earlier, ...clashes].filter(
    ({ path: [code] }) => !published || !code || code in published,
  );
  return { versions, clashes: open, isRemoval: !!row.is_removal, published, row };
}

export function findDraft(db: Database, { collection, key }: EntryName): Promise<DraftRow | undefined> {
  const drafts = db.selectFrom('drafts').selectAll();
  return drafts.where('collection', '=', collection.name).where('key', '=', key).executeTakeFirst();
}

export async function dropDraft(db: Database, { collection, key }: EntryName): Promise<void> {
  await db.deleteFrom('drafts').where('collection', '=', collection.name).where('key', '=', key).execute();
}

/** The first draft of a new entry. False if another has just taken the key. */
export function addDraft(
  { db, now }: Pick<Services, 'db' | 'now'>,
  { collection, key }: EntryName,
  actor: string,
  versions: Versions,
  revision: string,
): Promise<boolean> {
  const held = { base: 'null', versions: JSON.stringify(versions), clashes: '[]', is_removal: 0 } as const;
  const saved = { revision, saved_by: actor, saved_at: now().toISOString() };
  return replace(db, undefined, { collection: collection.name, key, ...held, ...saved });
}

/** Stores `next` in place of `last`, or says that someone else's save came between. */
async function replace(
  db: Database,
  last: DraftRow | undefined,
  next: DraftRow | undefined,
): Promise<boolean> {
  if (!last) {
    const insert =
      next &&
      db
        .insertInto('drafts')
        .values(next)
        .onConflict((conflict) => conflict.doNothing());
    return !insert || Boolean(await insert.returning('key').executeTakeFirst());
  }
  const { collection, key, revision } = last;
  const unchanged = { collection, key, revision };
  const change = next
    ? db
        .updateTable('drafts')
        .set(next)
        .where((row) => row.and(unchanged))
        .returning('key')
    : db
        .deleteFrom('drafts')
        .where((row) => row.and(unchanged))
        .returning('key');
  return Boolean(await change.executeTakeFirst());
}

/**
 * The one way to change a draft. `change` gets the entry as it stands, and runs again if that changes
 * meanwhile. A draft that no longer differs from the files is dropped.
 */
export async function changeDraft(
  { db, now }: Pick<Services, 'db' | 'now'>,
  copy: WorkingCopy,
  name: EntryName,
  actor: string,
  change: (entry: Opened | undefined) => Draft,
): Promise<Opened> {
  for (;;) {
    const entry = opened(copy, name, await findDraft(db, name));
    const [{ versions, clashes, isRemoval }, published] = [change(entry), entry?.published ?? null];
    const isNeeded = !published || isRemoval || clashes.length > 0 || !isSame(versions, published);
    const next: DraftRow = {
      collection: name.collection.name,
      key: name.key,
      base: JSON.stringify(published),
      versions: JSON.stringify(versions),
      clashes: JSON.stringify(clashes),
      is_removal: isRemoval ? 1 : 0,
      revision: randomUUID(),
      saved_by: actor,
      saved_at: now().toISOString(),
    };
    const row = isNeeded ? next : undefined;
    if (await replace(db, entry?.row, row)) return { versions, clashes, isRemoval, published, row };
  }
}

/** Once a draft as it was `seen` is published, only what was typed since then stays in it. */
export async function keepUnpublished(
  db: Database,
  { collection, key, revision }: Pick<DraftRow, 'collection' | 'key' | 'revision'>,
  seen: Versions | null,
  { before, after }: Change,
): Promise<void> {
  function remainderOf(row: DraftRow): DraftRow | undefined {
    const { versions: typed, clashes, isRemoval } = laidOver(before, row);
    const versions = seen && after ? merge(seen, typed, after).versions : typed;
    const isSpent = after ? !isRemoval && !clashes.length && isSame(versions, after) : isRemoval;
    if (isSpent) return undefined;
    const rebased = { base: JSON.stringify(after), versions: JSON.stringify(versions) };
    return { ...row, ...rebased, clashes: JSON.stringify(clashes), revision: randomUUID() };
  }
  const draft = db
    .selectFrom('drafts')
    .selectAll()
    .where((row) => row.and({ collection, key }));
  for (;;) {
    const row = await draft.executeTakeFirst();
    if (!row || (await replace(db, row, row.revision === revision ? undefined : remainderOf(row)))) return;
  }
}
