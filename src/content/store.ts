import { constants, existsSync } from 'node:fs';
import { copyFile, mkdir, readdir, readFile, rename, rm } from 'node:fs/promises';
import { join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { Problem, shownPath, validate } from './problems.ts';
import { MEDIA_FILES } from './media/names.ts';
import { migrated } from './migrate.ts';
import { snapshotSchema, type Snapshot } from './snapshot.ts';

export function snapshotFile(folder: string): string {
  return join(folder, 'snapshot.json');
}

export function readSnapshot(folder: string): Promise<Snapshot> {
  return readSnapshotFile(snapshotFile(folder));
}

export async function readSnapshotFile(file: string): Promise<Snapshot> {
  let data: unknown;
  try {
    data = JSON.parse(await readFile(file, 'utf8'));
  } catch (cause) {
    throw new Problem(`${shownPath(file)}: is missing or damaged; run "vereda snapshot"`, { cause });
  }
  return validate(shownPath(file), snapshotSchema, migrated(shownPath(file), data));
}

/**
 * New files go in beside the old ones, whose names they never share. Then one rename switches the
 * whole snapshot, so a crash at any point leaves either the old one or the new one.
 */
export async function writeSnapshot(folder: string, snapshot: Snapshot, cacheFolder: string): Promise<void> {
  const mediaFolder = join(folder, 'media');
  await mkdir(mediaFolder, { recursive: true });
  const present = new Set(await readdir(mediaFolder));

  const json = JSON.stringify(snapshot);
  const named = new Set(json.match(MEDIA_FILES));

  for (const file of named.difference(present)) {
    // A text may hold something that only looks like a name.
    if (!existsSync(join(cacheFolder, file))) continue;
    const partial = join(mediaFolder, `${file}.partial`);
    await copyFile(join(cacheFolder, file), partial, constants.COPYFILE_FICLONE);
    await rename(partial, join(mediaFolder, file));
  }

  // An untouched file tells the build that it has nothing to do.
  const file = snapshotFile(folder);
  if (!existsSync(file) || json !== (await readFile(file, 'utf8'))) await writeFileAtomic(file, json);

  for (const unused of present.difference(named)) await rm(join(mediaFolder, unused), { force: true });
}
