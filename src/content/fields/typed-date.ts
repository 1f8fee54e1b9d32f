/** Dates as people type them, read on the country's clock. Each gives an ISO instant in UTC. */
import { addMinutes } from 'date-fns/addMinutes';
import { addSeconds } from 'date-fns/addSeconds';
import { z } from 'zod';
import { formatInTimeZone, fromZonedTime } from '#date-fns-tz';
import { dayOf, shiftDay, startOfDay } from '#src/domain/days.ts';
import { wordMistake, type Mistake } from '#src/i18n/messages/content-mistakes.ts';
import { Problem } from '../problems.ts';
import { text } from './typed.ts';

export interface Calendar {
  timeZone: string;
  /** What relative dates such as `+12d 19:00` count from. Without it they are refused. */
  firstStart?: Date;
}

/** What a date with no time means: its first moment, its last, or a mistake. */
export type BareDate = 'startOfDay' | 'endOfDay' | 'refused';

const DATE_THEN_TIME =
  /^(?<date>[+-]\d{1,4}d|\d[\d./-]+)(?:(?:t|,?\s+(?:(?:às|as|a las?|-)\s+)?)(?<time>.+))?$/i;
const YEAR_FIRST = /^(\d{4})[./-](\d\d?)[./-](\d\d?)$/;
const YEAR_LAST = /^(\d\d?)([./-])(\d\d?)\2(\d{4})$/;
const TIME =
  /^(?<hour>\d\d?)(?:[:h.](?<minute>\d\d)(?::(?<second>\d\d)(?:\.\d+)?)?)?\s*(?:(?:h|hs|hrs?|horas|min)\.?|(?<half>[ap])\.?\s?m\.?)?\s*(?<offset>z|[+-]\d\d:?\d\d)?$/i;
const RELATIVE_MOMENT = /^([+-]\d{1,4})(h|min)$/i;

const pad = (part: string | number): string => String(part).padStart(2, '0');

/** The caller knows the field, and adds it. */
function wrong(mistake: Mistake): Problem {
  return new Problem(wordMistake(mistake), { mistakes: [{ path: [], mistake }] });
}

function firstStartOf({ firstStart }: Calendar): Date {
  if (!firstStart) throw wrong('relativeDate');
  return firstStart;
}

function yearMonthDay(date: string): string[] {
  const yearFirst = YEAR_FIRST.exec(date);
  if (yearFirst) return yearFirst.slice(1);

  const [, first = '', separator, second = '', year] = YEAR_LAST.exec(date) ?? [];
  if (!year) throw wrong('notDate');
  // A spreadsheet set to English writes the month first, with the same slashes.
  if (separator !== '/' || Number(first) > 12 || pad(first) === pad(second)) return [year, second, first];
  if (Number(second) > 12) return [year, first, second];
  throw wrong([
    'unclearDate',
    `${pad(first)}.${pad(second)}.${year}`,
    `${year}-${pad(first)}-${pad(second)}`,
  ]);
}

function typedDay(date: string, calendar: Calendar): string {
  if (/^[+-]/.test(date)) return shiftDay(dayOf(firstStartOf(calendar), calendar.timeZone), parseInt(date));
  const day = yearMonthDay(date).map(pad).join('-');
  if (!z.iso.date().safeParse(day).success) throw wrong('noSuchDay');
  return day;
}

function clockOf(time: string): { clock: string; offset: string | undefined } {
  const { hour, minute = '0', second = '0', half, offset } = TIME.exec(time)?.groups ?? {};
  const isTwelveHour = half !== undefined && Number(hour) <= 12;
  const hours = isTwelveHour ? (Number(hour) % 12) + (/p/i.test(half) ? 12 : 0) : Number(hour);
  const clock = [hours, minute, second].map(pad).join(':');
  if (!z.iso.time().safeParse(clock).success) throw wrong('noSuchTime');
  return { clock, offset };
}

/** Undefined in the hour that is skipped when the clocks go forward. */
function onLocalClock(day: string, clock: string, timeZone: string): Date | undefined {
  const instant = fromZonedTime(`${day}T${clock}`, timeZone);
  return formatInTimeZone(instant, timeZone, 'HH:mm:ss') === clock ? instant : undefined;
}

export function instantOf(typed: string, calendar: Calendar, bareDate: BareDate): Date {
  const [, amount, unit] = RELATIVE_MOMENT.exec(typed) ?? [];
  if (unit) return addMinutes(firstStartOf(calendar), Number(amount) * (/h/i.test(unit) ? 60 : 1));

  const { timeZone } = calendar;
  const { date = '', time } = DATE_THEN_TIME.exec(typed)?.groups ?? {};
  const day = typedDay(date, calendar);
  if (time === undefined) {
    if (bareDate === 'refused') throw wrong(['needsTime', typed]);
    if (bareDate === 'startOfDay') return new Date(startOfDay(day, timeZone));
    // Counted back from the next day, since Santiago's last hour comes twice on one night a year.
    return addSeconds(startOfDay(shiftDay(day, 1), timeZone), -1);
  }

  const { clock, offset } = clockOf(time);
  const instant = offset ? new Date(`${day}T${clock}${offset}`) : onLocalClock(day, clock, timeZone);
  if (!instant) throw wrong(['skippedHour', timeZone]);
  if (Number.isNaN(instant.getTime())) throw wrong('badOffset');
  return instant;
}

/** As an editor would type it. Only an hour that comes twice needs its offset. */
export function typedInstant(instant: string, timeZone: string): string {
  const local = formatInTimeZone(instant, timeZone, 'yyyy-MM-dd HH:mm:ss').replace(/:00$/, '');
  const isClear = instantOf(local, { timeZone }, 'refused').getTime() === Date.parse(instant);
  return isClear ? local : local + formatInTimeZone(instant, timeZone, 'xxx');
}

export function dateField(calendar: Calendar, bareDate: BareDate = 'startOfDay'): z.ZodType<string, string> {
  return text.transform((typed, context) => {
    try {
      return instantOf(typed, calendar, bareDate).toISOString();
    } catch (error) {
      if (!(error instanceof Problem)) throw error;
      context.addIssue(`"${typed}" ${error.message}`);
      return z.NEVER;
    }
  });
}
