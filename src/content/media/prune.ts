import { readdir, rm, stat } from 'node:fs/promises';
import { join } from 'node:path';

/** Long enough for a picture that only a draft uses. */
const KEPT_MS = 30 * 24 * 60 * 60 * 1000;

const namesIn = (folder: string): Promise<string[]> => readdir(folder).catch(() => []);
const sourceOf = (name: string): string | undefined => name.split('.')[0];

/** Drops the old files, and their sizes, that no snapshot has. Any of them can be made again. */
export async function pruneMedia(cache: string, snapshots: string[], now: Date): Promise<void> {
  const used = await Promise.all(snapshots.map((folder) => namesIn(join(folder, 'media'))));
  const sources = new Set(used.flat().map(sourceOf));
  for (const name of await namesIn(cache)) {
    if (sources.has(sourceOf(name))) continue;
    const stats = await stat(join(cache, name)).catch(() => undefined);
    if (stats?.isFile() && now.getTime() - stats.mtimeMs > KEPT_MS)
      await rm(join(cache, name), { force: true });
  }
}
