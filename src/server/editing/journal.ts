/**
 * The written batches, in the order of their numbers, are a journal of what was published. A batch is
 * committed first, and then each server brings its own countries/ up to it.
 */
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { setImmediate } from 'node:timers/promises';
import writeFileAtomic from 'write-file-atomic';
import { readVersions } from '#src/content/editing/read-versions.ts';
import { bringUploads } from '#src/content/editing/uploads.ts';
import type { WorkingCopy } from '#src/content/editing/working-copy.ts';
import { removeEntry, writeVersions } from '#src/content/editing/write-versions.ts';
import { refuseUnwritable, Unwritable } from '#src/content/files/writable.ts';
import { Problem } from '#src/content/problems.ts';
import { replay, type Change } from '#src/domain/replay.ts';
import type { Versions } from '#src/domain/versions.ts';
import { isBundledSample, type Paths } from '#src/settings/paths.ts';
import type { Database } from '../db/tables.ts';
import type { Services } from '../services.ts';
import { changeDraft, collectionsFor, workingCopyOf, type EntryName } from './drafts.ts';
import { withFilesLocked } from './file-lock.ts';
import type { BatchEntryRow } from './tables.ts';

export type JournalParts = Pick<Services, 'workspace' | 'db' | 'now' | 'log'>;

/** The author of a draft that keeps what someone wrote in the files. */
const HAND_EDITOR = 'files';
const MARKER_NOTE = '# The last publish from the back office that these files hold. Commit it with them.';

const markerFile = (paths: Paths): string => join(paths.countries, 'published.txt');

/** A batch's id, since another database may have given its number to something else. */
function markedIn(paths: Paths): string {
  const text = existsSync(markerFile(paths)) ? readFileSync(markerFile(paths), 'utf8') : '';
  return /^\d+ ([\w-]+)/m.exec(text)?.[1] ?? '';
}

export async function lastBatch(db: Database): Promise<{ id: string; number: number }> {
  const written = db.selectFrom('batches').select(['id', 'number']).where('number', '>', 0);
  const last = await written.orderBy('number', 'desc').limit(1).executeTakeFirst();
  return { id: last?.id ?? '', number: last?.number ?? 0 };
}

export function changeOf(row: Pick<BatchEntryRow, 'old_versions' | 'new_versions'>): Change {
  return {
    before: JSON.parse(row.old_versions) as Versions | null,
    after: JSON.parse(row.new_versions) as Versions | null,
  };
}

/** Undefined for a collection that this version of Vereda does not have. */
export function storedName({ collection, key }: { collection: string; key: string }): EntryName | undefined {
  const declared = collectionsFor('administrator').find(({ name }) => name === collection);
  return declared && { collection: declared, key };
}

export function refuseUnwritableFolder(paths: Paths): void {
  if (isBundledSample(paths))
    throw new Unwritable('This is the sample that came with Vereda. Run "vereda init" for a copy to edit.');
  refuseUnwritable(paths.countries, markerFile(paths));
}

/** Changes the working copy. What was written by hand, and is now replaced, goes into the entry's draft. */
async function lay(
  parts: JournalParts,
  copy: WorkingCopy,
  name: EntryName,
  changes: Change[],
): Promise<void> {
  const { collection, key } = name;
  const inFiles = readVersions(copy, collection, key) ?? null;
  const { versions, clashes, losesHandEdit } = replay(inFiles, changes);
  if (versions) writeVersions(copy, collection, key, versions);
  else removeEntry(copy, collection, key);
  if (!clashes.length && !losesHandEdit) return;

  parts.log.warn({ collection: collection.name, key }, 'a published edit replaced one made in the files');
  await changeDraft(parts, copy, name, HAND_EDITOR, (entry) => {
    const draft = entry ?? { versions: inFiles ?? {}, clashes: [], isRemoval: false };
    // Each server finds the same ones in its own copy.
    const all = new Map([...draft.clashes, ...clashes].map((clash) => [JSON.stringify(clash), clash]));
    return { ...draft, clashes: [...all.values()] };
  });
}

async function writeMissing(parts: JournalParts, stillHeld: () => Promise<void>): Promise<void> {
  const { workspace, db } = parts;
  const [marked, last] = [markedIn(workspace.paths), await lastBatch(db)];
  if (marked === last.id) return;
  const reached = await db.selectFrom('batches').select('number').where('id', '=', marked).executeTakeFirst();
  const rows = await db
    .selectFrom('batch_entries')
    .innerJoin('batches', 'id', 'batch_id')
    .select(['collection', 'key', 'old_versions', 'new_versions'])
    .where('number', '>', reached?.number ?? 0)
    .where('number', '<=', last.number)
    .orderBy('number')
    .orderBy('position')
    .execute();

  const copy = workingCopyOf(workspace);
  for (const own of Map.groupBy(rows, ({ collection, key }) => `${collection}/${key}`).values()) {
    const name = own[0] && storedName(own[0]);
    if (name) await lay(parts, copy, name, own.map(changeOf));
    await stillHeld();
    copy.save();
    // Visitors are served between one entry and the next.
    await setImmediate();
  }
  await stillHeld();
  writeFileAtomic.sync(markerFile(workspace.paths), `${MARKER_NOTE}\n${last.number} ${last.id}\n`);
}

/** Makes this server's countries/ hold all that was published, and gives the number that it has reached. */
export async function catchUp(parts: JournalParts): Promise<number> {
  const { paths } = parts.workspace;
  const { id, number } = await lastBatch(parts.db);
  if (!isBundledSample(paths)) bringUploads(paths);
  if (number && markedIn(paths) !== id) {
    refuseUnwritableFolder(paths);
    await withFilesLocked(parts.db, (stillHeld) => writeMissing(parts, stillHeld));
  }
  return number;
}

/** Files that cannot be brought up are still read: the drafts laid over them lose nothing, and no publish passes. */
export async function catchUpToRead(parts: JournalParts): Promise<void> {
  await catchUp(parts).catch((err: unknown) => {
    if (!(err instanceof Problem)) throw err;
    parts.log.warn({ err }, 'countries/ is behind what was published');
  });
}
