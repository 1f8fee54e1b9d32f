/** Days of a calendar, written 2026-03-31. */
import { formatInTimeZone, fromZonedTime } from '#date-fns-tz';

const DAY_MS = 86_400_000;
const HOUR_MS = 3_600_000;

export function isDay(text: string): boolean {
  return /^[12]\d{3}-\d\d-\d\d$/.test(text) && !isNaN(Date.parse(text)) && shiftDay(text, 0) === text;
}

export function shiftDay(day: string, count: number): string {
  return new Date(Date.parse(day) + count * DAY_MS).toISOString().slice(0, 10);
}

export function dayOf(instant: Date | string, timeZone: string): string {
  return formatInTimeZone(instant, timeZone, 'yyyy-MM-dd');
}

export function startOfDay(day: string, timeZone: string): string {
  const midnight = fromZonedTime(`${day}T00:00:00`, timeZone);
  // Santiago's clocks skip midnight in spring, and that day starts at one.
  const isSkipped = dayOf(midnight, timeZone) !== day;
  return new Date(midnight.getTime() + (isSkipped ? HOUR_MS : 0)).toISOString();
}

/** The day's first instant in the zone, and the next day's. */
export function dayBounds(day: string, timeZone: string): { start: string; end: string } {
  return { start: startOfDay(day, timeZone), end: startOfDay(shiftDay(day, 1), timeZone) };
}
