/** Registers a signed-in user with one tap. Loaded only for them. */
import { isHTTPError } from 'ky';
import { $user } from '#islands/stores/auth.ts';
import { sendSignedIn } from '#islands/stores/platform.ts';
import { $registrations, recallRegistrations, rememberRegistration } from '#islands/stores/registration.ts';
import { LMS_PATHS } from '#src/contracts/accounts.ts';
import { required } from '../dom.ts';
import { whileLoading } from '../loading.ts';
import { reportHandled } from '../monitoring/report.ts';
import { settings } from '../settings.ts';
import { changeRegistration, sendRegistration } from './requests.ts';

/** Whether the account may have more than this browser has: a registration, or the secret of its own. */
function isWorthAsking(slug: string, email: string): boolean {
  const own = $registrations.get()[slug];
  return !own || (!own.secret && own.status !== 'cancelled' && (own.email ?? email) === email);
}

/** Takes up a registration that the platform knows of, and this browser does not. */
async function adoptSubscription(
  slug: string,
  email: string,
  isMineUrl = settings.lms.base + LMS_PATHS.isMine,
): Promise<void> {
  const { isMine } = await sendSignedIn<{ isMine: boolean }>(isMineUrl, {
    searchParams: { webinarSlug: slug },
  });
  if (!isMine || !isWorthAsking(slug, email)) return;
  try {
    await changeRegistration(slug, 'access');
  } catch (error) {
    if (!isHTTPError(error) || ![401, 404].includes(error.response.status)) throw error;
    // A subscription that was not made on this site has no secret to fetch.
    if (!$registrations.get()[slug]) rememberRegistration(slug, { status: 'registered', email });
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
    // Logging out has emptied the storage.
    if (!user) return recallRegistrations();

    required(oneTap, 'b').textContent = user.email;
    for (const [name, value] of Object.entries(known))
      (required(full, `[name=${name}]`) as HTMLInputElement).value ||= value;
    if (isWorthAsking(slug, user.email))
      adoptSubscription(slug, user.email, page.dataset.isMineUrl).catch(reportHandled);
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
