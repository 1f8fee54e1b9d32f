/** Finds the courses in a file: their tab, the row of headings, and what each column holds. */
import {
  SHEET_LIMITS,
  type SheetChoices,
  type SheetIssue,
  type SheetPreview,
} from '#src/contracts/sheets.ts';
import type { Currency } from '#src/domain/money.ts';
import { Problem } from '../problems.ts';
import { cellFrom, letterOf, oneLine, type Cell, type SheetWords } from './cell.ts';
import { columnNamed, headingCount, meaningOf } from './columns.ts';
import { namesOtherCurrency } from './prices.ts';
import { MAX_TITLE_ROWS, tooManyCells, type Tab } from './read-file.ts';

export interface Row {
  number: number;
  /** By the field's name. Empty ones are left out. */
  cells: Map<string, Cell>;
  /** A separator that was not in quotes has moved its cells to the right. */
  isShifted: boolean;
}

export interface Table extends Pick<SheetPreview, 'tabs' | 'tab' | 'columns'> {
  rows: Row[];
  /** What is wrong with the headings. */
  issues: SheetIssue[];
}

type SheetColumn = Table['columns'][number];

const MAX_SHOWN = 80;

export const shortened = (text: string): string =>
  text.length > MAX_SHOWN ? `${text.slice(0, MAX_SHOWN)}…` : text;

const filledIn = (row: unknown[]): number => row.filter((value) => cellFrom(value) !== '').length;

/** The first row that names the most fields. If none names two, the first that is wider than a title. */
function headingsOf({ data }: Tab): { index: number; count: number } {
  const top = data.slice(0, MAX_TITLE_ROWS).map((row) => row.slice(0, SHEET_LIMITS.columns));
  const counts = top.map(headingCount);
  const count = Math.max(0, ...counts);
  if (count > 1) return { index: counts.indexOf(count), count };
  const widths = top.map((row) => Math.min(filledIn(row), 2));
  return { index: widths.indexOf(Math.max(...widths)), count };
}

/** Gives each field to one column: the chosen one, or else the one whose heading is closest. */
function assignFields(
  columns: SheetColumn[],
  chosen: Record<string, string>,
  currency: Currency,
): string[][] {
  const claims = columns.flatMap((column) => {
    const [choice, meaning] = [chosen[column.letter], meaningOf(column.heading)];
    const wanted = choice === undefined ? meaning?.column : columnNamed(choice);
    if (!wanted) return [];
    const isPrice = wanted.field.shape.type === 'money';
    // A label says more than a synonym, but "Preço" beside "Valor" is for a person to decide.
    const isFarther = isPrice ? namesOtherCurrency(column.heading, currency) : meaning?.isSynonym;
    const rank = choice ? 0 : 1 + Number(isFarther) + (column.example ? 0 : 2);
    return [{ column, name: wanted.name, isPrice, rank }];
  });
  return [...Map.groupBy(claims, ({ name }) => name).values()].flatMap((rivals) => {
    const [first, second] = rivals.sort((a, b) => a.rank - b.rank);
    if (!first) return [];
    first.column.field = first.name;
    return first.isPrice && first.rank === second?.rank ? [[first.column.letter, second.column.letter]] : [];
  });
}

export function tableIn(all: Tab[], choices: SheetChoices, currency: Currency, t: SheetWords): Table {
  const tabs = all.filter(({ data }) => data.length).map((tab) => ({ ...tab, ...headingsOf(tab) }));
  const tab = choices.tab
    ? tabs.find(({ sheet }) => sheet === choices.tab)
    : tabs.toSorted((a, b) => b.count - a.count)[0];
  if (!tab) throw new Problem(choices.tab ? t.noSuchTab(choices.tab) : t.empty);

  const [top, ...lines] = tab.data
    .map((values, index) => ({ number: index + 1, values }))
    .filter(({ values }, index) => index >= tab.index && filledIn(values));
  if (!top || !lines.length) throw new Problem(t.empty);
  const width = Math.max(...[top, ...lines].map(({ values }) => values.findLastIndex(Boolean) + 1));
  if (lines.length > SHEET_LIMITS.rows || width > SHEET_LIMITS.columns) throw tooManyCells(t);

  const cellAt = ({ number, values }: typeof top, index: number): Cell =>
    cellFrom(choices.answers?.[letterOf(index) + number] ?? values[index]);
  const columns = Array.from({ length: width }, (_, index) => {
    const first = lines.find((line) => cellAt(line, index) !== '');
    const [heading = '', example = ''] = [top, first].map((line) => line && oneLine(cellAt(line, index)));
    return { letter: letterOf(index), heading: shortened(heading), example: shortened(example), field: '' };
  });
  const ties = assignFields(columns, choices.columns ?? {}, currency);

  const issue = { row: top.number, isHeading: true, course: '', heading: '', typed: '', readings: [] };
  const issues = columns.flatMap(({ letter, heading, field }): SheetIssue[] => {
    const rival = ties.find(([, second]) => second === letter)?.[0];
    if (rival) return [{ ...issue, heading, message: t.twoPrices(rival) }];
    if (columnNamed(field)?.field.shape.type !== 'money' || !namesOtherCurrency(heading, currency)) return [];
    const message = t.otherCurrency(heading, currency);
    return [{ ...issue, cell: letter + top.number, heading, typed: heading, message }];
  });
  if (!columns.some(({ field }) => field === 'name')) issues.push({ ...issue, message: t.noNameColumn });

  const skipped = new Set(choices.skippedRows);
  const rows = lines
    .filter(({ number }) => !skipped.has(number))
    .map((line) => ({
      number: line.number,
      cells: new Map(
        columns
          .map(({ field }, index) => [field, field && cellAt(line, index)] as const)
          .filter(([, cell]) => cell !== ''),
      ),
      isShifted: filledIn(line.values.slice(top.values.length)) > 0,
    }))
    // A remark beside an empty row is no course.
    .filter(({ cells, isShifted }) => cells.size || isShifted);
  return {
    ...{ rows, issues, tab: tab.sheet, tabs: tabs.map(({ sheet }) => sheet) },
    columns: columns.filter(({ heading, example }) => heading || example),
  };
}
