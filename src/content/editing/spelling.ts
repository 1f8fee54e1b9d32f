/** A file and a form spell some values differently: an amount, a date, and the way to a picture. */
import { posix } from 'node:path';
import { formatInTimeZone } from '#date-fns-tz';
import { formatMoney } from '#src/domain/money.ts';
import { isFileKind } from '#src/domain/uploads.ts';
import { isGroup, type Typed } from '#src/domain/versions.ts';
import { kindOfItem } from '../fields/blocks.ts';
import type { Kind, Place } from '../fields/field.ts';
import { Problem } from '../problems.ts';

export interface Spelling extends Place {
  /** The folder of the entry's file, under the content folder. */
  beside: string;
}

type Respell<Where = Spelling> = (typed: Typed, kind: Kind, place: Where) => Typed;

const EMBEDDED_FILE = /(?<=!\[(?:[^\]\\]|\\.)*\]\(|<(?:img|video|source)\s[^>]*src=")[^\s)"]+/g;

/** An item with no id is known by its position, as an event's topic is to its registrations. A form moves items. */
function withId(item: Typed, { shape }: Kind, index: number): Typed {
  const needsId = shape.type === 'group' && 'id' in shape.fields && isGroup(item) && !item.id;
  return needsId ? { ...item, id: String(index + 1) } : item;
}

/** Applies `respell` to each single value. What the declaration does not know is left out. */
function eachValue<Where>(typed: Typed, kind: Kind, place: Where, respell: Respell<Where>): Typed {
  const { shape } = kind;
  if (shape.type === 'list' && Array.isArray(typed))
    return typed.map((item, index) => eachValue(withId(item, shape.item, index), shape.item, place, respell));
  if (shape.type === 'blocks' && Array.isArray(typed))
    return typed.map((block) => {
      const own = kindOfItem(shape, block);
      return own ? eachValue(block, own, place, respell) : block;
    });
  if (!isGroup(typed) || (shape.type !== 'group' && shape.type !== 'byReference'))
    return respell(typed, kind, place);

  const members =
    shape.type === 'group'
      ? Object.entries(shape.fields).map(([key, field]) => [field.inFile ?? key, field] as const)
      : Object.keys(typed).map((name) => [name, shape.item] as const);
  return Object.fromEntries(
    members.flatMap(([name, member]) =>
      typed[name] === undefined ? [] : [[name, eachValue(typed[name], member, place, respell)]],
    ),
  );
}

/** Applies `move` to each file that a value names. */
function withFiles(typed: Typed, { shape }: Kind, move: (named: string) => string): Typed {
  if (typeof typed !== 'string') return typed;
  const moved = (named: string): string => (URL.canParse(named) ? named : move(named.replaceAll('\\', '/')));
  if (shape.type === 'richText') return typed.replace(EMBEDDED_FILE, moved);
  return isFileKind(shape.type) ? moved(typed) : typed;
}

export function filesNamed(typed: Typed, kind: Kind): string[] {
  const files: string[] = [];
  const note = (named: string): string => {
    files.push(named);
    return named;
  };
  eachValue(typed, kind, note, withFiles);
  return files;
}

/** Only what all languages share. Its lists keep their items, so that a form shows the languages side by side. */
export function withoutWords(typed: Typed, kind: Kind): Typed {
  return eachValue(typed, kind, null, (value, { variesBy }) => (variesBy === 'language' ? '' : value));
}

/** A file refuses 05/03/2027 as unclear. In a form it is the day first, as all six countries write it. */
export const dayFirst = (date: string): string => date.replace(/^(\d\d?)\/(\d\d?)\/(?=\d{4})/, '$1.$2.');

function parsedOrNot(typed: Typed, kind: Kind, place: Place): unknown {
  try {
    return kind.parse(typed, place);
  } catch (error) {
    if (error instanceof Problem) return undefined;
    throw error;
  }
}

const shown: Respell = (typed, kind, place) => {
  // An empty address would be read as the home page's.
  const value = typed === '' ? undefined : parsedOrNot(typed, kind, place);
  // A wrong value is shown as it stands, to be mended in the form.
  if (value === undefined) return typed;
  if (kind.shape.type === 'money') return formatMoney(value as number, place.country.currency);
  if (kind.shape.type === 'date') {
    const shortest = ['dd/MM/yyyy', 'dd/MM/yyyy HH:mm', 'dd/MM/yyyy HH:mm:ss', 'dd/MM/yyyy HH:mm:ssxxx']
      .map((format) => formatInTimeZone(value as string, place.country.timeZone, format))
      .find((date) => parsedOrNot(dayFirst(date), kind, place) === value);
    return shortest ?? typed;
  }
  return withFiles(kind.write(value, place) as Typed, kind, (named) =>
    named.startsWith('/') ? named : posix.join('/', place.beside, named),
  );
};

const filed: Respell = (typed, kind, { beside }) =>
  kind.shape.type === 'date' && typeof typed === 'string'
    ? dayFirst(typed)
    : withFiles(typed, kind, (named) =>
        named.startsWith('/') ? posix.relative(`/${beside}`, named) : named,
      );

/** A file is named from the content folder, as `/images/logo.svg`, so that any entry can use it. */
export const inForm: Respell = (typed, kind, place) => eachValue(typed, kind, place, shown);
export const inFile: Respell = (typed, kind, place) => eachValue(typed, kind, place, filed);
