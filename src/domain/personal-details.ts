/** The shapes of what a loan request asks for. Check digits are the server's to judge. */
import type { CountryCode } from './countries.ts';
import { cleanLine } from './typed-text.ts';

const POSTAL_CODES: Record<CountryCode, RegExp> = {
  br: /^\d{8}$/,
  mx: /^\d{5}$/,
  ar: /^(\d{4}|[A-Z]\d{4}([A-Z]{3})?)$/,
  cl: /^\d{7}$/,
  pe: /^(\d{5}|(LIMA|CALLAO)\d{1,2})$/,
  co: /^\d{6}$/,
};

/** Capitals, without the dots, dashes and spaces that people write. */
export function compact(typed: string): string {
  return cleanLine(typed)
    .toUpperCase()
    .replace(/[\s./‐-―-]/g, '');
}

export function postalCodeOf(typed: string, country: CountryCode): string | undefined {
  const code = compact(typed).replace(/^(CEP|CP):?/, '');
  if (!POSTAL_CODES[country].test(code)) return undefined;
  return country === 'br' ? code.replace(/(?=\d{3}$)/, '-') : code.replace(/^(LIMA|CALLAO)/, '$1 ');
}

const DAY_FIRST = /^(?<day>\d{1,2})[\s./-]+(?<month>\d{1,2})[\s./-]+(?<year>\d{4})$/;
const DIGITS_ONLY = /^(?<day>\d\d)(?<month>\d\d)(?<year>\d{4})$/;
const YEAR_FIRST = /^(?<year>\d{4})[./-](?<month>\d{1,2})[./-](?<day>\d{1,2})$/;
const OLDEST_YEARS = 120;
const ADULT_YEARS = 18;

/** As `1990-03-25`, if the calendar has that day. */
export function dayOf(year: number, month: number, day: number): string | undefined {
  const date = new Date(Date.UTC(year, month - 1, day));
  return date.getUTCMonth() === month - 1 && date.getUTCDate() === day
    ? date.toISOString().slice(0, 10)
    : undefined;
}

/** As `1990-03-25`. All six countries write the day first; autofill writes the year first. */
export function birthDateOf(typed: string, now: number): string | undefined {
  const parts = (DAY_FIRST.exec(typed) ?? DIGITS_ONLY.exec(typed) ?? YEAR_FIRST.exec(typed))?.groups;
  if (!parts) return undefined;
  const day = dayOf(Number(parts.year), Number(parts.month), Number(parts.day));
  const isPlausible = new Date(now).getUTCFullYear() - Number(parts.year) <= OLDEST_YEARS;
  return day && isPlausible && Date.parse(day) < now ? day : undefined;
}

/** Old enough to sign a loan, which is the same in all six countries. */
export function isAdult(birthDate: string, now: number): boolean {
  const date = new Date(birthDate);
  return date.setUTCFullYear(date.getUTCFullYear() + ADULT_YEARS) <= now;
}
