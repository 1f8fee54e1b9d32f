import { posix } from 'node:path';
import { asGroup, type TypedGroup, type Versions } from '#src/domain/versions.ts';
import type { Collection, Layout } from '../collection.ts';
import { settings } from '../collections/settings.ts';
import type { ContentFolder } from '../files/folder.ts';
import { keysOf, placeOf } from '../files/read-entries.ts';
import { isRecord } from '../localise.ts';
import { readSettingsVersions } from './settings-versions.ts';
import { inForm, withoutWords, type Spelling } from './spelling.ts';
import type { WorkingCopy } from './working-copy.ts';

export function spellingOf(folder: ContentFolder, layout: Layout, key: string): Spelling {
  return { ...placeOf(folder, layout, key), beside: posix.dirname(folder.fileOf(layout, key, []).file) };
}

/** A file that is one entry has its collection's name as its key. */
export function entryKeys({ folders }: WorkingCopy, { layout, name }: Collection): string[] {
  if (layout.type === 'single') return folders[0]?.has(layout.path) ? [name] : [];
  // Every country sees the same files and folders.
  const readers = layout.type === 'keyed' ? folders : folders.slice(0, 1);
  return [...new Set(readers.flatMap((folder) => keysOf(folder, layout)))];
}

function typedIn(folder: ContentFolder, { layout, entry }: Collection, key: string): TypedGroup | undefined {
  const { file, path } = folder.fileOf(layout, key, []);
  if (!folder.has(file)) return undefined;
  const facts = folder.read(file, path[0]);
  if (layout.type === 'files') {
    const typed = isRecord(facts) ? (facts as TypedGroup) : {};
    return folder.lacksOwn(file, layout.namedBy) ? asGroup(withoutWords(typed, entry)) : typed;
  }
  if (layout.type !== 'folders') return isRecord(facts) ? (facts as TypedGroup) : undefined;
  const words = `${layout.path}/${key}/${folder.country.locale}.md`;
  return Object.assign({}, facts, folder.has(words) && folder.read(words));
}

/** An entry for a form, however unfinished it is. Undefined if no country has it. */
export function readVersions(copy: WorkingCopy, collection: Collection, key: string): Versions | undefined {
  if (collection === settings) return readSettingsVersions(copy);
  const { layout, entry } = collection;
  const folders = copy.foldersOf(collection);
  const typed = folders.map((folder) => typedIn(folder, collection, key));
  if (!typed.some(Boolean)) return undefined;
  return Object.fromEntries(
    folders.map((folder, index) => [
      folder.country.code,
      inForm(typed[index] ?? {}, entry, spellingOf(folder, layout, key)),
    ]),
  );
}
