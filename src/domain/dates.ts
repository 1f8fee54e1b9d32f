import { formatInTimeZone } from '#date-fns-tz';

/** DD.MM.YYYY, on the calendar of the given IANA zone. */
export function formatDate(instant: Date | string, timeZone: string): string {
  return formatInTimeZone(instant, timeZone, 'dd.MM.yyyy');
}
