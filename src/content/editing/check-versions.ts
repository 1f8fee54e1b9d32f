import {
  asList,
  tidy,
  typedAt,
  type Typed,
  type TypedGroup,
  type VersionPath,
  type Versions,
} from '#src/domain/versions.ts';
import type { Collection } from '../collection.ts';
import { settings } from '../collections/settings.ts';
import { isOffered } from '../collections/shared.ts';
import { kindOfItem } from '../fields/blocks.ts';
import { inside, type IsUnknownId, type Kind } from '../fields/field.ts';
import type { ContentFolder } from '../files/folder.ts';
import { textsIn } from '../localise.ts';
import { eachOrProblems, Problem, type FieldMistake } from '../problems.ts';
import { shownBlocksIn } from './blocks-in.ts';
import { spellingOf } from './read-versions.ts';
import { respeltSettings, settingsMistakes } from './settings-versions.ts';
import { inFile, inForm } from './spelling.ts';
import { holdsExample } from './starters.ts';
import type { WorkingCopy } from './working-copy.ts';

/** One country's version, as its files would hold it. */
export function filedVersion(
  folder: ContentFolder,
  { layout, entry }: Collection,
  key: string,
  versions: Versions,
): TypedGroup {
  const typed = tidy(versions[folder.country.code]) ?? {};
  return inFile(typed, entry, spellingOf(folder, layout, key)) as TypedGroup;
}

/** A picture or a number is for all languages, and so does not make a page exist in one. */
function hasText(typed: Typed | undefined, { shape, variesBy }: Kind): boolean {
  if (shape.type === 'list' || shape.type === 'blocks')
    return asList(typed).some((item) => {
      const kind = kindOfItem(shape, item);
      return kind && hasText(item, kind);
    });
  if (shape.type !== 'group') return variesBy === 'language' && tidy(typed) !== undefined;
  return Object.entries(shape.fields).some(([own, field]) =>
    hasText(typedAt(typed, [field.inFile ?? own]), field),
  );
}

/** As the form would show these versions once they were written: `1290` becomes `R$ 1.290`. */
export function respelt(
  copy: WorkingCopy,
  collection: Collection,
  key: string,
  versions: Versions,
): Versions {
  if (collection === settings) return respeltSettings(copy, versions);
  return Object.fromEntries(
    copy.foldersOf(collection).map((folder) => {
      const filed = filedVersion(folder, collection, key, versions);
      return [
        folder.country.code,
        inForm(filed, collection.entry, spellingOf(folder, collection.layout, key)),
      ];
    }),
  );
}

/** An entry with no words in a language is not offered in it, and needs nothing there. */
export function hasWords({ layout, entry }: Collection, version: TypedGroup | undefined): boolean {
  if (layout.type === 'files') return hasText(version, entry);
  return layout.type !== 'folders' || layout.words.some((name) => tidy(typedAt(version, [name])));
}

function examplesIn(typed: TypedGroup, entry: Kind, country: string): FieldMistake[] {
  return shownBlocksIn(typed, entry, [country])
    .flatMap(({ block, path }) => textsIn(block, path))
    .filter(({ value }) => holdsExample(value))
    .map(({ path }) => ({ path: path as VersionPath, mistake: 'stillExample' }));
}

/** What keeps an entry from being published, each at a path that starts with its country. */
export function mistakesIn(
  copy: WorkingCopy,
  collection: Collection,
  key: string,
  versions: Versions,
  isUnknownId?: IsUnknownId,
): FieldMistake[] {
  if (collection === settings) return settingsMistakes(copy, versions);
  const { layout, fields, entry } = collection;
  const folders = copy.foldersOf(collection);
  const isBlank = !folders.some(({ country }) => hasWords(collection, versions[country.code]));

  return folders.flatMap((folder) => {
    const typed = filedVersion(folder, collection, key, versions);
    const place = { ...spellingOf(folder, layout, key), isDraft: true, isUnknownId };
    const examples: FieldMistake[] = [];
    try {
      const isOff = 'published' in fields && !isOffered(typed, place);
      const isShown = !isOff && hasWords(collection, typed);
      if (isShown) examples.push(...examplesIn(typed, entry, folder.country.code));
      if (isBlank || isShown) entry.parse(typed, place);
      // Off the site it may be unfinished, but what it has must be fit for a file.
      else
        eachOrProblems(Object.entries(fields), ([own, { inFile: name = own, ...field }]) =>
          typed[name] === undefined
            ? undefined
            : field.parse(typed[name], { ...inside(place, name), isOffSite: true }),
        );
      return examples;
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      const found = error.mistakes.map(({ path, mistake }) => ({
        path: [folder.country.code, ...path],
        mistake,
      }));
      return [...found, ...examples];
    }
  });
}
