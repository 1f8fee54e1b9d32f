/** What staff call a collection, its fields and its entries. */
import {
  COUNTRY_CODES,
  isCountryCode,
  localeOf,
  type CountryCode,
  type Locale,
} from '#src/domain/countries.ts';
import {
  firstText,
  labelAt,
  type FieldOutline,
  type Outline,
  type OutlineShape,
} from '#src/domain/outline.ts';
import type { Typed, VersionPath, Versions } from '#src/domain/versions.ts';
import { fieldName } from '#src/i18n/field-names.ts';
import { outlineMessages } from '#src/i18n/messages/office-content.ts';
import type { Collection } from '../collection.ts';
import type { Country } from '../country.ts';
import type { Field, Fields, Kind } from '../fields/field.ts';
import { absenceOf } from './absence.ts';
import { withoutWords } from './spelling.ts';
import { starterBlock } from './starters.ts';

interface Reader {
  locale: Locale;
  /** A choice among countries offers only these. */
  countries: readonly CountryCode[];
}

/** They say whether an entry is on the site. */
const SWITCHES = ['published', 'active'];

const languageOf = (locale: Locale): 'pt' | 'es' => (locale === 'pt-br' ? 'pt' : 'es');

function shapeOf({ shape, isLong }: Kind, about: Field, reader: Reader): OutlineShape {
  switch (shape.type) {
    case 'text':
      return { type: isLong ? 'longText' : 'text' };
    case 'flag':
      return { type: 'flag', on: 'true', off: 'false' };
    case 'number':
      return shape.idIn ? { type: 'reference', collection: shape.idIn, isById: true } : { type: 'number' };
    case 'reference':
      return { type: 'reference', collection: shape.collection, isById: false };
    case 'choice': {
      const names = shape.names?.(reader.locale);
      const isOffered = (value: string): boolean => !isCountryCode(value) || reader.countries.includes(value);
      const labelled = shape.choices.map((value) => ({
        value,
        label: names?.[value] ?? fieldName(value, reader.locale),
      }));
      return { type: 'choice', choices: labelled.filter(({ value }) => isOffered(value)) };
    }
    case 'group':
      return { type: 'group', fields: outlinesOf(shape.fields, reader) };
    case 'blocks':
      return {
        type: 'blocks',
        types: Object.entries(shape.types).map(([name, block]) => {
          const own = outlineOfField(name, block, reader);
          const [pt, es] = [starterBlock(name, 'pt-br'), starterBlock(name, 'es-mx')];
          return {
            ...{ name, label: own.label, help: own.help, isOnce: Boolean(block.isOnce) },
            fields: own.type === 'group' ? own.fields : [],
            starters: {
              'pt-br': pt,
              'es-mx': es,
              wordless: withoutWords(starterBlock(name, reader.locale), block),
            },
          };
        }),
      };
    case 'byReference':
      return { ...shape, item: itemOf(shape.item, about, reader) };
    case 'list': {
      const item = itemOf(shape.item, about, reader);
      if (item.type === 'choice') return { type: 'choices', choices: item.choices };
      if (item.type === 'reference')
        return { type: 'references', collection: item.collection, isById: item.isById };
      return { type: 'list', item, min: shape.min, max: shape.max < Infinity ? shape.max : undefined };
    }
    default:
      return shape;
  }
}

function itemOf(item: Kind, { en, pt, es }: Field, reader: Reader): FieldOutline {
  return outlineOfField('', { ...item, en, pt, es }, reader);
}

function outlineOfField(name: string, field: Field, reader: Reader): FieldOutline {
  const { variesBy, isOptional = false, isAdvanced = false, asSwitch } = field;
  const [label, help] = (asSwitch ?? field)[languageOf(reader.locale)];
  const fallback =
    typeof field.fallback === 'object' ? undefined : (field.fallback as string | undefined)?.toString();
  const common = { name, label, help, variesBy, isWords: false, isOptional, isAdvanced, fallback };
  if (asSwitch) return { ...common, type: 'flag', on: String(asSwitch.at), off: fallback ?? '' };
  return { ...common, ...(field.isHidden ? { type: 'hidden' } : shapeOf(field, field, reader)) };
}

function outlinesOf(fields: Fields, reader: Reader): FieldOutline[] {
  return Object.entries(fields).map(([own, field]) => outlineOfField(field.inFile ?? own, field, reader));
}

