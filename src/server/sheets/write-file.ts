import { stringify } from 'csv-stringify/sync';
import writeXlsxFile from 'write-excel-file/node';
import type { Country } from '#src/content/country.ts';
import type { Written } from '#src/content/sheets/write-cells.ts';
import type { SheetFormat } from '#src/contracts/sheets.ts';
import { notationOf } from '#src/domain/money.ts';
import { sheetTerms } from '#src/i18n/messages/sheets.ts';
import { csvOptions } from '../http/csv.ts';

const COLUMN_WIDTH = { min: 12, max: 45 };

/** As Excel opens it in that country. The first row has the headings. */
export async function sheetFile(rows: Written[][], format: SheetFormat, country: Country): Promise<Buffer> {
  if (format === 'csv') {
    const delimiter = notationOf(country.currency).point === ',' ? 'semicolon' : 'comma';
    return Buffer.from(stringify(rows, { ...csvOptions({ delimiter, isForPeople: true }), bom: true }));
  }
  const [headings = [], ...courses] = rows;
  const columns = headings.map((_, index) => {
    const longest = Math.max(COLUMN_WIDTH.min, ...rows.map((row) => String(row[index]).length + 2));
    return { width: Math.min(longest, COLUMN_WIDTH.max) };
  });
  const cells = [
    headings.map((value) => ({ value, fontWeight: 'bold' as const })),
    ...courses.map((row) => row.map((cell) => (cell === '' ? null : cell))),
  ];
  const sheet = sheetTerms(country.locale).courses;
  return writeXlsxFile(cells, { sheet, columns, stickyRowsCount: 1, stickyColumnsCount: 1 }).toBuffer();
}
