/** What one row does to its course. It changes the sheet's country, and leaves what the others read alone. */
import type { CountryCode } from '#src/domain/countries.ts';
import { parseMoney } from '#src/domain/money.ts';
import { asText, isSame, tidy, type TypedGroup, type Versions } from '#src/domain/versions.ts';
import { courses } from '../collections/course.ts';
import type { Country } from '../country.ts';
import { isIn, nameKey, type Catalogue } from './catalogue.ts';
import { BadCell, textOf, type Cell } from './cell.ts';
import { columnNamed, type Column } from './columns.ts';
import { readCell, type Reading } from './read-cells.ts';
import { cellOf, isOn } from './write-cells.ts';

const FREE = /^(gratis|gratuit[oa]|free|sin costo|sem custo)$/;
const COMING_SOON = /^(em breve|proximamente|coming soon)$/;
const WORDS = courses.layout.type === 'folders' ? courses.layout.words : [];

/** The fields that one cell sets. A price may say that a course is free, or not on sale yet. */
export function fieldsFrom(column: Column, cell: Cell, reading: Reading): TypedGroup {
  const said = column.name === 'price' ? nameKey(textOf(cell)) : '';
  if (FREE.test(said)) return { free: 'true', price: undefined };
  if (COMING_SOON.test(said)) return { comingSoon: 'true' };
  return { [column.name]: readCell(column, cell, reading) };
}

/** Clears what cannot stand beside the prices that a row gives, unless the row gives that too. */
export function withPricesSettled(given: TypedGroup, own: TypedGroup, { currency, t }: Reading): TypedGroup {
  const next = { ...given };
  const isZero = (name: string): boolean =>
    parseMoney(asText(next[name]), currency) === 0 && !isSame(next[name], own[name]);
  const clear = (...names: string[]): void => {
    for (const name of names) if (!(name in given)) next[name] = undefined;
  };
  if (isZero('price')) {
    const { free, comingSoon } = { ...own, ...given };
    // It may as well stand for a price that nobody has filled in.
    if (!isOn(free) && !isOn(comingSoon)) throw new BadCell(t.zeroPrice(t.free), [t.free, t.comingSoon]);
    next.price = undefined;
  }
  for (const name of ['salePrice', 'discount']) if (isZero(name)) next[name] = undefined;

  if (next.price && !isSame(next.price, own.price)) clear('free');
  if (isOn(next.free) && !isOn(own.free)) clear('price', 'salePrice', 'discount');
  if (next.salePrice && !own.salePrice) clear('discount');
  if (next.discount && !own.discount) clear('salePrice');
  return next;
}

/** Only the fields that would show differently in a sheet. */
export function differing(next: TypedGroup, own: TypedGroup, catalogue: Catalogue): TypedGroup {
  return Object.fromEntries(
    Object.entries(next).filter(([name, typed]) => {
      const field = columnNamed(name)?.field;
      if (isSame(typed, own[name])) return false;
      const isEmptied = tidy(typed) === undefined && field?.shape.type !== 'flag';
      return !field || isEmptied || cellOf(field, typed, catalogue) !== cellOf(field, own[name], catalogue);
    }),
  );
}

export function withChanges(
  before: Versions,
  changes: TypedGroup,
  { country, countries }: Catalogue,
): Versions {
  const offered = countries.map(({ code }) => code).filter((code) => isIn(before, code));
  // Where its language alone keeps it from the others, a list would only hide it once someone translates it.
  const needsList =
    tidy(before[country.code]?.countries) ??
    countries.some(({ code, locale }) => locale === country.locale && code !== country.code);
  const joined: { countries?: CountryCode[] } =
    needsList && !offered.includes(country.code) ? { countries: [...offered, country.code] } : {};

  /** A country without the course follows, which keeps the files free of branches that nobody reads. */
  function follows({ code, locale }: Country, name: string): boolean {
    if (code === country.code) return true;
    if (WORDS.includes(name) && locale !== country.locale) return false;
    // A language's file has room for one description.
    if (name === 'body') return true;
    if (offered.includes(code) || columnNamed(name)?.field.variesBy === 'country') return false;
    return isSame(before[code]?.[name], before[country.code]?.[name]);
  }
  return Object.fromEntries(
    countries.map((each) => {
      const followed = Object.entries(changes).filter(([name]) => follows(each, name));
      return [each.code, tidy({ ...before[each.code], ...Object.fromEntries(followed), ...joined })];
    }),
  );
}
