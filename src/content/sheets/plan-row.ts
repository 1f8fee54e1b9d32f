/** What one row of a sheet would do to its course, or what is wrong with it. */
import type { SheetChoices, SheetIssue, SheetRow } from '#src/contracts/sheets.ts';
import type { Locale } from '#src/domain/countries.ts';
import { formatMoney, notationOf, parseMoney } from '#src/domain/money.ts';
import { lessPercent } from '#src/domain/pricing.ts';
import { asText, isSame, type Typed, type TypedGroup, type Versions } from '#src/domain/versions.ts';
import { wordMistake, type Mistake } from '#src/i18n/messages/content-mistakes.ts';
import { sheetTerms } from '#src/i18n/messages/sheets.ts';
import { courses } from '../collections/course.ts';
import { mistakesIn } from '../editing/check-versions.ts';
import { isIn, type Entry } from './catalogue.ts';
import { BadCell, oneLine, textOf } from './cell.ts';
import { differing, fieldsFrom, withChanges, withPricesSettled } from './change-course.ts';
import { columnNamed, COLUMNS, columnLabel } from './columns.ts';
import { nameIn } from './match-rows.ts';
import { slugIn, type Reading } from './read-cells.ts';
import { shortened, type Row, type Table } from './table.ts';
import { cellOf, isOn } from './write-cells.ts';

export interface Planning extends Reading {
  table: Table;
  choices: SheetChoices;
  locale: Locale | undefined;
}

/** Notes what is wrong with a row's value for a field. */
type Complain = (name: string, why: string | BadCell) => void;

/** In place of a field's name. */
const WHOLE_ROW = 'row';
const TOTAL = /^(sub)?tota(l|is|les)( geral| general)?:?$/i;

function cellAddress({ columns }: Table, { number }: Row, name: string): string | undefined {
  const letter = columns.find(({ field }) => field === name)?.letter;
  return letter && letter + number;
}

function worded(mistake: Mistake, { t, locale, currency, catalogue }: Planning): string {
  if (mistake[0] === 'needsPrice') return t.needsPrice(currency);
  if (mistake[0] !== 'notChoice') return wordMistake(mistake, locale);
  const { course, profession } = sheetTerms(catalogue.country.locale);
  return wordMistake(['notChoice', `${course}, ${profession}`], locale);
}

function issueAt(row: Row, name: string, why: string | BadCell, planning: Planning): SheetIssue {
  const { table, locale } = planning;
  const { message, mistake, readings, thousands } = typeof why === 'string' ? new BadCell(why) : why;
  const column = columnNamed(name);
  return {
    row: row.number,
    cell: cellAddress(table, row, name),
    course: shortened(nameIn(row)),
    heading:
      table.columns.find(({ field }) => field === name)?.heading ||
      (column ? columnLabel(column, locale) : ''),
    typed: textOf(row.cells.get(name)),
    message: mistake ? worded(mistake, planning) : message,
    ...{ readings, thousands },
  };
}

/** The fields that a row sets, as the sheet's country will read them. */
function changesIn(row: Row, entry: Entry, planning: Planning, complain: Complain): TypedGroup {
  const { catalogue, table, choices, currency, now } = planning;
  const { country, shelves } = catalogue;
  const own = entry.versions[country.code] ?? {};
  const attempt = (name: string, read: () => TypedGroup): TypedGroup => {
    try {
      return read();
    } catch (error) {
      if (!(error instanceof BadCell)) throw error;
      complain(name, error);
      return {};
    }
  };

  const given: TypedGroup = {};
  // The price comes last: its "Grátis" says more than the "Não" that an export put under Gratuito.
  for (const column of COLUMNS.toSorted((a, b) => Number(a.name === 'price') - Number(b.name === 'price'))) {
    const [{ name, field }, cell] = [column, row.cells.get(column.name)];
    if (cell === undefined) continue;
    const isKept =
      cell === cellOf(field, own[name], catalogue) ||
      // Another language's address only says which course it is.
      (name === 'slug' &&
        own.slug &&
        Object.values(entry.versions).some(({ slug }) => slug === slugIn(cell)));
    const isAnswer = choices.answers?.[cellAddress(table, row, name) ?? ''] !== undefined;
    const reading = isAnswer ? { ...planning, points: [notationOf(currency).point] } : planning;
    if (!isKept)
      Object.assign(
        given,
        attempt(name, () => fieldsFrom(column, cell, reading)),
      );
    else given[name] = own[name];
  }

  // Another country's discount would change the price that this sheet states.
  const start = isIn(entry.versions, country.code) ? {} : { discount: undefined, salePrice: undefined };
  const next: TypedGroup = {
    ...start,
    ...given,
    ...attempt('price', () => withPricesSettled(given, own, planning)),
  };
  const { name, slug, direction } = { ...own, ...next };
  if (!slug) next.slug = shelves.courses.takeSlug(asText(name), entry);
  if (!direction && !cellAddress(table, row, 'direction'))
    next.direction = shelves.directions.keyFor(sheetTerms(country.locale).anyDirection, now);
  return differing(next, own, catalogue);
}

