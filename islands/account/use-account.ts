import { isHTTPError } from 'ky';
import { useEffect, useEffectEvent, useRef, useState } from 'react';
import { readToken } from '#src/browser/account/access-token.ts';
import { $user, logOut, syncUser } from '#src/browser/account/auth.ts';
import { isUnauthorised, sendSignedIn } from '#src/browser/account/platform.ts';
import { onUserChange } from '#src/browser/account/user-change.ts';
import { atPlatform } from '#src/browser/hosts.ts';
import { reportHandled } from '#src/browser/monitoring/report.ts';
import { getCourses } from '#src/contracts/account-calls.ts';
import type { OwnedCourse } from '#src/contracts/accounts.ts';
import type { Call, InputOf, ReplyOf } from '#src/contracts/call.ts';
import { getAccount, type OwnAccount } from '#src/contracts/student-page.ts';
import { useReconnect } from '../ui/use-reconnect.ts';

export type Account = OwnAccount & { courses: OwnedCourse[] };

/** Makes a call as the person on screen, and then shows what it changed, unless it `isLast` of that account. */
export type Act = <C extends Call>(
  call: C,
  input: InputOf<C>,
  options?: { isLast: true },
) => Promise<ReplyOf<C>>;

interface Shown {
  account: Account | 'loading' | 'visitor';
  /** The last attempt to load it failed, and another is due. */
  isStale?: boolean;
}

async function fetchAccount(): Promise<Account | 'visitor'> {
  if (!readToken()) return 'visitor';
  const [account, courses] = await Promise.all([
    sendSignedIn(atPlatform(getAccount), {}),
    sendSignedIn(atPlatform(getCourses), {}),
  ]);
  return { ...account.data, courses: courses.data };
}

/** Kept in memory only, and loaded again whenever the person may have done something elsewhere. */
export function useAccount(): Shown & { reload: () => Promise<void>; act: Act } {
  const [shown, setShown] = useState<Shown>({ account: 'loading' });
  const reconnect = useReconnect();
  const latest = useRef(0);

  async function reload(): Promise<void> {
    const turn = ++latest.current;
    reconnect.cancel();
    try {
      const account = await fetchAccount();
      if (turn === latest.current) setShown({ account });
    } catch (error) {
      if (turn !== latest.current) return;
      if (isUnauthorised(error)) return logOut();
      if (navigator.onLine) reportHandled(error);
      setShown(({ account }) => ({ account: account === 'visitor' ? 'loading' : account, isStale: true }));
      reconnect.wait(() => void syncUser().then(reload));
    }
  }

  const onNews = useEffectEvent(reload);
  useEffect(() => {
    const listening = new AbortController();
    const { signal } = listening;
    const refresh = (): void => {
      const before = $user.get();
      // A user who is new to this page is loaded by the listener below.
      void syncUser().then(() => ($user.get() === before ? onNews() : undefined));
    };
    addEventListener('pageshow', ({ persisted }) => persisted && refresh(), { signal });
    addEventListener('focus', refresh, { signal });
    addEventListener('storage', () => void syncUser(), { signal });
    const stops = [
      onUserChange(() => {
        setShown({ account: 'loading' });
        void onNews();
      }),
      $user.listen(() => void onNews()),
    ];
    refresh();
    return () => {
      listening.abort();
      for (const stop of stops) stop();
    };
  }, []);

  const act: Act = async (call, input, options) => {
    // The token is shared with other tabs, where someone else may just have logged in.
    await syncUser();
    if (typeof shown.account === 'string' || $user.get()?.email !== shown.account.email) {
      void reload();
      throw new Error('The account on screen is not the one that is signed in');
    }
    const reply = await sendSignedIn(atPlatform(call), input).catch((error: unknown) => {
      // A period may have ended, or the session.
      if (isHTTPError(error)) void reload();
      throw error;
    });
    if (!options?.isLast) await reload();
    return reply;
  };

  return { ...shown, reload, act };
}
