import type { z } from 'zod';
import type { Country } from './country.ts';
import {
  checked,
  type Fields,
  type Kind,
  type LabelAndHelp,
  type Place,
  type Resolving,
  type StoredOf,
  type ValuesOf,
} from './fields/field.ts';
import { group } from './fields/groups.ts';

/** Where a collection's entries are, under countries/content. */
export type Layout =
  /** A folder for each entry, with its facts in `file` and its words in a Markdown file for each language. */
  | { type: 'folders'; path: string; file: string; words: string[] }
  /**
   * A YAML file for each entry, in a folder whose `reserved` names belong to other files. An entry is offered
   * only in the languages that its `namedBy` field has.
   */
  | { type: 'files'; path: string; namedBy: string; reserved: string[] }
  /** One file of entries by key. */
  | { type: 'keyed'; path: string; isOptional?: boolean }
  /** One file that is one entry. */
  | { type: 'single'; path: string };

export function folders(path: string, file: string, words: Fields): Layout {
  return {
    type: 'folders',
    path,
    file,
    words: Object.entries(words).map(([key, { inFile }]) => inFile ?? key),
  };
}

/** Keys that no entry can have, in lower case. */
export function reservedKeys({ layout }: Pick<Collection, 'layout'>): string[] {
  return layout.type === 'files' ? layout.reserved : [];
}

/** One kind of content, declared once. `Told` is what only an outside source can say of an entry. */
interface Declaration<Own extends Fields, Stored, Told> {
  name: string;
  /** One entry, as staff call it. */
  label: { en: string; pt: string; es: string };
  /** The name of their list, and what it is for. */
  plural?: { pt: LabelAndHelp; es: LabelAndHelp };
  layout: Layout;
  fields: Own;
  /** The first parts of its form. The other fields follow in their own order. */
  sections?: [pt: string, es: string, fields: NoInfer<keyof Own & string>[]][];
  /** Set where editors may neither see nor change it, nor any draft or history of it. */
  role?: 'administrator';
  isOn?(country: Country): boolean;
  /** Rules that span an entry's fields. It throws a refusal. */
  check?(values: ValuesOf<Own>, place: Place): void;
  stored: z.ZodType<Stored>;
  /** Works out what `stored` adds to the fields. Undefined keeps the entry off the site. */
  finish?(
    entry: StoredOf<Own>,
    place: Resolving,
    values: ValuesOf<Own> & Told,
  ): NoInfer<Stored> | undefined | Promise<NoInfer<Stored> | undefined>;
  order?(a: NoInfer<Stored>, b: NoInfer<Stored>): number;
}

export interface Collection<Values = unknown, Stored = unknown> extends Omit<
  Declaration<Fields, Stored, unknown>,
  'check' | 'finish'
> {
  /** All the fields as one. */
  entry: Kind<Values, unknown>;
  finish?(entry: unknown, place: Resolving, values: Values): Stored | undefined | Promise<Stored | undefined>;
}

export type ValuesIn<Declared extends Collection> = ReturnType<Declared['entry']['parse']>;
export type StoredIn<Declared extends Collection> = z.output<Declared['stored']>;

export function collection<Own extends Fields, Stored, Told = unknown>(
  declaration: Declaration<Own, Stored, Told>,
): Collection<ValuesOf<Own> & Told, Stored> {
  const entry = checked(group(declaration.fields), (values, place) => declaration.check?.(values, place));
  return { ...declaration, entry: entry as Kind<ValuesOf<Own> & Told, unknown> };
}
