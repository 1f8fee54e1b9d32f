/** Learns who this browser is at an event, from a link, a redirect or storage, and asks the server. */
import { $registrations, recallRegistrations, rememberRegistration } from '#islands/stores/registration.ts';
import {
  ATTENDEE_COOKIE,
  ATTENDEE_HEADER,
  eventApiPath,
  type AttendanceReply,
} from '#src/contracts/events.ts';
import { readCookie } from '../cookies.ts';
import { settings } from '../settings.ts';

type Attendance = AttendanceReply['data'];

/** Reads the fragment of a mail's link or of a form's redirect, and takes it out of the address. */
export function takeArrival(slug: string): string | undefined {
  recallRegistrations();
  const [isOurs, secret, status] =
    /^#(?:attendee=([\w-]+)|(registered|waitlisted)$)/.exec(location.hash) ?? [];
  if (isOurs) history.replaceState(history.state, '', location.pathname + location.search);
  if (status === 'registered' || status === 'waitlisted')
    rememberRegistration(slug, {
      status,
      secret: readCookie(ATTENDEE_COOKIE) ?? $registrations.get()[slug]?.secret,
    });
  // Kept at once, in case the server is out of reach just now.
  if (secret && !$registrations.get()[slug]?.secret)
    rememberRegistration(slug, { status: 'registered', secret });
  return secret;
}

// Not ky: every visitor asks this, before any island has loaded, and one GET needs none of its 10 KB.
async function ask(slug: string, secret: string | undefined): Promise<Attendance> {
  const headers: HeadersInit = secret ? { [ATTENDEE_HEADER]: secret } : {};
  const response = await fetch(settings.apiOrigin + eventApiPath(slug, 'attendance'), { headers });
  if (!response.ok) throw new Error(`Attendance answered ${response.status}`);
  return ((await response.json()) as AttendanceReply).data;
}

/** A link's secret replaces the stored one only if the server knows it. One that it does not know is dropped. */
export async function refreshAttendance(slug: string, linked?: string): Promise<Attendance> {
  const stored = $registrations.get()[slug]?.secret;
  const secret = linked ?? stored;
  const attendance = await ask(slug, secret);
  if (!secret || $registrations.get()[slug]?.secret !== stored) return attendance;

  if (attendance.attendee) rememberRegistration(slug, { ...attendance.attendee, secret });
  else if (secret === stored) rememberRegistration(slug, undefined);
  else return refreshAttendance(slug);
  return attendance;
}
