import { atom, type WritableAtom } from 'nanostores';
import { readCookie, writeCookie, YEAR_SECONDS } from './cookies.ts';

/** Whether analytics, advertising cookies and replay may run. Undefined until the visitor chooses. */
export type Consent = 'granted' | 'denied' | undefined;

const COOKIE = 'consent';

let $consent: WritableAtom<Consent> | undefined;

function refresh(): void {
  const value = readCookie(COOKIE);
  $consent?.set(value === 'granted' || value === 'denied' ? value : undefined);
}

/** Made on first use, since islands are also imported at build time. Not with `onMount`, which weighs more. */
export function consentStore(): WritableAtom<Consent> {
  if ($consent) return $consent;
  $consent = atom<Consent>();
  refresh();
  // The choice may have changed on another page, or in another tab.
  for (const type of ['pageshow', 'focus']) addEventListener(type, refresh);
  return $consent;
}

export function chooseConsent(choice: NonNullable<Consent>): void {
  writeCookie(COOKIE, choice, YEAR_SECONDS);
  consentStore().set(choice);
}
