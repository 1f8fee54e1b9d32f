/** Two states of an entry, as staff read them. */
import { marked } from 'marked';
import { pictures } from '#src/content/collections/picture.ts';
import { isOffered } from '#src/content/collections/shared.ts';
import { hasWords } from '#src/content/editing/check-versions.ts';
import { titleOf } from '#src/content/editing/outline.ts';
import type { WorkingCopy } from '#src/content/editing/working-copy.ts';
import { kindOfItem } from '#src/content/fields/blocks.ts';
import type { Kind } from '#src/content/fields/field.ts';
import { flag } from '#src/content/fields/typed.ts';
import type { ContentFolder } from '#src/content/files/folder.ts';
import { placeOf } from '#src/content/files/read-entries.ts';
import { Problem } from '#src/content/problems.ts';
import type { EntryChange, NamedEntry } from '#src/contracts/batches.ts';
import type { Difference, EntryRef, Shown } from '#src/contracts/publishing.ts';
import { isCountryCode, localeOf, LOCALES, type CountryCode, type Locale } from '#src/domain/countries.ts';
import type { Change } from '#src/domain/replay.ts';
import { isFileKind } from '#src/domain/uploads.ts';
import { wordsOfFile } from '#src/domain/uploads.ts';
import {
  asGroup,
  asList,
  isGroup,
  isSame,
  tidy,
  typedAt,
  type Typed,
  type Versions,
} from '#src/domain/versions.ts';
import { fieldName } from '#src/i18n/field-names.ts';
import { batchMessages } from '#src/i18n/messages/batches.ts';
import { countryNames } from '#src/i18n/messages/countries.ts';
import type { EntryName } from '../../editing/drafts.ts';
import { differencesBetween } from '../differences.ts';

export function namedEntry({ collection, key }: EntryName, versions: Versions, locale: Locale): NamedEntry {
  const kind = collection.label[locale === 'pt-br' ? 'pt' : 'es'];
  const name = collection === pictures ? wordsOfFile(`/${key}`) : titleOf(collection, versions, locale);
  return { collection: collection.name, key, kind, name };
}

function isShown(folder: ContentFolder, { collection, key }: EntryName, versions: Versions | null): boolean {
  const version = versions?.[folder.country.code];
  if (!version || !hasWords(collection, version)) return false;
  try {
    const place = placeOf(folder, collection.layout, key);
    return !('published' in collection.fields) || isOffered(tidy(version), place);
  } catch (error) {
    if (error instanceof Problem) return true;
    throw error;
  }
}

/** The countries whose sites it changes. */
export function affectedBy(copy: WorkingCopy, name: EntryName, { before, after }: Change): CountryCode[] {
  return copy
    .foldersOf(name.collection)
    .filter(({ country: { code } }) => !isSame(before?.[code], after?.[code]))
    .filter((folder) => isShown(folder, name, before) || isShown(folder, name, after))
    .map(({ country }) => country.code);
}

export function entryChange(
  copy: WorkingCopy,
  name: EntryName,
  change: Change,
  locale: Locale,
): Omit<EntryChange, 'savedBy'> {
  const { before, after } = change;
  return {
    ...namedEntry(name, after ?? before ?? {}, locale),
    change: before && after ? 'changed' : after ? 'added' : 'removed',
    countries: affectedBy(copy, name, change),
  };
}

export interface Reader {
  locale: Locale;
  /** What the reader calls an entry that another refers to. */
  nameOf: (entry: EntryRef) => string;
  nameOfId: (collection: string, id: string) => string;
}

