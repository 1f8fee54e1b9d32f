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
export function takeArrival(slug: string): void {
  recallRegistrations();
  const own = $registrations.get()[slug];
  const [isOurs, linked, told] =
    /^#(?:attendee=([\w-]+)|(registered|held|waitlisted)$)/.exec(location.hash) ?? [];
  if (!isOurs) return;
  history.replaceState(history.state, '', location.pathname + location.search);
  // Kept at once, in case the server is out of reach just now.
  if (linked) return rememberRegistration(slug, { ...own, linked });
  rememberRegistration(slug, {
    status: told === 'waitlisted' ? told : 'registered',
    mustConfirm: told === 'held' || undefined,
    secret: readCookie(ATTENDEE_COOKIE) ?? own?.secret,
  });
}

// Not ky: every visitor asks this, before any island has loaded, and one GET needs none of its 10 KB.
async function ask(slug: string, secret: string | undefined): Promise<Attendance> {
  const headers: HeadersInit = secret ? { [ATTENDEE_HEADER]: secret } : {};
  const response = await fetch(settings.apiOrigin + eventApiPath(slug, 'attendance'), { headers });
  if (!response.ok) throw new Error(`Attendance answered ${response.status}`);
  return ((await response.json()) as AttendanceReply).data;
}

/** A link's secret replaces the stored one only if the server knows it. One that it does not know is dropped. */
export async function refreshAttendance(slug: string): Promise<Attendance> {
  const asking = (): string | undefined => {
    recallRegistrations();
    const own = $registrations.get()[slug];
    return own?.linked ?? own?.secret;
  };
  const secret = asking();
  const attendance = await ask(slug, secret);
  if (!secret || asking() !== secret) return attendance;

  const { linked, ...before } = $registrations.get()[slug] ?? {};
  if (attendance.attendee) rememberRegistration(slug, { ...attendance.attendee, secret });
  else rememberRegistration(slug, linked && before.status ? before : undefined);
  return attendance;
}