/** A draft's own unfinished parts are not the sheet's to answer for. */
function checkCourse(
  row: Row,
  entry: Entry,
  versions: Versions,
  planning: Planning,
  complain: Complain,
): void {
  const { catalogue, table, t } = planning;
  const { copy, country } = catalogue;
  const mistakes = mistakesIn(copy, courses, entry.key, versions).filter(
    ({ path }) => path[0] === country.code,
  );
  const wasHere = mistakes.length && isIn(entry.versions, country.code);
  const earlier = wasHere ? mistakesIn(copy, courses, entry.key, entry.versions) : [];
  for (const { path, mistake } of mistakes) {
    const name = String(path[1]);
    const isKept = isSame(versions[country.code]?.[name], entry.versions[country.code]?.[name]);
    if (isKept && earlier.some((other) => String(other.path) === String(path))) continue;
    const isLacking =
      !cellAddress(table, row, name) && (mistake === 'required' || mistake[0] === 'needsPrice');
    complain(name, isLacking ? t.noColumn : worded(mistake, planning));
  }
}

function priceShown(course: TypedGroup, { currency, t }: Planning): Pick<SheetRow, 'price' | 'listPrice'> {
  const [list, sale] = [course.price, course.salePrice].map((typed) => parseMoney(asText(typed), currency));
  if (isOn(course.free)) return { price: t.free };
  if (!list) return { price: isOn(course.comingSoon) ? t.comingSoon : '' };
  const amount = sale ?? lessPercent(list, parseInt(asText(course.discount)) || 0);
  return {
    price: formatMoney(amount, currency),
    ...(amount < list && { listPrice: formatMoney(list, currency) }),
  };
}

function changesShown(changes: TypedGroup, own: TypedGroup, planning: Planning): SheetRow['changes'] {
  return COLUMNS.filter(({ name }) => name in changes).map((column) => {
    const shown = (typed: Typed | undefined): string =>
      column.field.shape.type === 'money'
        ? asText(typed)
        : shortened(oneLine(cellOf(column.field, typed, planning.catalogue)));
    const label = columnLabel(column, planning.locale);
    return { label, from: shown(own[column.name]), to: shown(changes[column.name]) };
  });
}

export function planRow(
  row: Row,
  entry: Entry | string | undefined,
  planning: Planning,
): [SheetRow, SheetIssue[]] {
  const { catalogue, t } = planning;
  const { country, shelves } = catalogue;
  const issues: SheetIssue[] = [];
  const complain: Complain = (name, why) => issues.push(issueAt(row, name, why, planning));
  const wrong: SheetRow = {
    ...{ row: row.number, name: shortened(nameIn(row)), state: 'wrong' },
    ...{ price: '', direction: '', isJoined: false, changes: [] },
  };

  if (row.isShifted) complain(WHOLE_ROW, t.extraCells);
  else if (typeof entry !== 'object') complain('name', entry ?? worded('required', planning));
  else if (shelves.courses.created.has(entry) && TOTAL.test(wrong.name)) complain(WHOLE_ROW, t.totalRow);
  if (issues.length || typeof entry !== 'object') return [wrong, issues];

  const changes = changesIn(row, entry, planning, complain);
  const versions = withChanges(entry.versions, changes, catalogue);
  const [own = {}, course = {}] = [entry.versions[country.code], versions[country.code]];
  const isNew = !isIn(entry.versions, country.code);
  const isChanged = isNew || entry.isRemoval || Object.keys(changes).length > 0;
  // A value that could not be read would be reported again, as missing.
  const unread = new Set(issues.map(({ cell }) => cell));
  const checkRest: Complain = (name, why) => {
    if (!unread.has(cellAddress(planning.table, row, name) ?? '')) complain(name, why);
  };
  if (!course.name) checkRest('name', worded('required', planning));
  else if (isChanged) checkCourse(row, entry, versions, planning, checkRest);
  if (issues.length) return [wrong, issues.sort((a, b) => (a.cell ?? '').localeCompare(b.cell ?? ''))];

  if (isChanged) shelves.courses.changes.set(entry, versions);
  const shown: SheetRow = {
    row: row.number,
    name: asText(course.name),
    state: isNew ? 'new' : isChanged ? 'changed' : 'unchanged',
    ...priceShown(course, planning),
    direction: shelves.directions.nameOf(asText(course.direction)),
    isJoined: isNew && !shelves.courses.created.has(entry),
    changes: isNew ? [] : changesShown(changes, own, planning),
  };
  return [shown, []];
}
