/** All of DATA_DIR but the database. Releases count too: rollbacks and moved pages' redirects need the old ones. */
import { createReadStream, existsSync } from 'node:fs';
import { appendFile, mkdir, rename } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { filesUnder } from '#src/content/files/fingerprint.ts';
import type { Paths } from '#src/settings/paths.ts';
import type { Entry } from './format.ts';

export function dataFolder(paths: Paths): string {
  return dirname(paths.database);
}

export async function* fileEntries(paths: Paths): AsyncGenerator<Entry> {
  const folder = dataFolder(paths);
  for (const name of existsSync(folder) ? filesUnder(folder) : []) {
    const source = join(folder, name);
    if (source.startsWith(paths.database)) continue;

    const file = name.replaceAll(sep, '/');
    try {
      for await (const piece of createReadStream(source, { highWaterMark: 1 << 20 }))
        yield { file, base64: (piece as Buffer).toString('base64'), isLast: false };
      yield { file, base64: '', isLast: true };
    } catch (error) {
      // A running server renames its temporary files, and erases mail on request.
      if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
    }
  }
}

/** Gathers a file's pieces in `scratch`, and puts it in place once it is whole. */
export async function restorePiece(
  paths: Paths,
  scratch: string,
  { file, base64, isLast }: Extract<Entry, { file: string }>,
): Promise<void> {
  await appendFile(scratch, base64, { encoding: 'base64', mode: 0o600, flush: isLast });
  if (!isLast) return;
  const target = join(dataFolder(paths), file);
  await mkdir(dirname(target), { recursive: true });
  await rename(scratch, target);
}
