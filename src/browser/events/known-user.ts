/** Registers a signed-in user with one tap. Loaded only for them. */
import { askIsMine } from '#src/contracts/account-calls.ts';
import { getAttendance } from '#src/contracts/event-calls.ts';
import { $user } from '../account/auth.ts';
import { sendSignedIn } from '../account/platform.ts';
import { at } from '../calls.ts';
import { atPlatform, atServer } from '../hosts.ts';
import { $registrations, rememberRegistration } from './registrations.ts';
import { required } from '../dom.ts';
import { whileLoading } from '../loading.ts';
import { reportHandled } from '../monitoring/report.ts';
import { refreshAttendance } from './attendance.ts';
import { claim, sendRegistration } from './requests.ts';

/** Whether the account may have more than this browser has: a registration, or the secret of its own. */
function isWorthAsking(slug: string, email: string): boolean {
  const own = $registrations.get()[slug];
  return !own || (!own.secret && !own.linked && own.status !== 'cancelled' && (own.email ?? email) === email);
}

/** Takes up a place, a turn on the waiting list or a platform's subscription that this browser does not know of. */
async function adoptRegistration(slug: string, email: string, isMineUrl?: string): Promise<void> {
  // A secret that an earlier session gave this browser has ended with it, and is dropped here.
  if ($registrations.get()[slug]?.secret) await refreshAttendance(slug);
  if (!isWorthAsking(slug, email)) return;

  // First, since the platform is what renews an expired token.
  const call = isMineUrl ? at(isMineUrl, askIsMine, '') : atPlatform(askIsMine);
  const { isMine } = await sendSignedIn(call, { query: { webinarSlug: slug } }).catch(
    (error: unknown) => (reportHandled(error), { isMine: false }),
  );
  const { data } = await sendSignedIn(atServer(getAttendance), { params: { slug } });
  if ($user.get()?.email !== email || !isWorthAsking(slug, email)) return;

  if (data.attendee && data.attendee.status !== 'cancelled') {
    rememberRegistration(slug, data.attendee);
    await claim(slug);
    // It brings the id by which they are counted as present.
    await refreshAttendance(slug);
  } else if (isMine && !$registrations.get()[slug]) {
    // A subscription that was not made on this site has no secret to fetch.
    rememberRegistration(slug, { status: 'registered', email });
  }
}

export function followUser(page: HTMLElement, slug: string): typeof $user {
  const oneTap = required(page, 'form[data-known]') as HTMLFormElement;
  const full = required(page, '[data-unknown] form') as HTMLFormElement;
  let known: Record<string, string> = {};

  $user.subscribe((user) => {
    known = { name: user?.name ?? '', email: user?.email ?? '' };
    if ('asksPhone' in page.dataset) known.phone = user?.profile?.phone ?? '';
    // The form is not taken away from someone who is already typing in it.
    page.toggleAttribute('data-user', Object.values(known).every(Boolean) && !full.matches(':focus-within'));
    required(oneTap, 'b').textContent = user?.email ?? '';
    if (!user) return;

    for (const [name, value] of Object.entries(known))
      (required(full, `[name=${name}]`) as HTMLInputElement).value ||= value;
    adoptRegistration(slug, user.email, page.dataset.isMineUrl).catch(reportHandled);
  });

  oneTap.addEventListener('submit', (event) => {
    event.preventDefault();
    if (oneTap.ariaBusy) return;
    oneTap.ariaBusy = 'true';
    const fields = { ...(Object.fromEntries(new FormData(oneTap)) as Record<string, string>), ...known };
    whileLoading(sendRegistration(slug, fields))
      .catch(() => {
        // The full form holds the same values, and can say what is wrong with them.
        page.removeAttribute('data-user');
        (required(full, '[name=consent]') as HTMLInputElement).checked = true;
        required(full, '[type=submit]').focus();
        full.requestSubmit();
      })
      .finally(() => (oneTap.ariaBusy = null));
  });
  return $user;
}
