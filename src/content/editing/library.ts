/** The pictures, videos and documents that entries can use, named from the content folder: `/images/logo.svg`. */
import { existsSync, readdirSync, realpathSync, statSync } from 'node:fs';
import { join, relative, sep } from 'node:path';
import { kindOfFile, uploadNamed, type FileKind } from '#src/domain/uploads.ts';
import { isDeleted, keptAt, uploadedFiles, type UploadPaths } from './uploads.ts';

const isHidden = (file: string): boolean => /[/\\]\./.test(file);

/** Where this server has the file. Undefined for any name that leads out of the library. */
export function libraryPath(paths: UploadPaths, file: string): string | undefined {
  if (!file.startsWith('/') || isHidden(file) || /\p{Cc}/u.test(file) || !kindOfFile(file)) return undefined;
  if (uploadNamed(file) && existsSync(keptAt(paths, file)))
    return isDeleted(paths, file) ? undefined : keptAt(paths, file);
  // A file that came from a Mac may have its accents decomposed.
  const path = [file, file.normalize('NFD')].map((name) => join(paths.content, name)).find(existsSync);
  const isInside = path && realpathSync.native(path).startsWith(realpathSync.native(paths.content) + sep);
  return isInside && statSync(path).isFile() ? path : undefined;
}

/** The uploads come first, from the newest. */
export function libraryFiles(paths: UploadPaths, kind: FileKind): string[] {
  const addedAt = (file: string): number => statSync(libraryPath(paths, file) ?? paths.content).mtimeMs;
  const uploads = uploadedFiles(paths)
    .map((file) => ({ file, time: addedAt(file) }))
    .sort((a, b) => b.time - a.time);
  const others = readdirSync(paths.content, { recursive: true, withFileTypes: true })
    .filter((entry) => entry.isFile() && kindOfFile(entry.name))
    .map(({ parentPath, name }) => relative(paths.content, join(parentPath, name)))
    .map((path) => `/${path.replaceAll(sep, '/').normalize()}`)
    .filter((file) => !isHidden(file) && !uploadNamed(file));
  return [...uploads.map(({ file }) => file), ...others.sort()].filter((file) => kindOfFile(file) === kind);
}
