/** A country's courses as the cells of a sheet that can be imported again. */
import { decimalAmount, parseMoney } from '#src/domain/money.ts';
import { isFileKind } from '#src/domain/uploads.ts';
import { asText, type Typed } from '#src/domain/versions.ts';
import { sheetTerms } from '#src/i18n/messages/sheets.ts';
import type { Country } from '../country.ts';
import type { Kind } from '../fields/field.ts';
import { flag } from '../fields/typed.ts';
import { isIn, listOf, shelfOf, type Catalogue } from './catalogue.ts';
import { columnNamed, COLUMNS, columnLabel, type Column } from './columns.ts';

export type Written = string | number;

export const isFile = ({ shape }: Kind): boolean => isFileKind(shape.type);

export function isOn(typed: Typed | undefined, fallback?: unknown): boolean {
  return flag.safeParse(typed).data ?? fallback === true;
}

export function cellOf(kind: Kind, typed: Typed | undefined, catalogue: Catalogue): Written {
  const { shape, fallback } = kind;
  const { locale, currency } = catalogue.country;
  const [text, terms] = [asText(typed), sheetTerms(locale)];
  switch (shape.type) {
    case 'list':
      return listOf(typed)
        .map((item) => cellOf(shape.item, item, catalogue))
        .join(shape.item.shape.type === 'reference' ? '; ' : '\n');
    case 'reference':
      return text && shelfOf(catalogue, shape.collection).nameOf(text);
    case 'money': {
      const amount = parseMoney(text, currency);
      return amount === undefined ? text : Number(decimalAmount(amount, currency));
    }
    case 'number':
    case 'percent':
      return /^\d+$/.test(text) ? Number(text) : text;
    case 'flag':
      return isOn(typed, fallback) ? terms.yes : terms.no;
    case 'choice':
      return (Reflect.get(terms, text || String(fallback)) as string | undefined) ?? text;
    default:
      // A file of the school's own has no address that a person could use.
      return isFile(kind) && !URL.canParse(text) ? '' : text;
  }
}

function headingOf(column: Column, { locale, currency }: Country): string {
  const units: Partial<Record<string, string>> = { money: currency, percent: '%' };
  const unit = column.name === 'duration' ? sheetTerms(locale).months : units[column.field.shape.type];
  return columnLabel(column, locale) + (unit ? ` (${unit})` : '');
}

/** The first row has the headings. */
export function courseSheet(catalogue: Catalogue): Written[][] {
  const { country, shelves } = catalogue;
  const rows = shelves.courses.entries
    .filter(({ versions, isRemoval }) => !isRemoval && isIn(versions, country.code))
    .map(({ versions }) => versions[country.code] ?? {})
    .sort((a, b) => asText(a.name).localeCompare(asText(b.name), country.locale));
  const columns = COLUMNS.filter(
    ({ name, field }) => !isFile(field) || rows.some((row) => cellOf(field, row[name], catalogue)),
  );
  return [
    columns.map((column) => headingOf(column, country)),
    ...rows.map((row) => columns.map(({ name, field }) => cellOf(field, row[name], catalogue))),
  ];
}

const EXAMPLE_PRICES = { BRL: 490, MXN: 1900, ARS: 95_000, CLP: 79_000, PEN: 350, COP: 380_000 };

/** The usual columns with one course, to type over. */
export function exampleSheet(country: Country): Written[][] {
  const t = sheetTerms(country.locale);
  const example = Object.entries({
    ...{ name: t.exampleName, direction: t.exampleDirection, price: EXAMPLE_PRICES[country.currency] },
    ...{ discount: 10, instalments: 6, duration: 2, summary: t.exampleSummary, body: '' },
    ...{ teachers: t.exampleTeachers, studyUrl: '' },
  });
  const columns = example.flatMap(([name]) => columnNamed(name) ?? []);
  return [columns.map((column) => headingOf(column, country)), example.map(([, cell]) => cell)];
}
