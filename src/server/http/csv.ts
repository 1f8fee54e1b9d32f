import { ReadableStream as NodeStream } from 'node:stream/web';
import { setImmediate } from 'node:timers/promises';
import { stringify, type Options } from 'csv-stringify/sync';
import type { Context } from 'hono';
import type { Locale } from '#src/domain/countries.ts';

/** Excel expects a semicolon wherever the comma is the decimal sign, as in Brazil. */
const DELIMITERS = { comma: ',', semicolon: ';' };

/** A spreadsheet that expects the other separator splits a cell, and may read a piece as a formula. */
const PIECE_WITH_SIGN = /([,;\t\r\n][\s"]*)(?=[=+\-@])/g;
/** Of those, the ones that could do harm: they call a function or a program. A list or a phone does not. */
const PIECE_WITH_CALL = /([,;\t\r\n][\s"]*)(?==.*[(|]|[+\-@].*(?:\||[a-z]\())/gi;

export interface Sheet<Row> {
  columns: [heading: string, cell: (row: Row) => string | number | boolean | null | undefined][];
  delimiter: keyof typeof DELIMITERS;
  /** People's text is changed only where it has to be. */
  isForPeople: boolean;
}

export function delimiterFor(locale: Locale): keyof typeof DELIMITERS {
  return locale === 'pt-br' ? 'semicolon' : 'comma';
}

/** Day first and 24 hours, which spreadsheets in both languages read as a date. */
export function sheetClock(timeZone: string): (instant: string) => string {
  const clock = new Intl.DateTimeFormat('en-GB', { dateStyle: 'short', timeStyle: 'short', timeZone });
  return (instant) => clock.format(new Date(instant)).replace(',', '');
}

export function csvOptions({ delimiter, isForPeople }: Omit<Sheet<never>, 'columns'>): Options {
  return {
    delimiter: DELIMITERS[delimiter],
    record_delimiter: 'windows',
    quoted_match: /[,;\t\r\n]/,
    // An apostrophe keeps =1+1 and +55… as text.
    escape_formulas: true,
    cast: {
      boolean: String,
      // A number is no formula, even with its minus.
      number: (number: number) => ({
        value: String(number).replace('.', delimiter === 'semicolon' ? ',' : '.'),
        escape_formulas: false,
      }),
      string: (text: string) => text.replace(isForPeople ? PIECE_WITH_CALL : PIECE_WITH_SIGN, "$1'"),
    },
  };
}

/** Streams a spreadsheet. A batch is fetched only when the reader has taken the one before. */
export function sendCsv<Row>(
  context: Context,
  fileName: string,
  { columns, isForPeople, delimiter }: Sheet<Row>,
  batches: AsyncIterable<Row[]> | Row[][],
): Response {
  const options = csvOptions({ delimiter, isForPeople });

  async function* chunks(): AsyncGenerator<Buffer> {
    // Without the mark, Excel reads accents as Windows-1252.
    yield Buffer.from(stringify([columns.map(([heading]) => heading)], { ...options, bom: true }));
    for await (const rows of batches) {
      const cells = rows.map((row) => columns.map(([, cell]) => cell(row)));
      yield Buffer.from(stringify(cells, options));
      // SQLite answers at once, so without this a fast reader would hold up every other request.
      await setImmediate();
    }
  }
  return context.body(NodeStream.from(chunks()) as ReadableStream, 200, {
    'Content-Type': 'text/csv; charset=utf-8',
    'Content-Disposition': `attachment; filename="${fileName}"`,
  });
}
