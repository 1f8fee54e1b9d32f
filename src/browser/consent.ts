import { atom, onMount } from 'nanostores';
import { readCookie, writeCookie, YEAR_SECONDS } from './cookies.ts';

export type Consent = 'granted' | 'denied' | undefined;

const COOKIE = 'consent';

function storedConsent(): Consent {
  const value = readCookie(COOKIE);
  return value === 'granted' || value === 'denied' ? value : undefined;
}

/** Whether analytics, advertising cookies and replay may run. Undefined until the visitor chooses. */
export const $consent = atom<Consent>();

export function chooseConsent(choice: NonNullable<Consent>): void {
  writeCookie(COOKIE, choice, YEAR_SECONDS);
  $consent.set(choice);
}

// On first use and not on import, since islands are also rendered at build time.
onMount($consent, () => {
  const refresh = (): void => $consent.set(storedConsent());
  refresh();
  // The choice may have changed on another page, or in another tab.
  for (const type of ['pageshow', 'focus']) addEventListener(type, refresh);
});
