import { ReadableStream as NodeStream } from 'node:stream/web';
import { setImmediate } from 'node:timers/promises';
import { stringify } from 'csv-stringify/sync';
import type { Context } from 'hono';
import * as v from 'valibot';
import { readQuery } from './query.ts';

/** Excel expects a semicolon wherever the comma is the decimal sign, as in Brazil. */
const DELIMITERS = { comma: ',', semicolon: ';' };

/** Streams a spreadsheet. A batch is fetched only when the reader has taken the one before. */
export function sendCsv(
  context: Context,
  fileName: string,
  columns: readonly string[],
  batches: AsyncIterable<object[]> | Iterable<object[]>,
): Response {
  const { delimiter } = readQuery(context, {
    delimiter: v.optional(v.picklist(['comma', 'semicolon']), 'comma'),
  });
  const options = {
    columns: [...columns],
    delimiter: DELIMITERS[delimiter],
    record_delimiter: 'windows',
    quoted_match: /[,;\t\r\n]/,
    // An apostrophe keeps =1+1 and +55… as text.
    escape_formulas: true,
    cast: { boolean: String },
  } as const;

  async function* chunks(): AsyncGenerator<Buffer> {
    // Without the mark, Excel reads accents as Windows-1252.
    yield Buffer.from(stringify([], { ...options, header: true, bom: true }));
    for await (const rows of batches) {
      yield Buffer.from(stringify(rows, options));
      // SQLite answers at once, so without this a fast reader would hold up every other request.
      await setImmediate();
    }
  }
  return context.body(NodeStream.from(chunks()) as ReadableStream, 200, {
    'Content-Type': 'text/csv; charset=utf-8',
    'Content-Disposition': `attachment; filename="${fileName}"`,
  });
}
