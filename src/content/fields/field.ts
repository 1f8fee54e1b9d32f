/**
 * A value has three forms: as it is typed in a file, as an entry holds it, and as the snapshot stores
 * it. A kind converts between them, and a field is a kind with its name and its explanation.
 */
import type { z } from 'zod';
import type { Locale } from '#src/domain/countries.ts';
import type { Mistake } from '#src/i18n/messages/content-mistakes.ts';
import type { Country } from '../country.ts';
import type { Location, Media } from '../media/media.ts';
import { mistakeAt, type Problem } from '../problems.ts';

/** The way to a value inside an entry, by the names in its file. */
export type Path = (string | number)[];

/** The files or the reply that an entry came from. */
export interface Origin {
  /** As a message names it: `courses/sql/course.yaml: topics`. */
  where: (path: Path) => string;
  /** Finds a picture, video or document that the value at `path` names. */
  locate: (named: string, path: Path) => Location;
  /** Otherwise its rich text is HTML. */
  isMarkdown?: boolean;
  /** Where a link leads from this site, when it was written for another. */
  relink?: (href: string) => string;
}

export interface Entry<Values> {
  values: Values;
  origin: Origin;
}

export interface Entries<Values> {
  /** What a message calls them: `topics.yaml`. */
  source: string;
  /** Whether two may share an id. */
  mayRepeat?: boolean;
  /** Keys are in lower case. An entry that this country does not offer is undefined. */
  byKey: Map<string, Entry<Values> | undefined>;
}

/** Whether no entry of the collection has this id, in any country. */
export type IsUnknownId = (collection: string, id: number) => boolean;

export interface Place {
  country: Country;
  /** What the sample's relative dates count from. */
  firstStart: Date;
  origin: Origin;
  path: Path;
  /** The value comes from the back office, and not from whoever keeps the files. */
  isDraft?: boolean;
  /** The editor is checking an entry that this country does not show. */
  isOffSite?: boolean;
  /** Inside a block that nobody sees, a required value may be missing. */
  mayBeUnfinished?: boolean;
  /** Without it, any id passes. */
  isUnknownId?: IsUnknownId | undefined;
}

/** What any entry that can be referred to has. */
export interface Referred {
  id: number;
  slug: string;
  name: string;
}

export interface Resolving extends Place {
  /** The key of the entry that is being resolved. */
  key: string;
  media: Media;
  warn: (message: string) => void;
  /** Another collection's entries as they were read. It may be the one that is being resolved. */
  entriesOf: <Values = Referred>(name: string) => Promise<Entries<Values>>;
  /** Another collection as the snapshot has it, by key. */
  resolved: <Stored>(collection: { name: string; stored: z.ZodType<Stored> }) => Promise<Map<string, Stored>>;
}

export type ChoiceNames<Choice extends string = string> = (locale: Locale) => Record<Choice, string>;

/** What a form needs to offer a value, and the manual to describe it. */
export type Shape =
  | { type: 'text' | 'richText' | 'inlineText' | 'slug' | 'link' | 'webAddress' | 'email' | 'colour' }
  | { type: 'flag' }
  | { type: 'percent' | 'money' | 'picture' | 'video' | 'pdf' | 'font' }
  | { type: 'date'; needsTime: boolean }
  /** With `idIn`, it is the id of an entry of that collection, and `fields` is as for a reference. */
  | { type: 'number'; min: number; max: number; idIn?: string; fields?: Fields }
  /** Without `names`, staff call its choices as i18n/field-names.ts does. */
  | { type: 'choice'; choices: readonly string[]; names?: ChoiceNames | undefined }
  /** It has `fields` where the snapshot holds a copy of the entry. */
  | { type: 'reference'; collection: string; fields?: Fields }
  | { type: 'list'; item: Kind; min: number; max: number }
  | { type: 'group'; fields: Fields }
  /** A list whose items are groups of several types. Each says its own in `type`. */
  | { type: 'blocks'; types: Record<string, Field & { isOnce?: boolean | undefined }> }
  | { type: 'byReference'; collection: string; item: Kind };

