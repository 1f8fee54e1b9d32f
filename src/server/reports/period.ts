import { MAX_REPORT_DAYS } from '#src/contracts/back-office.ts';
import { dayOf, shiftDay } from '#src/domain/days.ts';
import { bookMessages } from '#src/i18n/messages/office-books.ts';
import { Refusal } from '../http/refusal.ts';

/** Days on a country's calendar, both included. */
export type Days = Record<'from' | 'to', string>;

/** A day's first instant, and the next day's. */
export type Period = Record<'start' | 'end', string>;

export function lastDays(count: number, now: Date, timeZone: string): Days {
  const to = dayOf(now, timeZone);
  return { from: shiftDay(to, 1 - count), to };
}

export function eachDay({ from, to }: Days): string[] {
  const days = [];
  for (let day = from; day <= to; day = shiftDay(day, 1)) days.push(day);
  return days;
}

export function checkedDays({ from, to }: { from?: string | undefined; to?: string | undefined }): Days {
  const refusal = (why: 'needsDays' | 'endsBeforeStart' | 'tooLong'): Refusal =>
    new Refusal('invalid', { fields: { [from ? 'to' : 'from']: (locale) => bookMessages(locale)[why] } });
  if (!from || !to) throw refusal('needsDays');
  if (to < from) throw refusal('endsBeforeStart');
  if (to >= shiftDay(from, MAX_REPORT_DAYS)) throw refusal('tooLong');
  return { from, to };
}