/** A typed value in the form that `differencesBetween` compares. */
function comparable(typed: Typed | undefined, kind: Kind, reader: Reader): unknown {
  const { shape, fallback } = kind;
  const { locale, nameOf } = reader;
  const members = isGroup(typed) ? typed : {};
  if (shape.type === 'group') {
    const own = Object.entries(shape.fields).filter(([name]) => name !== 'id');
    return Object.fromEntries(
      own.map(([name, field]) => [name, comparable(members[field.inFile ?? name], field, reader)]),
    );
  }
  if (shape.type === 'byReference') {
    const items = Object.entries(members).map(
      ([key, each]) =>
        [nameOf({ collection: shape.collection, key }), comparable(each, shape.item, reader)] as const,
    );
    return shape.item.shape.type === 'group'
      ? items.map(([name, item]) => ({ ...(item as object), name }))
      : Object.fromEntries(items);
  }
  if (shape.type === 'list') return [typed ?? []].flat().map((item) => comparable(item, shape.item, reader));
  if (shape.type === 'blocks')
    return asList(typed).flatMap((block) => {
      const own = kindOfItem(shape, block);
      return own ? { ...(comparable(block, own, reader) as object), type: asGroup(block).type } : [];
    });
  if (shape.type === 'flag') return flag.safeParse(typed).data ?? fallback;
  if (typeof typed !== 'string') return undefined;

  if (shape.type === 'reference') return nameOf({ collection: shape.collection, key: typed });
  if (shape.type === 'number' && shape.idIn) return reader.nameOfId(shape.idIn, typed);
  if (shape.type === 'choice') return shape.names?.(locale)[typed] ?? fieldName(typed, locale);
  if (isFileKind(shape.type)) return URL.canParse(typed) ? typed : { file: typed };
  if (shape.type !== 'richText' && shape.type !== 'inlineText') return typed;
  const { picture } = batchMessages(locale);
  return marked.parse(typed, { async: false }).replace(/<(img|video)\b[^>]*>/g, `$&[${picture}]`);
}

/** Where the words are the same, `differencesBetween` gives the markup, which is not for editors. */
function withoutMarkup(values: Shown[]): Shown[] {
  return values.map((value) =>
    typeof value === 'string' && /<\/\w+>/.test(value) ? { isMarkup: true } : value,
  );
}

/** Nothing where all read alike, a language where all of its countries do, and else the countries. */
function audienceOf(codes: CountryCode[], all: CountryCode[], locale: Locale): string {
  if (codes.length === all.length) return '';
  const language = LOCALES.find(
    (each) => String(all.filter((code) => localeOf(code) === each)) === String(codes),
  );
  const names = codes.map((code) => countryNames(locale)[code]);
  return ` (${language && codes.length > 1 ? batchMessages(locale)[language] : names.join(', ')})`;
}

/** Each changed field once for all the countries that see the same change. A deletion has none. */
export function entryDifferences(
  { collection }: EntryName,
  { before, after }: Change,
  reader: Reader,
): Difference[] {
  const { entry, fields, layout } = collection;
  // A language that a page does not have holds only its blocks' bare bones.
  const isRead = (code: CountryCode): boolean =>
    layout.type !== 'files' || [before, after].some((each) => hasWords(collection, each?.[code]));
  const all = Object.keys(after ?? {})
    .filter(isCountryCode)
    .filter(isRead);
  const each = all.flatMap((code) => {
    const [one, other] = [before, after].map((versions) =>
      comparable(tidy(typedAt(versions ?? {}, [code])), entry, reader),
    );
    const differences = differencesBetween(one, other, { fields, nameOf: () => undefined });
    return differences.map((difference) => ({ code, difference }));
  });
  const order = Object.keys(fields);
  const placeOfField = ({ field }: Difference): number => order.findIndex((name) => name === field[0]);

  return [...Map.groupBy(each, ({ difference }) => JSON.stringify(difference)).values()]
    .flatMap((same) => {
      const codes = [...new Set(same.map(({ code }) => code))];
      return same.slice(0, 1).map(({ difference: { field, label, from, to, said } }) => ({
        field,
        said,
        label: {
          'pt-br': label['pt-br'] + audienceOf(codes, all, 'pt-br'),
          'es-mx': label['es-mx'] + audienceOf(codes, all, 'es-mx'),
        },
        from: withoutMarkup(from),
        to: withoutMarkup(to),
      }));
    })
    .sort((a, b) => placeOfField(a) - placeOfField(b));
}
