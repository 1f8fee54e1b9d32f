/**
 * A backup is gzipped JSON, an entry a line: a header, each table's rows with parents before children,
 * the files in pieces, and an end mark. gzip's checksum finds damage.
 */
import { createReadStream } from 'node:fs';
import { createInterface } from 'node:readline';
import { pipeline } from 'node:stream/promises';
import { createGunzip } from 'node:zlib';
import { z } from 'zod';
import { messageOf, Problem } from '#src/content/problems.ts';

/** The first had no countries/. */
export const FORMAT = 2;

const pathInside = z.string().refine((path) => path.split(/[/\\]/).every((step) => !/^\.{0,2}$/.test(step)));

const headerSchema = z.object({
  vereda: z.number(),
  takenAt: z.string(),
  migrations: z.array(z.string()).nonempty(),
});

const entrySchema = z.union([
  z.object({
    table: z.string(),
    rows: z.array(z.record(z.string(), z.union([z.string(), z.number(), z.null()]))),
  }),
  // A file of DATA_DIR, unless it says otherwise.
  z.object({
    file: pathInside,
    in: z.literal('countries').optional(),
    base64: z.string(),
    isLast: z.boolean(),
  }),
  z.object({ end: z.literal(true) }),
]);

export type Header = z.infer<typeof headerSchema>;
export type Entry = z.infer<typeof entrySchema>;
export type Piece = Extract<Entry, { file: string }>;
export type Row = Extract<Entry, { table: string }>['rows'][number];

/** What a backup holds. */
export interface Totals {
  rows: number;
  files: number;
}

export function count(totals: Totals, entry: Entry): void {
  if ('rows' in entry) totals.rows += entry.rows.length;
  if ('file' in entry && entry.isLast) totals.files++;
}

function damaged(file: string, cause: string): Problem {
  return new Problem(`${file}: is damaged, or is not a Vereda backup (${cause})`);
}

async function* linesOf(file: string): AsyncGenerator<unknown, void> {
  const input = createGunzip();
  // A failure reaches the loop below, through `input`.
  pipeline(createReadStream(file), input).catch(() => undefined);
  try {
    for await (const line of createInterface({ input })) yield JSON.parse(line);
  } catch (error) {
    // JSON's own complaint would quote the line, and with it someone's data.
    throw damaged(file, error instanceof SyntaxError ? 'a line is not JSON' : messageOf(error));
  } finally {
    input.destroy();
  }
}

export async function readHeader(file: string): Promise<Header> {
  for await (const line of linesOf(file)) {
    const { data } = headerSchema.safeParse(line);
    if (data) return data;
    break;
  }
  throw damaged(file, 'it has no header');
}

export async function* readEntries(file: string): AsyncGenerator<Entry> {
  const lines = linesOf(file);
  await lines.next();
  let isWhole = false;
  for await (const line of lines) {
    const { data } = entrySchema.safeParse(line);
    if (!data) throw damaged(file, 'an entry is not valid');
    isWhole = 'end' in data;
    yield data;
  }
  if (!isWhole) throw damaged(file, 'it ends early');
}
