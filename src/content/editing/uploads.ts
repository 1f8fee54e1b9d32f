/**
 * An upload is kept under DATA_DIR, which all servers share, and copied from there into each server's
 * content folder. A deleted one leaves an empty file, which tells the other servers to drop their copies.
 */
import { hash } from 'node:crypto';
import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, statSync } from 'node:fs';
import { mkdir } from 'node:fs/promises';
import { basename, dirname, join } from 'node:path';
import writeFileAtomic from 'write-file-atomic';
import { slugFrom } from '#src/domain/slugs.ts';
import { kindOfFile, uploadNamed, type FileKind } from '#src/domain/uploads.ts';
import { refuseUnwritable } from '../files/writable.ts';
import { prepareUpload } from '../media/prepare-upload.ts';

const MAX_NAME_LENGTH = 50;

export interface UploadPaths {
  content: string;
  uploads: string;
}

/** By the names that entries give them, as `/uploads/turma-0a1b2c3d4e.jpg`. */
function uploadsIn(folder: string): string[] {
  const names = existsSync(folder) ? readdirSync(folder) : [];
  return names.map((name) => `/uploads/${name}`).filter(uploadNamed);
}

export function keptAt({ uploads }: UploadPaths, file: string): string {
  return join(uploads, basename(file));
}

export function isDeleted(paths: UploadPaths, file: string): boolean {
  return statSync(keptAt(paths, file), { throwIfNoEntry: false })?.size === 0;
}

/** Those that came by git too. */
export function uploadedFiles(paths: UploadPaths): string[] {
  const files = new Set([paths.uploads, join(paths.content, 'uploads')].flatMap(uploadsIn));
  return [...files].filter((file) => !isDeleted(paths, file));
}

/** Gives the file's name. `givenName` only lends it some words, by which people find it again. */
export async function keepUpload(
  paths: UploadPaths,
  kind: FileKind,
  bytes: Uint8Array,
  givenName: string,
): Promise<string> {
  const digest = hash('sha256', bytes).slice(0, 10);
  const isSame = (file: string): boolean => uploadNamed(file)?.hash === digest && kindOfFile(file) === kind;
  const known = uploadedFiles(paths).find(isSame);
  if (known) return known;

  const { extension, content } = await prepareUpload(kind, bytes);
  const words = slugFrom(givenName.replace(/\.\w+$/, '').slice(0, MAX_NAME_LENGTH)) || kind;
  // It may have arrived twice at once.
  const file = uploadedFiles(paths).find(isSame) ?? `/uploads/${words}-${digest}.${extension}`;
  await mkdir(paths.uploads, { recursive: true });
  await writeFileAtomic(keptAt(paths, file), Buffer.from(content));
  return file;
}

export async function deleteUpload(paths: UploadPaths, file: string): Promise<void> {
  await mkdir(paths.uploads, { recursive: true });
  await writeFileAtomic(keptAt(paths, file), '');
}

/** Makes this server's content folder hold the uploads. Never call it on the bundled sample, which is only read. */
export function bringUploads(paths: UploadPaths): void {
  for (const file of uploadsIn(paths.uploads)) {
    const [copy, isWanted] = [join(paths.content, file), !isDeleted(paths, file)];
    if (existsSync(copy) === isWanted) continue;
    refuseUnwritable(paths.content, copy);
    mkdirSync(dirname(copy), { recursive: true });
    if (isWanted) writeFileAtomic.sync(copy, readFileSync(keptAt(paths, file)));
    else rmSync(copy, { force: true });
  }
}
