import type { SheetChoices } from '#src/contracts/sheets.ts';
import { tidy } from '#src/domain/versions.ts';
import type { Mistake } from '#src/i18n/messages/content-mistakes.ts';
import type { sheetMessages } from '#src/i18n/messages/sheets.ts';

/** What is said of a file or a cell, in its reader's language. */
export type SheetWords = ReturnType<typeof sheetMessages>;

/** An empty cell is an empty text. Only xlsx has numbers and dates. */
export type Cell = string | number | Date;

/** The apostrophe with which an export keeps a text from being run as a formula. */
const FORMULA_GUARD = /(?<=^|[,;\s"])'(?=[=+\-@])/g;

export function cellFrom(value: unknown): Cell {
  if (value instanceof Date) return value;
  // A formula's 0.1 + 0.2 is shown as 0.3.
  if (typeof value === 'number') return Number(value.toPrecision(15));
  if (typeof value !== 'string') return typeof value === 'boolean' ? String(value) : '';
  return (tidy(value.replace(FORMULA_GUARD, '').replace(/[\u200b\ufeff]/g, '')) as string | undefined) ?? '';
}

export function textOf(cell: Cell | undefined): string {
  return cell instanceof Date ? cell.toLocaleDateString('en-GB', { timeZone: 'UTC' }) : String(cell ?? '');
}

export function oneLine(cell: Cell | undefined): string {
  return textOf(cell).replace(/\s+/g, ' ');
}

/** 0 is A, and 26 is AA. */
export function letterOf(index: number): string {
  return (index < 26 ? '' : letterOf(Math.floor(index / 26) - 1)) + String.fromCharCode(65 + (index % 26));
}

/** A cell that cannot be read, or that can be read in several ways. */
export class BadCell extends Error {
  /** Set where a field has the words for it. */
  readonly mistake: Exclude<Mistake, string> | undefined;
  readonly readings: string[];
  readonly thousands: SheetChoices['thousands'];

  constructor(why: string | Exclude<Mistake, string>, readings: string[] = [], sign?: '.' | ',') {
    super(String(why));
    this.mistake = typeof why === 'string' ? undefined : why;
    this.readings = readings;
    this.thousands = sign;
  }
}
