/** What the library says of a file, from the content's files and drafts alike. */
import { COLLECTIONS } from '#src/content/collections/index.ts';
import { pictures } from '#src/content/collections/picture.ts';
import { entriesUsing, filesUsedBy } from '#src/content/editing/file-uses.ts';
import { libraryFiles } from '#src/content/editing/library.ts';
import { titleOf } from '#src/content/editing/outline.ts';
import { readVersions } from '#src/content/editing/read-versions.ts';
import type { WorkingCopy } from '#src/content/editing/working-copy.ts';
import { readEntries } from '#src/content/files/read-entries.ts';
import type { FileUse, LibraryFile } from '#src/contracts/library.ts';
import type { Locale } from '#src/domain/countries.ts';
import { firstText } from '#src/domain/outline.ts';
import { containsEveryWord, foldText } from '#src/domain/text.ts';
import { kindOfFile, wordsOfFile, type FileKind } from '#src/domain/uploads.ts';
import type { Versions } from '#src/domain/versions.ts';
import type { Services } from '../services.ts';
import { collectionsFor, workingCopyOf, type EntryName } from './drafts.ts';

/** A picture's entry, which holds its description and focal point. */
export function notesOn(file: string): EntryName {
  return { collection: pictures, key: file.slice(1) };
}

export async function usesOf(
  { db }: Services,
  copy: WorkingCopy,
  file: string,
  locale: Locale,
): Promise<FileUse[]> {
  // What waits for its time to be published stays as it was, whatever becomes of its draft.
  const waiting = db
    .selectFrom('batch_entries')
    .innerJoin('batches', 'id', 'batch_id')
    .select(['collection', 'key', 'new_versions as versions'])
    .where('status', 'in', ['checking', 'scheduled'])
    .where('new_versions', '!=', 'null');
  const drafts = await db
    .selectFrom('drafts')
    .select(['collection', 'key', 'versions'])
    .union(waiting)
    .execute();
  // Whoever asks, since nobody may delete a legal document that is in use.
  return collectionsFor('administrator').flatMap((collection) => {
    const filed = entriesUsing(copy, collection, file);
    const drafted = drafts
      .filter((draft) => draft.collection === collection.name && !filed.has(draft.key))
      .map(({ key, versions }) => [key, JSON.parse(versions) as Versions] as const)
      .filter(([, versions]) => filesUsedBy(collection, versions).includes(file));
    return [...new Map([...filed, ...drafted])].map(([key, versions]) => ({
      ...{ collection: collection.name, key, isDraft: !filed.has(key) },
      label: collection.label[locale === 'pt-br' ? 'pt' : 'es'],
      name: titleOf(collection, versions, locale),
    }));
  });
}

/** Each picture's description, as its draft has it or else its file. */
async function descriptions(
  { db }: Services,
  copy: WorkingCopy,
  locale: Locale,
): Promise<Map<string, string>> {
  const folder = copy.folders.find(({ country }) => country.locale === locale) ?? copy.folders[0];
  const drafts = await db.selectFrom('drafts').selectAll().where('collection', '=', pictures.name).execute();
  const filed = folder ? [...readEntries(folder, pictures).byKey] : [];
  return new Map([
    ...filed.map(([key, entry]) => [`/${key}`, entry?.values.alt ?? ''] as const),
    ...drafts.map(
      ({ key, versions }) =>
        [
          `/${key.toLowerCase()}`,
          firstText(JSON.parse(versions) as Versions, 'description', folder && [folder.country.code]),
        ] as const,
    ),
  ]);
}

/** Every course may have its own `cover.jpg`, so a file in an entry's folder goes by the entry's name. */
function ownerName(copy: WorkingCopy, file: string, locale: Locale): string | undefined {
  const [, path, key = '', inside] = file.split('/');
  const collection = COLLECTIONS.find(({ layout }) => layout.type === 'folders' && layout.path === path);
  const versions = collection && inside && readVersions(copy, collection, key);
  const title = versions && titleOf(collection, versions, locale);
  // Two videos have no thumbnails to tell them apart.
  return title && kindOfFile(file) !== 'picture' ? `${wordsOfFile(file)} · ${title}` : title;
}

export async function searchLibrary(
  services: Services,
  { kind, q, limit, offset }: { kind: FileKind; q: string; limit: number; offset: number },
  locale: Locale,
): Promise<{ files: LibraryFile[]; total: number }> {
  const copy = workingCopyOf(services.workspace);
  const described = await descriptions(services, copy, locale);
  const description = (file: string): string => described.get(file.toLowerCase()) ?? '';
  const found = libraryFiles(services.workspace.paths, kind).filter((file) =>
    containsEveryWord(foldText(`${file} ${description(file)}`), q),
  );
  const files = found.slice(offset, offset + limit).map((file) => ({
    file,
    name: description(file) || ownerName(copy, file, locale) || wordsOfFile(file),
  }));
  return { files, total: found.length };
}