/** In the order of the declaration. */
export function fieldOutlines(
  { fields, layout }: Collection,
  locale: Locale,
  countries: readonly CountryCode[] = COUNTRY_CODES,
): FieldOutline[] {
  const words = layout.type === 'folders' ? layout.words : [];
  return outlinesOf(fields, { locale, countries }).map((field) => ({
    ...field,
    isWords: words.includes(field.name),
  }));
}

/** The declared sections, then the other fields, where the entry shows, and what few need. */
function sectionsOf(collection: Collection, locale: Locale, countries: CountryCode[]): Outline['sections'] {
  const t = outlineMessages(locale);
  const keys = Object.keys(collection.fields);
  const left = new Map(
    fieldOutlines(collection, locale, countries).map((field, index) => [keys[index], field]),
  );
  function take(wanted: (string | undefined)[]): FieldOutline[] {
    const taken = wanted.flatMap((key) => left.get(key) ?? []);
    for (const key of wanted) left.delete(key);
    return taken;
  }

  const sections = (collection.sections ?? []).map(([pt, es, own]) => ({
    title: { pt, es }[languageOf(locale)],
    fields: take(own),
  }));
  const where = take([...SWITCHES, 'countries']).filter(
    ({ name }) => name !== 'countries' || countries.length > 1,
  );
  const advanced = take(keys.filter((key) => left.get(key)?.isAdvanced));
  const hidden = take(keys.filter((key) => left.get(key)?.type === 'hidden'));
  // Each part of a page is a section of its own, under its own label.
  let run: FieldOutline[] | undefined;
  // What search engines show comes after what visitors see.
  for (const field of take([...keys.filter((key) => key !== 'meta'), 'meta'])) {
    const isPart = ['group', 'list', 'blocks'].includes(field.type);
    if (isPart || !run) sections.push({ title: '', fields: (run = []) });
    run.push(field);
    if (isPart) run = undefined;
  }
  sections.at(0)?.fields.push(...hidden);
  return [
    ...[...sections, { title: t.where, fields: where }].map((section) => ({ ...section, isFolded: false })),
    { title: t.advanced, fields: advanced, isFolded: true },
  ].filter(({ fields }) => fields.length);
}

function firstOf({ fields }: Collection, names: string[]): string | undefined {
  const own = new Set(Object.entries(fields).map(([key, { inFile }]) => inFile ?? key));
  return names.find((name) => own.has(name));
}

export function titleFieldOf(collection: Collection): string | undefined {
  return collection.plural && firstOf(collection, ['name', 'title']);
}

export function switchFieldOf(collection: Collection): string | undefined {
  return firstOf(collection, SWITCHES);
}

export function isRemovable({ plural }: Collection): boolean {
  return Boolean(plural);
}

export function outlineOf(collection: Collection, countries: Country[], locale: Locale): Outline {
  const { name, layout, fields } = collection;
  const label = collection.label[languageOf(locale)];
  const [plural, help] = collection.plural?.[languageOf(locale)] ?? [label, ''];
  const edited = countries.filter((country) => !absenceOf(collection, country));
  return {
    ...{ name, label, plural, help },
    isSingle: !collection.plural,
    isRemovable: isRemovable(collection),
    mayLackLanguage: layout.type === 'folders' || layout.type === 'files',
    isSortable: 'sort' in fields,
    titleField: titleFieldOf(collection),
    switchField: switchFieldOf(collection),
    countries: edited.map(({ code, currency, timeZone }) => ({ code, currency, timeZone })),
    absences: Object.fromEntries(countries.map((country) => [country.code, absenceOf(collection, country)])),
    sections: sectionsOf(
      collection,
      locale,
      edited.map(({ code }) => code),
    ),
  };
}

/** As "Programa › 2 › Aulas". The path is by the names in the files, and starts below the country. */
export function labelOf(collection: Collection, path: VersionPath, locale: Locale, version?: Typed): string {
  // A switch stands for one value of its field, so only the field's own label fits any change to it.
  const own = collection.fields[String(path[0])];
  return own?.asSwitch
    ? own[languageOf(locale)][0]
    : labelAt(fieldOutlines(collection, locale), path, version);
}

/** An entry's name, in that language if it has one there. A page is called as its collection is. */
export function titleOf(collection: Collection, versions: Versions, locale: Locale): string {
  const field = titleFieldOf(collection);
  if (!field) return collection.label[languageOf(locale)];
  const speakers = COUNTRY_CODES.filter((code) => localeOf(code) === locale);
  return firstText(versions, field, speakers) || outlineMessages(locale).untitled;
}
