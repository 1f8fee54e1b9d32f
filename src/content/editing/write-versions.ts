import { LOCALES } from '#src/domain/countries.ts';
import { asText, isSame, typedAt, type Versions } from '#src/domain/versions.ts';
import type { Collection, Layout } from '../collection.ts';
import { settings } from '../collections/settings.ts';
import { inside } from '../fields/field.ts';
import type { ContentFolder } from '../files/folder.ts';
import { placeOf } from '../files/read-entries.ts';
import { removeKey, writeEntry, writeOwnText } from '../files/write-entry.ts';
import { filedVersion, hasWords } from './check-versions.ts';
import { readVersions } from './read-versions.ts';
import { writeSettingsVersions } from './settings-versions.ts';
import type { WorkingCopy } from './working-copy.ts';

/** An entry in a file of its own is offered wherever it has a name, and so in just the countries that have words. */
function keepLanguages(
  folders: ContentFolder[],
  layout: Extract<Layout, { type: 'files' }>,
  key: string,
  versions: Versions,
): void {
  const nameIn = ({ country }: ContentFolder): string =>
    asText(versions[country.code]?.[layout.namedBy]).trim();
  // The nameless go first, since a country that leaves may take its language's name from the others.
  for (const folder of folders.toSorted((a, b) => nameIn(a).length - nameIn(b).length)) {
    const { file } = folder.fileOf(layout, key, []);
    if (folder.has(file) && folder.lacksOwn(file, layout.namedBy) === Boolean(nameIn(folder)))
      writeOwnText(folder, file, layout.namedBy, nameIn(folder) || undefined);
  }
}

/** Makes the working copy hold these versions, which `mistakesIn` has passed. Only what differs is written. */
export function writeVersions(
  copy: WorkingCopy,
  collection: Collection,
  key: string,
  versions: Versions,
): void {
  if (collection === settings) return writeSettingsVersions(copy, versions);
  const { layout, fields } = collection;
  const edited = copy.foldersOf(collection);
  const silent = edited.filter(({ country }) => !hasWords(collection, versions[country.code]));
  const before = readVersions(copy, collection, key);
  const folders = edited.filter(
    (each) => versions[each.country.code] && !(layout.type === 'files' && silent.includes(each)),
  );
  // A language that joins a page would read what the file has for another, or once had for it.
  const joins =
    layout.type === 'files' && folders.some(({ country }) => !hasWords(collection, before?.[country.code]));
  const changed = Object.entries(fields)
    .map(([own, field]) => ({ own, field, name: field.inFile ?? own }))
    .filter(
      ({ name }) =>
        joins ||
        folders.some(
          ({ country: { code } }) => !isSame(typedAt(before, [code, name]), versions[code]?.[name]),
        ),
    );

  function changesFor(folder: ContentFolder): Record<string, unknown> {
    const [typed, place] = [filedVersion(folder, collection, key, versions), placeOf(folder, layout, key)];
    return Object.fromEntries(
      changed.map(({ own, field, name }) => [
        own,
        typed[name] === undefined
          ? undefined
          : field.parse(typed[name], { ...inside(place, name), isOffSite: true }),
      ]),
    );
  }

  for (const folder of folders)
    writeEntry(folder, collection, key, changesFor(folder), { isFollowing: folder !== folders[0] });
  // Countries that share a value in the file, but want different ones, now each get their own.
  for (const folder of folders) writeEntry(folder, collection, key, changesFor(folder), { isAlone: true });

  if (layout.type === 'files') keepLanguages(edited, layout, key, { ...before, ...versions });
  for (const folder of folders.filter((each) => silent.includes(each)))
    folder.change(`${layout.path}/${key}/${folder.country.locale}.md`, null);
}

/** Its pictures stay, since other entries and its history may use them. */
export function removeEntry({ folders: [folder] }: WorkingCopy, { layout }: Collection, key: string): void {
  if (!folder || layout === settings.layout) return;
  if (layout.type === 'keyed') return removeKey(folder, layout.path, key);
  const texts =
    layout.type === 'folders' ? LOCALES.map((locale) => `${layout.path}/${key}/${locale}.md`) : [];
  for (const file of [folder.fileOf(layout, key, []).file, ...texts]) folder.change(file, null);
}
