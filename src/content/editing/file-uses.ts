/** Which entries use a picture, a video or a document. */
import { posix } from 'node:path';
import { unescape } from 'node:querystring';
import { LOCALES } from '#src/domain/countries.ts';
import type { Versions } from '#src/domain/versions.ts';
import type { Collection } from '../collection.ts';
import { settings } from '../collections/settings.ts';
import { entryKeys, readVersions } from './read-versions.ts';
import { filesNamed } from './spelling.ts';
import type { WorkingCopy } from './working-copy.ts';

/** In any field of any country, rich text included. */
export function filesUsedBy({ entry }: Collection, versions: Versions): string[] {
  const named = Object.values(versions).flatMap((version) => filesNamed(version, entry));
  return [...new Set(named.map((file) => unescape(file)))];
}

/** Reading every entry would take seconds, so only those whose text has the file's name are read. */
function keysThatMayUse(copy: WorkingCopy, collection: Collection, file: string): string[] {
  const [folder, { layout }] = [copy.folders[0], collection];
  if (!folder) return [];
  if (collection === settings) return entryKeys(copy, collection);
  const mentions = (path: string): boolean => {
    const way = posix.relative(posix.dirname(`/${path}`), file);
    // From anywhere else its folder is named too, which tells one cover.jpg from a thousand.
    const name = way
      .replace(/^(\.\.\/)+/, '')
      .split('/')
      .slice(-2)
      .join('/');
    return folder.has(path) && unescape(folder.text(path)).replaceAll('\\', '/').includes(name);
  };
  if (layout.type === 'files')
    return entryKeys(copy, collection).filter((key) => mentions(folder.fileOf(layout, key, []).file));
  if (layout.type !== 'folders') return mentions(layout.path) ? entryKeys(copy, collection) : [];
  const names = [layout.file, ...LOCALES.map((locale) => `${locale}.md`)];
  return folder
    .list(layout.path, 'folders')
    .filter((key) => names.some((name) => mentions(`${layout.path}/${key}/${name}`)));
}

/** The entries of the files, by key. */
export function entriesUsing(copy: WorkingCopy, collection: Collection, file: string): Map<string, Versions> {
  return new Map(
    keysThatMayUse(copy, collection, file).flatMap((key) => {
      const versions = readVersions(copy, collection, key);
      return versions && filesUsedBy(collection, versions).includes(file) ? [[key, versions] as const] : [];
    }),
  );
}
