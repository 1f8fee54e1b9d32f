/** A CSV or xlsx file becomes tabs of cells. What is in it decides its format, never its name. */
import { once } from 'node:events';
import { Worker } from 'node:worker_threads';
import { unzipSync } from 'fflate';
import { fileTypeFromBuffer } from 'file-type';
import iconv from 'iconv-lite';
import { chardet } from 'jschardet';
import Papa from 'papaparse';
import { MAX_SHEET_BYTES, SHEET_LIMITS } from '#src/contracts/sheets.ts';
import { Problem } from '../problems.ts';
import type { SheetWords } from './cell.ts';
import { headingCount } from './columns.ts';

export interface Tab {
  /** Empty for a CSV file. */
  sheet: string;
  data: unknown[][];
}

/** How far down the headings may be. */
export const MAX_TITLE_ROWS = 30;
/** Empty ones too, of which a spreadsheet may save many. */
const MAX_LINES = 20_000;
const MAX_CELLS = 2 * SHEET_LIMITS.rows * SHEET_LIMITS.columns;
const XLSX_THREAD = { memoryMb: 256, timeoutMs: 30_000 };
/** Among all that exist, a short Portuguese file could be taken for a Czech one. */
const ENCODINGS = ['utf-8', 'utf-16', 'utf-16-le', 'utf-16-be', 'windows-1252'];
const DELIMITERS = [';', ',', '\t', '|'];

export function tooManyCells(t: SheetWords): Problem {
  return new Problem(t.tooManyCells(SHEET_LIMITS.rows, SHEET_LIMITS.columns));
}

function readCsv(bytes: Buffer, t: SheetWords): Tab {
  const { encoding } = chardet.detect(bytes, { includeEncodings: ENCODINGS, maxBytes: MAX_SHEET_BYTES });
  if (!encoding) throw new Problem(t.damaged);
  // Excel does not count a first line of `sep=;` as a row.
  const text = iconv
    .decode(bytes, encoding)
    .replace(/\r\n?/g, '\n')
    .replace(/^"?sep=.*\n/i, '');
  if (/^\s*<[!?a-z]/i.test(text)) throw new Problem(t.otherFormat('HTML/XML'));

  // A title above, or the commas in prices, would mislead the guess.
  const headings = text
    .split('\n', MAX_TITLE_ROWS)
    .find((line) => headingCount(line.split(/[;,\t|]/, SHEET_LIMITS.columns)) > 1);
  const sample = { preview: 10, delimitersToGuess: DELIMITERS, skipEmptyLines: true };
  const { delimiter } = Papa.parse(headings ?? text, sample).meta;

  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n', preview: MAX_LINES });
  if (errors[0]) throw new Problem(t.openQuote((errors[0].row ?? 0) + 1));
  const cells = data.reduce((sum, row) => sum + row.length, 0);
  if (data.length >= MAX_LINES || cells > MAX_CELLS) throw tooManyCells(t);
  return { sheet: '', data };
}

async function readXlsx(bytes: Buffer, t: SheetWords): Promise<Tab[]> {
  let unzipped = 0;
  // Only its index is read.
  unzipSync(bytes, {
    filter({ originalSize }) {
      unzipped += originalSize;
      return false;
    },
  });
  const { unzippedMegabytes } = SHEET_LIMITS;
  if (unzipped > unzippedMegabytes * 1024 * 1024) throw new Problem(t.tooLargeInside(unzippedMegabytes));

  const thread = new Worker(new URL('./xlsx-thread.ts', import.meta.url), {
    workerData: { bytes, maxCells: MAX_CELLS },
    resourceLimits: { maxOldGenerationSizeMb: XLSX_THREAD.memoryMb },
    execArgv: [],
  });
  try {
    const signal = AbortSignal.timeout(XLSX_THREAD.timeoutMs);
    const [tabs] = (await once(thread, 'message', { signal })) as [Tab[] | undefined];
    if (!tabs) throw tooManyCells(t);
    return tabs;
  } finally {
    await thread.terminate();
  }
}

export async function readTabs(bytes: Buffer, t: SheetWords): Promise<Tab[]> {
  if (bytes.length > MAX_SHEET_BYTES) throw new Problem(t.tooLarge(SHEET_LIMITS.megabytes));
  try {
    const { ext, mime = '' } = (await fileTypeFromBuffer(bytes)) ?? {};
    if (ext === 'cfb') throw new Problem(t.oldExcel);
    if (ext && ['xlsx', 'xlsm', 'zip'].includes(ext)) return await readXlsx(bytes, t);
    // The mark that opens UTF-16 is also how an MPEG frame begins.
    if (ext && mime !== 'audio/mpeg') throw new Problem(t.otherFormat(`.${ext}`));
    return [readCsv(bytes, t)];
  } catch (cause) {
    if (cause instanceof Problem) throw cause;
    const { code } = cause as NodeJS.ErrnoException;
    if (code === 'ERR_WORKER_OUT_OF_MEMORY' || code === 'ABORT_ERR') throw tooManyCells(t);
    throw new Problem(t.damaged, { cause });
  }
}
