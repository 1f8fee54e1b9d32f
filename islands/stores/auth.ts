/** Who is signed in. It has no React, so that the header can follow it too. */
import { isHTTPError } from 'ky';
import { atom } from 'nanostores';
import { track } from '#src/browser/analytics/data-layer.ts';
import { reportHandled } from '#src/browser/monitoring/report.ts';
import { readStored, store } from '#src/browser/storage.ts';
import { LMS_PATHS, type LoginReply, type User } from '#src/contracts/accounts.ts';
import { clearToken, readToken, saveToken } from './access-token.ts';
import { getSignedIn, isUnauthorised, post } from './platform.ts';

export const $user = atom<User | undefined>();

/** The token that `$user` was read with. */
let knownToken: string | undefined;

function forgetUser(): void {
  clearToken();
  store('sessionStorage', 'tags', undefined);
  knownToken = undefined;
  $user.set(undefined);
}

async function loadTagsOnce(): Promise<void> {
  if ('tags' in readStored('sessionStorage', 'tags')) return;
  const tags = await getSignedIn<unknown>(LMS_PATHS.tags);
  store('sessionStorage', 'tags', { tags });
  track('user_tags', { tags });
}

async function loadUser(): Promise<void> {
  const tags = loadTagsOnce().catch((error: unknown) => isUnauthorised(error) || reportHandled(error));
  const user = await getSignedIn<User>(LMS_PATHS.info);
  knownToken = readToken();
  $user.set(knownToken ? user : undefined);
  await tags;
}

/** Follows the cookie, which another tab or an earlier page may have changed. */
export async function syncUser(): Promise<void> {
  if (readToken() === knownToken) return;
  if (!readToken()) return forgetUser();
  try {
    await loadUser();
  } catch (error) {
    // A refusal ends the session. A lost connection or a server's bad moment does not.
    if (isHTTPError(error) && [400, 401, 403].includes(error.response.status)) await endSession();
    else reportHandled(error);
  }
}

/** Logging in, registering and setting a new password all answer with a token. */
export async function signIn(
  call: 'login' | 'register' | 'reset',
  body: object,
  { remember = true, key }: { remember?: boolean; key?: string } = {},
): Promise<void> {
  const { access_token } = await post(LMS_PATHS[call], body, key).json<LoginReply>();
  forgetUser();
  saveToken(access_token, remember);
  await loadUser();
  track(call === 'register' ? 'sign_up' : 'login');
}

async function endSession(): Promise<void> {
  const revoking = post(LMS_PATHS.logout);
  forgetUser();
  await revoking.catch((error: unknown) => isUnauthorised(error) || reportHandled(error));
}

/** The next person at this browser must not chat or cancel as this one. */
export async function logOut(): Promise<void> {
  // Not through registration.ts, which only an event's page loads.
  store('localStorage', 'registrations', undefined);
  await endSession();
}
