/** Who is signed in. It has no React, so that the header can follow it too. */
import { isHTTPError } from 'ky';
import { atom } from 'nanostores';
import { getTags, getUser } from '#src/contracts/account-calls.ts';
import type { LoginReply } from '#src/contracts/account-forms.ts';
import type { Call, InputOf, Reply, ReplyOf } from '#src/contracts/call.ts';
import { atPlatform } from '../hosts.ts';
import { forgetLastUser, noteUser } from './last-user.ts';
import { track } from '../analytics/data-layer.ts';
import { reportHandled } from '../monitoring/report.ts';
import { readStored, store } from '../storage.ts';
import type { User } from '../../contracts/accounts.ts';
import { clearToken, readToken, saveToken } from './access-token.ts';
import { dropLogOut, finishLogOut, startLogOut } from './log-out.ts';
import { isUnauthorised, post, replaceSession, sendSignedIn } from './platform.ts';

export const $user = atom<User | undefined>();

/** The token that `$user` was read with. */
let knownToken: string | undefined;

function showNobody(): void {
  knownToken = undefined;
  noteUser(undefined);
  $user.set(undefined);
}

async function loadTagsOnce(): Promise<void> {
  if ('tags' in readStored('sessionStorage', 'tags')) return;
  const tags = await sendSignedIn(atPlatform(getTags), {});
  if (!readToken()) return;
  store('sessionStorage', 'tags', { tags });
  track('user_tags', { tags });
}

async function loadUser(): Promise<void> {
  const tags = loadTagsOnce().catch((error: unknown) => isUnauthorised(error) || reportHandled(error));
  const user = await sendSignedIn(atPlatform(getUser), {});
  knownToken = readToken();
  if (!knownToken) return showNobody();
  noteUser(user.email);
  $user.set(user);
  await tags;
}

/** Follows the cookie, which another tab or an earlier page may have changed. */
export async function syncUser(): Promise<void> {
  if (!readToken()) {
    showNobody();
    return finishLogOut();
  }
  if (readToken() === knownToken) return;
  try {
    await loadUser();
  } catch (error) {
    // A refusal ends the session. A lost connection or a server's bad moment does not.
    if (isHTTPError(error) && [400, 401, 403].includes(error.response.status)) await logOut();
    else reportHandled(error);
  }
}

/** Logging in, registering and setting a new password all answer with a token. */
export async function signIn<C extends Call & { reply: Reply<LoginReply> }>(
  call: C,
  input: InputOf<C>,
  {
    remember = true,
    key,
    event = 'login',
  }: { remember?: boolean; key?: string; event?: 'login' | 'sign_up' } = {},
): Promise<ReplyOf<C>> {
  // A pending log-out goes first. Sent later, it would end the new session.
  await finishLogOut();
  const reply = await replaceSession(post(call, input, { key }).json());
  const { access_token }: LoginReply = reply;
  dropLogOut();
  store('sessionStorage', 'tags', undefined);
  saveToken(access_token, remember);
  try {
    await loadUser();
  } catch (error) {
    // The old session is over, and the new user could not be loaded.
    showNobody();
    throw error;
  }
  track(event);
  return reply;
}

export async function logOut(): Promise<void> {
  const token = readToken();
  clearToken();
  forgetLastUser();
  showNobody();
  await startLogOut(token);
}

/** Back can restore the page of a user who left on a later one, which has cleared the note that would say so. */
function dropUserWhoLeft(): void {
  const shown = $user.get()?.email;
  if (!shown || shown === readStored<User>('sessionStorage', 'user').email) return;
  forgetLastUser(['sessionStorage']);
  knownToken = undefined;
  $user.set(undefined);
  void syncUser();
}

if (!import.meta.env.SSR) addEventListener('pageshow', dropUserWhoLeft);
