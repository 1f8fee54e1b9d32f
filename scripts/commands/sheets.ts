import { existsSync, readFileSync, statSync, writeFileSync } from 'node:fs';
import { writeVersions } from '#src/content/editing/write-versions.ts';
import { mapOrProblems, messageOf, Problem } from '#src/content/problems.ts';
import { readCatalogue, type Catalogue } from '#src/content/sheets/catalogue.ts';
import { columnNamed, COLUMNS, meaningOf } from '#src/content/sheets/columns.ts';
import { planImport } from '#src/content/sheets/plan.ts';
import { readTabs } from '#src/content/sheets/read-file.ts';
import { courseSheet } from '#src/content/sheets/write-cells.ts';
import { takeSnapshot } from '#src/content/take.ts';
import { MAX_SHEET_BYTES, SHEET_FORMATS, SHEET_LIMITS } from '#src/contracts/sheets.ts';
import type { SheetChoices, SheetIssue, SheetPreview } from '#src/contracts/sheets.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import { sheetWords } from '#src/i18n/messages/sheets.ts';
import { workingCopyOf } from '#src/server/editing/drafts.ts';
import { refuseUnwritableFolder } from '#src/server/editing/journal.ts';
import { sheetFile } from '#src/server/sheets/write-file.ts';
import { countryOf } from '#src/settings/countries.ts';
import type { Workspace } from '#src/settings/workspace.ts';

export interface ImportOptions extends Pick<SheetChoices, 'tab' | 'thousands'> {
  country: CountryCode;
  dryRun?: boolean;
  column?: string[];
}

const NOTHING_WRITTEN = 'Nothing was written.';
const t = sheetWords();

/** A price has a no-break space, which grep would not find. */
const plain = (line: string): string => line.replaceAll('\u00a0', ' ');

function catalogueOf(workspace: Workspace, code: CountryCode): Promise<Catalogue> {
  const country = countryOf(workspace, code);
  if (country.api.cms) throw new Problem(t.outsideCms);
  return readCatalogue(workingCopyOf(workspace), country);
}

function chosenColumns(pairs: string[]): Record<string, string> {
  return Object.fromEntries(
    pairs.map((pair) => {
      const [, letter, named = ''] = /^([a-z]{1,2})=(.*)$/i.exec(pair) ?? [];
      const field = named && (columnNamed(named) ?? meaningOf(named)?.column)?.name;
      if (letter && field !== undefined) return [letter.toUpperCase(), field];
      const names = COLUMNS.map(({ name }) => name).join(', ');
      throw new Problem(`--column ${pair}: give a column's letter, "=" and nothing or one of: ${names}`);
    }),
  );
}

function bytesOf(file: string): Buffer {
  const found = statSync(file, { throwIfNoEntry: false });
  if (!found || found.isDirectory()) throw new Problem('there is no such file');
  if (found.size > MAX_SHEET_BYTES) throw new Problem(t.tooLarge(SHEET_LIMITS.megabytes));
  return readFileSync(file);
}

function issueLine({ cell, row, course, heading, message, thousands }: SheetIssue): string {
  const about = [course, heading].filter(Boolean).join(', ');
  const remedy = thousands ? `, or pass --thousands "${thousands}" if "${thousands}" marks thousands` : '';
  return plain(`${cell ?? `Row ${row}`}${about && ` (${about})`}: ${message}${remedy}`);
}

function reportLeftOut({ columns, tabs, tab }: SheetPreview): void {
  for (const { letter, heading } of columns.filter(({ field }) => !field))
    console.error(`Column ${letter} ("${heading}") is left out. To read it, pass --column ${letter}=FIELD.`);
  for (const other of tabs.filter((each) => each !== tab))
    console.error(`The tab "${other}" is left out. To read it in place of "${tab}", pass --tab.`);
}

function report({ rows, created, alsoChanged }: SheetPreview): void {
  for (const { state, name, price, listPrice, isJoined, changes } of rows) {
    const note = isJoined ? 'from another country' : changes.map(({ label }) => label).join(', ');
    console.log(
      plain(
        `${state.padEnd(9)}  ${name}  ${price}${listPrice ? `, down from ${listPrice}` : ''}${note && `  (${note})`}`,
      ),
    );
  }
  for (const [kind, names] of Object.entries(created))
    if (names.length) console.log(`New ${kind}: ${names.join(', ')}`);
  if (alsoChanged.length) console.log(`The descriptions also change in: ${alsoChanged.join(', ')}`);
  const count = (state: string): string => `${rows.filter((row) => row.state === state).length} ${state}`;
  console.log(`\n${['new', 'changed', 'unchanged'].map(count).join(', ')}.`);
}

/** An outside CMS's country reads none of these files. */
async function checkPublishable({ countries, paths }: Workspace, { copy }: Catalogue): Promise<void> {
  const options = { warn: () => {}, isDryRun: true, unsaved: copy.unsaved };
  const readers = Object.values(countries).filter(({ api }) => !api.cms);
  await mapOrProblems(
    readers,
    async (country) => void (await takeSnapshot(country, paths, options)),
    1,
  ).catch((error: unknown) => {
    if (!(error instanceof Problem)) throw error;
    throw new Problem(['The school could not be published:', error.message, NOTHING_WRITTEN]);
  });
}

export async function importCourses(
  workspace: Workspace,
  file: string,
  options: ImportOptions,
): Promise<void> {
  const { tab, thousands, column = [], dryRun } = options;
  const choices = { tab, thousands, columns: chosenColumns(column) };
  if (!dryRun) refuseUnwritableFolder(workspace.paths);
  const catalogue = await catalogueOf(workspace, options.country);
  const preview = await Promise.try(bytesOf, file)
    .then((bytes) => readTabs(bytes, t))
    .then((tabs) => planImport(tabs, catalogue, { choices, now: new Date() }))
    .catch((error: unknown) => {
      throw error instanceof Problem ? new Problem(`${file}: ${error.message}`) : error;
    });
  const absent = Object.keys(choices.columns).find(
    (each) => !preview.columns.some(({ letter }) => letter === each),
  );
  if (absent) throw new Problem(`${file}: has no column ${absent}`);
  reportLeftOut(preview);
  if (preview.issues.length) throw new Problem([...preview.issues.map(issueLine), NOTHING_WRITTEN]);

  const { copy, shelves } = catalogue;
  for (const { collection, changes } of Object.values(shelves))
    for (const [{ key }, versions] of changes) writeVersions(copy, collection, key, versions);
  const isChanged = copy.unsaved.size > 0;
  if (isChanged) await checkPublishable(workspace, catalogue);
  if (!dryRun) copy.save();
  report(preview);
  console.log(isChanged && !dryRun ? 'Run "vereda publish" to put them on the site.' : NOTHING_WRITTEN);
}

export async function exportCourses(workspace: Workspace, file: string, code: CountryCode): Promise<void> {
  const format = SHEET_FORMATS.find((each) => file.toLowerCase().endsWith(`.${each}`));
  if (!format) throw new Problem(`${file}: must end in .csv or .xlsx`);
  if (existsSync(file)) throw new Problem(`${file} already exists, and was left as it is.`);
  const catalogue = await catalogueOf(workspace, code);
  const rows = courseSheet(catalogue);
  const bytes = await sheetFile(rows, format, catalogue.country);
  try {
    writeFileSync(file, bytes);
  } catch (cause) {
    throw new Problem(`${file}: cannot be written: ${messageOf(cause)}`, { cause });
  }
  console.log(`${rows.length - 1} courses are in ${file}.`);
}
