/** Learns who this browser is at an event, from a link, a redirect or storage, and asks the server. */
import { $registrations, recallRegistrations, rememberRegistration } from './registrations.ts';
import { ATTENDEE_COOKIE, type Attendance } from '#src/contracts/events.ts';
import { readCookie } from '../cookies.ts';
import { askAttendance } from './headcount.ts';

/** Takes in the fragment of a mail's link or of a form's redirect. */
export function takeArrival(slug: string, fragment: string): void {
  recallRegistrations();
  if (!fragment) return;
  const own = $registrations.get()[slug];
  const [told, linked] = fragment.split('=');
  // Kept at once, in case the server is out of reach just now.
  if (linked) return rememberRegistration(slug, { ...own, linked });
  rememberRegistration(slug, {
    status: told === 'waitlisted' ? told : 'registered',
    mustConfirm: told === 'held' || undefined,
    secret: readCookie(ATTENDEE_COOKIE) ?? own?.secret,
  });
}

/** A link's secret replaces the stored one only if the server knows it. One that it does not know is dropped. */
export async function refreshAttendance(slug: string): Promise<Attendance> {
  const asking = (): string | undefined => {
    recallRegistrations();
    const own = $registrations.get()[slug];
    return own?.linked ?? own?.secret;
  };
  const secret = asking();
  const attendance = await askAttendance(slug, secret);
  if (!secret || asking() !== secret) return attendance;

  const { linked, ...before } = $registrations.get()[slug] ?? {};
  if (attendance.attendee) rememberRegistration(slug, { ...attendance.attendee, secret });
  else rememberRegistration(slug, linked && before.status ? before : undefined);
  return attendance;
}