export interface Kind<Value = unknown, Stored = Value> {
  shape: Shape;
  /** Who an edit is for. Without it, an edit is for every country. */
  variesBy?: 'language' | 'country' | undefined;
  isOptional?: boolean;
  /** A text of a sentence or more, for which a form gives several lines. */
  isLong?: boolean;
  /** What an optional value stands for when it is left out. */
  fallback?: unknown;
  parse(typed: unknown, place: Place): Value;
  write(value: Value, place: Place): unknown;
  /** Left out where the snapshot stores the value as it is. */
  resolve?(value: Value, place: Resolving): Stored | Promise<Stored>;
  stored: z.ZodType<Stored>;
}

export type LabelAndHelp = [label: string, help: string];

export interface About {
  /** Its name in a file, where that is not its name in the code. */
  inFile?: string;
  /** For the manual. */
  en: string;
  pt: LabelAndHelp;
  es: LabelAndHelp;
  /** Few need it, so a form folds it away. */
  isAdvanced?: boolean;
  /** A setting that the back office neither shows nor changes. */
  isFileOnly?: boolean;
  /** The back office sets it, and no form shows it. */
  isHidden?: boolean;
  /** One value of a hidden number that has a meaning of its own. A form offers that as a switch. */
  asSwitch?: { at: number; pt: LabelAndHelp; es: LabelAndHelp };
  /** What a new entry starts with, as it would be typed. */
  initial?: string;
  /** Once all the lists that say this are empty, the entry takes everything. */
  emptyMeansAll?: boolean;
}

export type Field<Value = unknown, Stored = Value> = Kind<Value, Stored> & About;
export type Fields = Record<string, Field>;

type WithOptionals<Shape> = {
  [Key in keyof Shape as undefined extends Shape[Key] ? never : Key]: Shape[Key];
} & { [Key in keyof Shape as undefined extends Shape[Key] ? Key : never]?: Shape[Key] };

export type ValuesOf<Own extends Fields> = WithOptionals<{
  [Key in keyof Own]: ReturnType<Own[Key]['parse']>;
}>;
export type StoredOf<Own extends Fields> = WithOptionals<{
  [Key in keyof Own]: z.output<Own[Key]['stored']>;
}>;

export function field<Value, Stored>(kind: Kind<Value, Stored>, about: About): Field<Value, Stored> {
  return { ...kind, ...about };
}

export function inside<Outer extends Place>(place: Outer, ...steps: Path): Outer {
  return { ...place, path: [...place.path, ...steps] };
}

/** Names the file and the field: `refusal(place, 'abovePrice', 'salePrice')`. */
export function refusal(place: Place, mistake: Mistake, ...steps: Path): Problem {
  const path = [...place.path, ...steps];
  return mistakeAt(place.origin.where(path), path, mistake);
}

export function resolveValue<Value, Stored>(
  kind: Kind<Value, Stored>,
  value: Value,
  place: Resolving,
): Stored | Promise<Stored> {
  return kind.resolve ? kind.resolve(value, place) : (value as unknown as Stored);
}

export function optional<Value, Stored>(
  kind: Kind<Value, Stored>,
): Kind<Value | undefined, Stored | undefined> {
  return {
    ...kind,
    isOptional: true,
    parse: (typed, place) => (typed === undefined ? undefined : kind.parse(typed, place)),
    write: (value, place) => (value === undefined ? undefined : kind.write(value, place)),
    resolve: (value, place) => (value === undefined ? undefined : resolveValue(kind, value, place)),
    stored: kind.stored.optional(),
  };
}

/** A snapshot that was stored before the field existed gets the default too. */
export function withDefault<Value, Stored>(
  kind: Kind<Value, Stored>,
  fallback: NoInfer<Exclude<Stored, undefined>>,
): Kind<Value | undefined, Stored> {
  return {
    ...optional(kind),
    fallback,
    resolve: (value, place) => (value === undefined ? fallback : resolveValue(kind, value, place)),
    stored: kind.stored.default(fallback),
  };
}

/** Adds a rule that spans a group's fields, or that only this use of a kind has. It throws a refusal. */
export function checked<Value, Stored>(
  kind: Kind<Value, Stored>,
  check: (value: Value, place: Place) => void,
): Kind<Value, Stored> {
  return {
    ...kind,
    parse(typed, place) {
      const value = kind.parse(typed, place);
      check(value, place);
      return value;
    },
  };
}
