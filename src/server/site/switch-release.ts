/** Each switch is one rename of the pointer, so it happens whole or not at all. */
import { readdir, rm } from 'node:fs/promises';
import { basename, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { keptReleaseIds, pointerFile, readableRecords, readPointer, type Pointer } from './release.ts';

const KEPT_RELEASES = 10;

function point(folder: string, pointer: Pointer): Promise<void> {
  return writeFileAtomic(pointerFile(folder), JSON.stringify(pointer));
}

export function makeLive(folder: string, id: string, now: Date): Promise<void> {
  const { live, kept } = readPointer(folder);
  // The one that was live comes next, and not one that it was rolled back from.
  const others = kept
    .filter((release) => release.id !== id)
    .sort((a, b) => Number(b.id === live) - Number(a.id === live));
  return point(folder, {
    live: id,
    kept: [{ id, publishedAt: now.toISOString() }, ...others].slice(0, KEPT_RELEASES),
  });
}

/** Makes a kept release live, by default the one before the live one. Gives its id, if there is one. */
export async function returnTo(folder: string, wanted?: string): Promise<string | undefined> {
  const { live, kept } = readPointer(folder);
  const ids = kept.map(({ id }) => id);
  const id = wanted ? ids.find((other) => other === wanted) : ids[ids.indexOf(live ?? '') + 1];
  if (id) await point(folder, { live: id, kept });
  return id;
}

/** Deletes what no kept release needs, the leavings of failed publishes too. No publish may be storing. */
export async function forgetUnkept(folder: string): Promise<void> {
  const ids = keptReleaseIds(folder);
  const needed = new Set([basename(pointerFile(folder), '.json'), 'files', ...ids]);
  for (const { files, snapshot = '', hostFiles } of readableRecords(folder, ids)) {
    for (const hash of [snapshot, ...Object.values(hostFiles)]) needed.add(hash);
    for (const { hash } of Object.values(files)) needed.add(hash);
  }
  for (const parent of [folder, join(folder, 'files')]) {
    for (const name of await readdir(parent)) {
      if (!needed.has(name.split('.')[0] ?? '')) await rm(join(parent, name), { force: true });
    }
  }
}
