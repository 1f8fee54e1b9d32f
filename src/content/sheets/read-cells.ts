/** A cell as people type it becomes what its field takes. The field then says whether it is right. */
import { formatMoney } from '#src/domain/money.ts';
import { slugFrom } from '#src/domain/slugs.ts';
import type { Typed } from '#src/domain/versions.ts';
import type { Kind } from '../fields/field.ts';
import { nameKey, shelfOf, type Catalogue, type Shelf } from './catalogue.ts';
import { BadCell, oneLine, textOf, type Cell } from './cell.ts';
import type { Column } from './columns.ts';
import { readPrice, type PriceReading } from './prices.ts';
import { isFile } from './write-cells.ts';

export interface Reading extends PriceReading {
  catalogue: Catalogue;
  now: Date;
}

/** The longer is all that Excel holds in a cell. */
const MAX_LENGTH = { line: 2000, text: 32_767 };
/** An empty cell leaves a field as it is, so a dash is how to empty one. */
const NOTHING = /^([-–—]|n\/a)$/i;
/** What accents become when a file is opened in the wrong encoding and saved again. */
const GARBLED = /[\ufffd‡Ž]|\p{L}‹|Ã[¡-¿]/u;
const FORMULA_ERROR = /^#[¡¿]?(REF|N\/[AD]|VAL(UE|OR)|DIV\/0|NAME|NOME|NOMBRE|NUM)[!?]?$/;
/** "Ana Lima e Bruno Reis" are two, and "José Ortega y Gasset" is one. */
const AND_BETWEEN_PEOPLE = /(?<=\S \S+) [ey&] (?=\S+ \S)/;

const FLAGS: [RegExp, string][] = [
  [/^(s|y|x|ok|✓|✔|☑|ativo|activo|publicado|gratis|gratuito)$/u, 'true'],
  [/^(n|inativo|inactivo|rascunho|borrador)$/, 'false'],
];
const CHOICES: [RegExp, string][] = [
  [/^curso( livre| libre)?$/, 'course'],
  [/^(profissao|profesion|formacao|formacion|carreira|carrera)$/, 'profession'],
];

export const isNothing = (cell: Cell): boolean => NOTHING.test(textOf(cell));

function spelt(text: string, spellings: [RegExp, string][]): string {
  return spellings.find(([spelling]) => spelling.test(nameKey(text)))?.[1] ?? text;
}

function monthsIn(text: string, { t }: Reading): string {
  const [, count, unit] = /^(\d+) ?(?:m|mes|meses|months?|(anos?|years?))?\.?$/.exec(nameKey(text)) ?? [];
  if (!count) throw new BadCell(t.notMonths);
  return String(Number(count) * (unit ? 12 : 1));
}

function instalmentsIn(text: string): string {
  if (/^(a vista|(de |al )?contado|pago unico)$/.test(nameKey(text))) return '1';
  const counted =
    /^(?:(?:em|en|ate|hasta|up to) )*(\d+) ?(?:[x×]|vezes|parcela|cuota|pago|mensualidad|meses|msi)/;
  return counted.exec(nameKey(text))?.[1] ?? text;
}

/** A spreadsheet stores 10% as 0.1. */
function percentIn(cell: string | number, { t }: Reading): string {
  if (cell === 1) throw new BadCell(t.unclear('1', ['1%', '100%']), ['1%', '100%']);
  if (typeof cell === 'number') return String(cell < 1 ? Number((cell * 100).toPrecision(12)) : cell);
  return cell.replace(/([.,]0+)? ?%( off)?$/i, '');
}

function namesIn(text: string, shelf: Shelf): string[] {
  const isPeople = shelf.collection.name === 'teachers';
  // A known name may have a comma in it.
  const pieces = (part: string): string[] =>
    shelf.find('name', part).length
      ? [part]
      : part.split(',').flatMap((piece) => (isPeople ? piece.trim().split(AND_BETWEEN_PEOPLE) : piece));
  return text
    .split(/[;|\n]/)
    .flatMap(pieces)
    .map((name) => oneLine(name).trim())
    .filter(Boolean);
}

function keyOf(name: string, shelf: Shelf, { now }: Reading): string {
  if (shelf.collection.name !== 'courses') return shelf.keyFor(name, now);
  const [course] = shelf.find('name', name);
  if (!course) throw new BadCell(['noSuchEntry', name, 'the courses']);
  return course.key.toLowerCase();
}

function itemsIn(text: string, { shape }: Kind, reading: Reading): string[] {
  if (shape.type === 'reference') {
    const shelf = shelfOf(reading.catalogue, shape.collection);
    return [...new Set(namesIn(text, shelf).map((name) => keyOf(name, shelf, reading)))];
  }
  const items = text.split(text.includes('\n') ? '\n' : /[;|]/);
  return items.map((item) => item.replace(/^\s*[-•*] /, '').trim()).filter(Boolean);
}

/** A whole link gives its last step. */
export function slugIn(cell: Cell): string {
  return slugFrom(textOf(cell).split(/[?#]/)[0]?.split('/').findLast(Boolean) ?? '');
}

/** Undefined empties the field. */
export function readCell({ name, field }: Column, cell: Cell, reading: Reading): Typed | undefined {
  const [{ shape }, { t, catalogue, currency }, text] = [field, reading, textOf(cell)];
  const maxLength = ['richText', 'list'].includes(shape.type) ? MAX_LENGTH.text : MAX_LENGTH.line;
  if (text.length > maxLength) throw new BadCell(t.tooLong(maxLength));
  if (GARBLED.test(text)) throw new BadCell(t.garbled);
  if (FORMULA_ERROR.test(text)) throw new BadCell(t.brokenFormula);
  if (cell instanceof Date && ['money', 'percent', 'number'].includes(shape.type))
    throw new BadCell(t.isDate);
  if (isNothing(cell)) return undefined;

  const line = oneLine(cell);
  const value = typeof cell === 'number' ? cell : line;
  switch (shape.type) {
    case 'money':
      return formatMoney(readPrice(value, reading), currency);
    case 'percent':
      return percentIn(value, reading);
    case 'number': {
      const whole = line.replace(/[.,]00?$/, '');
      if (name === 'duration') return monthsIn(whole, reading);
      return name === 'instalments' ? instalmentsIn(whole) : whole;
    }
    case 'date':
      // Its text would have the slashes that can be read two ways.
      return cell instanceof Date
        ? cell.toISOString().slice(0, 16).replace('T', ' ').replace(' 00:00', '')
        : line;
    case 'flag':
      return spelt(line.replace('\ufe0f', ''), FLAGS);
    case 'choice':
      return spelt(line, CHOICES);
    case 'reference':
      return keyOf(line, shelfOf(catalogue, shape.collection), reading);
    case 'list':
      return itemsIn(text, shape.item, reading);
    case 'slug':
      return slugIn(cell) || line;
    case 'richText':
      // Someone who has not written Markdown means a paragraph by each line.
      return /\n\n|^([-*|#>]|\d+\.) /m.test(text) ? text : text.replaceAll('\n', '\n\n');
    default:
      if (isFile(field) && !/^https?:\/\//i.test(line)) throw new BadCell(t.notFileLink);
      return line;
  }
}
