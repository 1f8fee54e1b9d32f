/** The calls that need the HTTP client, and so load on demand. */
import { getUser } from '#src/contracts/account-calls.ts';
import {
  cancelRegistration,
  claimRegistration,
  noteArrival,
  registerForEvent,
} from '#src/contracts/event-calls.ts';
import { isExpired, readToken } from '../account/access-token.ts';
import { sendSignedIn } from '../account/platform.ts';
import { request } from '../calls.ts';
import { atPlatform, atServer } from '../hosts.ts';
import { $registrations, rememberRegistration } from './registrations.ts';
import { ATTENDEE_HEADER } from '#src/contracts/events.ts';
import { onUserChange } from '../account/user-change.ts';
import { trackLead } from '../analytics/conversions.ts';
import { http } from '../http.ts';
import { reportHandled } from '../monitoring/report.ts';
import { settings } from '../settings.ts';

/** The server takes an expired token as none, and would not link the account. Any signed-in call renews it. */
async function renewExpiredToken(): Promise<void> {
  const token = readToken();
  if (token && isExpired(token)) await sendSignedIn(atPlatform(getUser), {});
}

/** Posts as whoever this browser is, and remembers the registration that the server answers with. */
async function changeRegistration(
  slug: string,
  call: typeof registerForEvent | typeof cancelRegistration | typeof claimRegistration,
  fields: Record<string, string> = {},
  key?: string,
): Promise<void> {
  const token = readToken();
  const headers = {
    Authorization: token && `Bearer ${token}`,
    'Idempotency-Key': key,
    [ATTENDEE_HEADER]: $registrations.get()[slug]?.secret,
  };
  let isOutdated = false;
  const stopListening = onUserChange(() => (isOutdated = true));
  const { data } = await request(atServer(call), { params: { slug }, body: fields }, { headers })
    .json()
    .finally(stopListening);
  // The answer is for someone who has since logged out.
  if (isOutdated) return;
  rememberRegistration(slug, { ...data, email: fields.email ?? $registrations.get()[slug]?.email });
}

export const cancel = (slug: string): Promise<void> => changeRegistration(slug, cancelRegistration);
export const claim = (slug: string): Promise<void> => changeRegistration(slug, claimRegistration);

export async function sendRegistration(
  slug: string,
  fields: Record<string, string>,
  key?: string,
): Promise<void> {
  // A session that cannot be renewed must not cost the registration.
  await renewExpiredToken().catch(reportHandled);
  await changeRegistration(slug, registerForEvent, fields, key);
  trackLead({ form: 'webinar', event_slug: slug });
}

/** Leaves for an automatic webinar's room. It replaces this page in the history, or Back would bounce. */
export async function enterAutomaticWebinar(
  slug: string,
  loginUrl: string,
  axlWebinarId: string,
  email: string,
): Promise<void> {
  const json = { a_token: readToken(), email, axlWebinarId, country: settings.country };
  const { loginLink } = await http.post(loginUrl, { json }).json<{ loginLink: string }>();
  if (!/^https?:\/\//i.test(loginLink)) throw new Error('The login link is not a web address');
  const secret = $registrations.get()[slug]?.secret;
  // No stream stays open to say that they came.
  const options = { headers: { [ATTENDEE_HEADER]: secret }, timeout: 2000, retry: 0 };
  if (secret) await request(atServer(noteArrival), { params: { slug } }, options).catch(reportHandled);
  location.replace(loginLink);
}
