/** A collection's declaration as plain data in one language, from which its list and form are drawn. */
import type { CountryCode, Locale } from './countries.ts';
import type { Currency } from './money.ts';
import { asText, typedAt, type Typed, type TypedGroup, type VersionPath, type Versions } from './versions.ts';

type Choices = { value: string; label: string }[];

/** What holds one text. */
type OneValue =
  | { type: 'text' | 'longText' | 'richText' | 'inlineText' | 'slug' | 'link' | 'webAddress' | 'email' }
  | { type: 'colour' | 'percent' | 'money' | 'picture' | 'video' | 'pdf' | 'font' | 'number' }
  | { type: 'date'; needsTime: boolean }
  | { type: 'flag'; on: string; off: string }
  | { type: 'choice'; choices: Choices }
  /** It holds the entry's key, or else its id. */
  | { type: 'reference'; collection: string; isById: boolean };

/** What holds several texts, and is still one control. */
type SeveralValues =
  { type: 'choices'; choices: Choices } | { type: 'references'; collection: string; isById: boolean };

/** One type of block. Its `name` is what a block has as `type`, which is also the first of its fields. */
export interface BlockOutline {
  name: string;
  label: string;
  help: string;
  fields: FieldOutline[];
  /** A list can show only one of them. */
  isOnce: boolean;
  /** What a new one holds: in each language, and where the entry has no words. */
  starters: Record<Locale | 'wordless', Typed>;
}

type Container =
  | { type: 'blocks'; types: BlockOutline[] }
  | { type: 'group'; fields: FieldOutline[] }
  | { type: 'list'; item: FieldOutline; min: number; max: number | undefined }
  /** An `item` under each of some keys of the collection. */
  | { type: 'byReference'; collection: string; item: FieldOutline };

export type OutlineShape = OneValue | SeveralValues | Container | { type: 'hidden' };

export type FieldOutline = OutlineShape & {
  /** Its name in a version. A list's item has none. */
  name: string;
  label: string;
  help: string;
  variesBy: 'language' | 'country' | undefined;
  /** Each language has all of it to itself, even a list. */
  isWords: boolean;
  isOptional: boolean;
  isAdvanced: boolean;
  /** What it stands for when it is left empty. */
  fallback: string | undefined;
};

export type FieldOf<Type extends FieldOutline['type']> = FieldOutline & { type: Type };
export type OneValueType = OneValue['type'];
export type SeveralValuesType = SeveralValues['type'];

export interface EditedCountry {
  code: CountryCode;
  currency: Currency;
  timeZone: string;
}

/** Why a country's entries are not edited here: they come from an outside source, or its settings hide them. */
export type Absence = 'cms' | 'wordPress' | 'feed' | 'switchedOff';

export interface Outline {
  name: string;
  /** One entry, and all of them. */
  label: string;
  plural: string;
  help: string;
  /** It is one entry, whose key is the collection's name. */
  isSingle: boolean;
  /** Its entries can be deleted, and a language that is left empty is not offered. */
  isRemovable: boolean;
  mayLackLanguage: boolean;
  isSortable: boolean;
  /** The fields that name an entry, and that switch it on and off. */
  titleField: string | undefined;
  switchField: string | undefined;
  /** Those that have a version of each entry. */
  countries: EditedCountry[];
  absences: Partial<Record<CountryCode, Absence>>;
  sections: { title: string; isFolded: boolean; fields: FieldOutline[] }[];
}

export function fieldsIn({ sections }: Pick<Outline, 'sections'>): FieldOutline[] {
  return sections.flatMap(({ fields }) => fields);
}

/** Undefined for a block of an unknown type. */
export function outlineOfBlock(
  { types }: FieldOf<'blocks'>,
  block: Typed | undefined,
): BlockOutline | undefined {
  return types.find(({ name }) => name.toLowerCase() === asText(typedAt(block, ['type'])).toLowerCase());
}

/** As "Programa › 2 › Aulas". The path starts below the country, whose `version` says what each block is. */
export function labelAt(fields: FieldOutline[], [name = '', ...rest]: VersionPath, version?: Typed): string {
  const field = fields.find((each) => each.name === name);
  return field ? [field.label, ...labelsInside(field, rest, typedAt(version, [name]))].join(' › ') : '';
}

function labelsInside(field: FieldOutline, path: VersionPath, value: Typed | undefined): string[] {
  const [step, ...rest] = path;
  if (step === undefined) return [];
  const [item, number] = [typedAt(value, [step]), String(Number(step) + 1)];
  if (field.type === 'group') return [labelAt(field.fields, path, value)].filter(Boolean);
  if (field.type === 'list') return [number, ...labelsInside(field.item, rest, item)];
  if (field.type === 'blocks') {
    const block = outlineOfBlock(field, item);
    if (!block) return [number];
    return [`${number}. ${block.label}`, labelAt(block.fields, rest, item)].filter(Boolean);
  }
  return field.type === 'byReference' ? labelsInside(field.item, rest, item) : [];
}

/** The words that a new block comes with stand in brackets until someone types over them. */
export function isExample(typed: Typed | undefined): boolean {
  return /^\[[^[\]]+\]$/.test(asText(typed));
}

/** The first that has a value, asking the preferred countries first. */
export function firstText(versions: Versions, name: string, preferred: readonly CountryCode[] = []): string {
  const asked: (TypedGroup | undefined)[] = [
    ...preferred.map((code) => versions[code]),
    ...Object.values(versions),
  ];
  return asked.map((version) => asText(version?.[name]).trim()).find(Boolean) ?? '';
}

export function isSwitchedOn({ on, fallback }: FieldOf<'flag'>, value: Typed | undefined): boolean {
  return (value ?? fallback) === on;
}

export function isOutside(absence: Absence | undefined): boolean {
  return absence !== undefined && absence !== 'switchedOff';
}
