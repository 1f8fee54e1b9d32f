/**
 * countries/, and all of DATA_DIR but the database. Releases count too: rollbacks and moved pages'
 * redirects need the old ones.
 */
import { closeSync, existsSync, openSync, readSync } from 'node:fs';
import { appendFile, mkdir, rename, rm } from 'node:fs/promises';
import { dirname, join, sep } from 'node:path';
import { filesUnder } from '#src/content/files/fingerprint.ts';
import { isBundledSample, type Paths } from '#src/settings/paths.ts';
import type { Entry, Piece } from './format.ts';

export function dataFolder(paths: Paths): string {
  return dirname(paths.database);
}

function namesIn(folder: string): string[] {
  return (existsSync(folder) ? filesUnder(folder) : []).map((name) => name.replaceAll(sep, '/'));
}

/** The sample that came with Vereda is not the school's, and git keeps its own. */
export function schoolFiles(paths: Paths): string[] {
  const names = isBundledSample(paths) ? [] : namesIn(paths.countries);
  return names.filter((name) => !name.split('/').includes('.git'));
}

const PIECE_BYTES = 1 << 20;

/** Not a stream, whose every step waits its turn: a school has thousands of small files. */
function* piecesOf(source: string, named: Pick<Piece, 'file' | 'in'>): Generator<Piece> {
  let descriptor: number | undefined;
  try {
    descriptor = openSync(source, 'r');
    const buffer = Buffer.allocUnsafe(PIECE_BYTES);
    for (let size; (size = readSync(descriptor, buffer));)
      yield { ...named, base64: buffer.toString('base64', 0, size), isLast: false };
    yield { ...named, base64: '', isLast: true };
  } catch (error) {
    // A running server renames its temporary files, and erases mail on request.
    if ((error as NodeJS.ErrnoException).code !== 'ENOENT') throw error;
  } finally {
    if (descriptor !== undefined) closeSync(descriptor);
  }
}

export function* fileEntries(paths: Paths): Generator<Entry> {
  for (const file of schoolFiles(paths))
    yield* piecesOf(join(paths.countries, file), { file, in: 'countries' });
  for (const file of namesIn(dataFolder(paths))) {
    const source = join(dataFolder(paths), file);
    const isElsewhere = source.startsWith(paths.database) || source.startsWith(paths.countries + sep);
    if (!isElsewhere) yield* piecesOf(source, { file });
  }
}

export const SCRATCH = '.restoring';

/** Gathers each file's pieces on the disk that it is for, and puts it in place once it is whole. */
export function pieceWriter(paths: Paths): (piece: Piece) => Promise<void> {
  let isFirst = true;
  return async (piece) => {
    const { file, base64, isLast } = piece;
    const [folder, mode] = piece.in ? [paths.countries, 0o644] : [dataFolder(paths), 0o600];
    const [scratch, target] = [join(folder, SCRATCH), join(folder, file)];
    if (isFirst)
      await Promise.all([mkdir(dirname(target), { recursive: true }), rm(scratch, { force: true })]);
    await appendFile(scratch, base64, { encoding: 'base64', mode, flush: isLast });
    if (isLast) await rename(scratch, target);
    isFirst = isLast;
  };
}
