import type { ReplyOf } from '#src/contracts/call.ts';
import { ATTENDEE_HEADER, type Attendance, type Headcount } from '#src/contracts/events.ts';
import type { getAttendance } from '#src/contracts/event-calls.ts';
import { ATTENDANCE_PATH } from '#src/contracts/paths.ts';
import { formatCount } from '#src/domain/count.ts';
import { required } from '../dom.ts';
import { settings } from '../settings.ts';

// Not ky: every visitor asks this, before any island has loaded, and one GET needs none of its 10 KB.
export async function askAttendance(slug: string, secret?: string): Promise<Attendance> {
  const headers: HeadersInit = secret ? { [ATTENDEE_HEADER]: secret } : {};
  const response = await fetch(settings.apiOrigin + ATTENDANCE_PATH.replace(':slug', slug), { headers });
  if (!response.ok) throw new Error(`Attendance answered ${response.status}`);
  return ((await response.json()) as ReplyOf<typeof getAttendance>).data;
}

export function showHeadcount(page: HTMLElement, { members, places }: Headcount): void {
  required(page, '[data-members]').textContent = formatCount(members, settings.country);
  page.querySelector('[data-free-places]')?.replaceChildren(String(places?.now ?? ''));
  for (const part of page.querySelectorAll<HTMLElement>('[data-if-full], [data-unless-full]'))
    part.hidden = 'ifFull' in part.dataset !== (places?.now === 0);
}
