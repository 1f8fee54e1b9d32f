/** The one importer. It works out what a sheet would change, and its callers write files or drafts. */
import { setImmediate } from 'node:timers/promises';
import type { SheetIssue, SheetPreview, SheetRow } from '#src/contracts/sheets.ts';
import type { Locale } from '#src/domain/countries.ts';
import { asText, isSame } from '#src/domain/versions.ts';
import { sheetWords } from '#src/i18n/messages/sheets.ts';
import { isIn, type Catalogue } from './catalogue.ts';
import { oneLine } from './cell.ts';
import { columnNamed, COLUMNS, columnLabel } from './columns.ts';
import { matchRows, type Matches } from './match-rows.ts';
import { planRow, type Planning } from './plan-row.ts';
import { otherSign, pointsIn } from './prices.ts';
import type { Tab } from './read-file.ts';
import { tableIn } from './table.ts';

/**
 * When a course reaches a language in which its direction has no course and no name of its own, the
 * sheet's unknown name for that direction is its translation.
 */
function translateDirections(matches: Matches, { country, countries, shelves }: Catalogue): void {
  const { directions } = shelves;
  const codes = countries.flatMap(({ code, locale }) => (locale === country.locale ? code : []));
  const inUse = new Set(
    shelves.courses.entries.flatMap(({ versions }) =>
      codes.filter((code) => isIn(versions, code)).map((code) => versions[code]?.direction),
    ),
  );
  for (const [row, course] of matches) {
    const name = oneLine(row.cells.get('direction'));
    const key = typeof course === 'object' ? asText(course.versions[country.code]?.direction) : '';
    const direction = directions.get(key);
    if (!direction || !/\p{L}/u.test(name)) continue;
    const isUntranslated = new Set(Object.values(direction.versions).map((each) => each.name)).size === 1;
    const isFree = isUntranslated && !inUse.has(key) && !directions.find('name', name).length;
    inUse.add(key);
    if (!isFree) continue;
    const words = { name, slug: directions.takeSlug(name, direction) };
    const translated = codes.map((code) => [code, { ...direction.versions[code], ...words }] as const);
    directions.changes.set(direction, { ...direction.versions, ...Object.fromEntries(translated) });
    directions.note('name', name, direction);
  }
}

/** Leaves what is to be written in each shelf's `changes`, which hold only if there are no issues. */
export async function planImport(
  tabs: Tab[],
  catalogue: Catalogue,
  { choices, now, locale }: Pick<Planning, 'choices' | 'now'> & { locale?: Locale },
): Promise<SheetPreview> {
  const { country, countries, shelves } = catalogue;
  const [{ currency }, t] = [country, sheetWords(locale)];
  const table = tableIn(tabs, choices, currency, t);
  const prices = table.rows.flatMap(({ cells, number }) =>
    table.columns
      .filter(({ field }) => columnNamed(field)?.field.shape.type === 'money')
      .flatMap(({ field, letter }) => (choices.answers?.[letter + number] ? [] : (cells.get(field) ?? []))),
  );
  const points = choices.thousands ? [otherSign(choices.thousands)] : pointsIn(prices, currency);
  const planning = { catalogue, table, choices, locale, now, currency, points, t };

  const readable = table.columns.some(({ field }) => field === 'name') ? table.rows : [];
  const matches = matchRows(readable, shelves.courses, now, t);
  translateDirections(matches, catalogue);
  const planned: [SheetRow, SheetIssue[]][] = [];
  for (const row of readable) {
    planned.push(planRow(row, matches.get(row), planning));
    await setImmediate();
  }

  const createdIn = (name: keyof SheetPreview['created']): string[] =>
    [...shelves[name].created].map(({ key }) => shelves[name].nameOf(key));
  const changed = [...shelves.courses.changes];
  return {
    ...{ tabs: table.tabs, tab: table.tab, columns: table.columns },
    fields: COLUMNS.map((column) => ({ name: column.name, label: columnLabel(column, locale) })),
    issues: [...table.issues, ...planned.flatMap(([, issues]) => issues)],
    rows: planned.map(([row]) => row),
    created: {
      directions: createdIn('directions'),
      teachers: createdIn('teachers'),
      topics: createdIn('topics'),
    },
    alsoChanged: countries
      .map(({ code }) => code)
      .filter((code) => code !== country.code)
      .filter((code) =>
        changed.some(
          ([{ versions }, next]) => isIn(versions, code) && !isSame(versions[code]?.body, next[code]?.body),
        ),
      ),
  };
}
