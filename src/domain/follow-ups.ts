/** The mails that follow up a checkout, a payment or a webinar, and when each goes. */
import { formatInTimeZone, fromZonedTime } from '#date-fns-tz';
import { dayOf, shiftDay } from './days.ts';

export const FOLLOW_UP_KINDS = ['abandoned', 'slip', 'due', 'late', 'came', 'missed'] as const;
export type FollowUpKind = (typeof FOLLOW_UP_KINDS)[number];

export function isMarketing(kind: FollowUpKind): boolean {
  return kind === 'abandoned' || kind === 'came' || kind === 'missed';
}

const MINUTE_MS = 60_000;
const HOUR_MS = 60 * MINUTE_MS;

/** From the order, the instalment's date or the event's end. By then an unpaid order has freed its code. */
export const DELAY_HOURS = { abandoned: 2, due: -72, late: 72, came: 1, missed: 12 };
/** On the country's clock. What was queued in the last hour has one more to leave. */
export const DAYTIME = { from: 9, until: 20 };
/** A night and a few hours. What is later than this, as after an outage, never goes. */
export const MAX_LATENESS_HOURS = 18;
export const SLIP_NOTICE = { mostHours: 24, leastMinutes: 10 };
export const MARKETING_A_WEEK = 3;
/** A payment in this time after a mail is credited to it. */
export const RECOVERY_DAYS = 7;

function hourOn(day: string, hour: number, timeZone: string): Date {
  return fromZonedTime(`${day}T${String(hour).padStart(2, '0')}:00:00`, timeZone);
}

export function isDaytime(now: Date, timeZone: string): boolean {
  const hour = Number(formatInTimeZone(now, timeZone, 'H'));
  return hour >= DAYTIME.from && hour < DAYTIME.until;
}

/** When mail that was queued today and has not left is dropped. */
export function nightfall(now: Date, timeZone: string): Date {
  return hourOn(dayOf(now, timeZone), DAYTIME.until + 1, timeZone);
}

/** A day before a slip expires, or halfway through a short life. The evening before, if the morning would be too late. */
export function slipReminderAt(issuedAt: Date, expiresAt: Date, timeZone: string): Date {
  const [issued, expires] = [issuedAt.getTime(), expiresAt.getTime()];
  const usual = Math.max(expires - SLIP_NOTICE.mostHours * HOUR_MS, (issued + expires) / 2);
  // Its last day is the last one that gives the buyer an hour after the morning's mail.
  const day = dayOf(expiresAt, timeZone);
  const hasMorning = expires >= hourOn(day, DAYTIME.from + 1, timeZone).getTime();
  const lastEvening = hourOn(hasMorning ? day : shiftDay(day, -1), DAYTIME.until - 1, timeZone).getTime();
  return new Date(Math.min(usual, Math.max(lastEvening, issued + 15 * MINUTE_MS)));
}
