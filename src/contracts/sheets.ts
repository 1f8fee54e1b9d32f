import * as v from 'valibot';
import type { CountryCode } from '#src/domain/countries.ts';
import { ADMIN_BASE } from './back-office.ts';
import { call, data, FILE } from './call.ts';

export const SHEET_LIMITS = { megabytes: 5, unzippedMegabytes: 40, rows: 3000, columns: 100 };
export const MAX_SHEET_BYTES = SHEET_LIMITS.megabytes * 1024 * 1024;
export const SHEET_FORMATS = ['xlsx', 'csv'] as const;
export type SheetFormat = (typeof SHEET_FORMATS)[number];

/** What a person has decided about a sheet. */
const choices = v.object({
  tab: v.optional(v.string()),
  /** A field's name by a column's letter. An empty one leaves the column out. */
  columns: v.optional(v.record(v.string(), v.string())),
  /** What to read in place of a cell, by its address. */
  answers: v.optional(v.record(v.string(), v.string())),
  skippedRows: v.optional(v.array(v.number())),
  /** The sign that marks thousands in prices. */
  thousands: v.optional(v.picklist(['.', ','])),
});
export type SheetChoices = v.InferOutput<typeof choices>;

export interface SheetIssue {
  row: number;
  /** As C7. Left out if the sheet has no column for the field, or the whole row is wrong. */
  cell?: string | undefined;
  course: string;
  heading: string;
  typed: string;
  /** It is in the row of headings, which cannot be skipped. */
  isHeading?: boolean;
  message: string;
  /** What an unclear price may mean. Each is an answer. */
  readings: string[];
  /** The sign that would settle this price and those like it, by marking thousands. */
  thousands?: SheetChoices['thousands'];
}

export interface SheetRow {
  row: number;
  name: string;
  state: 'new' | 'changed' | 'unchanged' | 'wrong';
  /** What a student would pay. */
  price: string;
  /** Where a discount makes it differ. */
  listPrice?: string;
  direction: string;
  /** Whether the course is one that other countries already have. */
  isJoined: boolean;
  changes: { label: string; from: string; to: string }[];
}

export interface SheetPreview {
  tabs: string[];
  tab: string;
  /** What a column may hold. */
  fields: { name: string; label: string }[];
  columns: { letter: string; heading: string; example: string; field: string }[];
  issues: SheetIssue[];
  rows: SheetRow[];
  /** The names of what the courses need and the school lacks. */
  created: Record<'directions' | 'teachers' | 'topics', string[]>;
  /** The countries that read a description which this sheet changes. */
  alsoChanged: CountryCode[];
}

const upload = {
  /** The file is in Base64. */
  body: v.object({ file: v.string(), choices: v.optional(choices, {}) }),
  reply: data<SheetPreview>(),
  maxBytes: MAX_SHEET_BYTES * 1.5,
};
const download = { query: { format: v.optional(v.picklist(SHEET_FORMATS), 'xlsx') }, reply: FILE };

export const sheetCalls = {
  preview: call(ADMIN_BASE, 'POST /sheets/courses/preview', 'editor', { ...upload, isAutomatic: true }),
  import: call(ADMIN_BASE, 'POST /sheets/courses', 'editor', upload),
  export: call(ADMIN_BASE, 'GET /sheets/courses', 'editor', download),
  example: call(ADMIN_BASE, 'GET /sheets/courses/example', 'editor', download),
};
