import { atom } from 'nanostores';
import { settings } from '#src/browser/settings.ts';
import { readStored, store } from '#src/browser/storage.ts';
import type { StaffSession } from '#src/contracts/staff.ts';
import { isCountryCode, isLocale, type CountryCode, type Locale } from '#src/domain/countries.ts';
import type { Messages } from '#src/i18n/define.ts';

interface Preferences {
  locale: Locale;
  country: CountryCode;
}

const STORAGE_KEY = 'back-office';
const stored = readStored<Preferences>('localStorage', STORAGE_KEY);

/** Screens start afresh when these change, so they read them without subscribing. */
export const $preferences = atom<Preferences>({
  locale: isLocale(stored.locale) ? stored.locale : settings.locale,
  country: isCountryCode(stored.country) ? stored.country : settings.country,
});

/** Null when signed out, and undefined until the server has said. */
export const $session = atom<StaffSession | null | undefined>();

/** Rises with every write, upon which all that is on screen is fetched again. */
export const $revision = atom(0);

export function refresh(): void {
  $revision.set($revision.get() + 1);
}

export function prefer(change: Partial<Preferences>): void {
  $preferences.set({ ...$preferences.get(), ...change });
  store('localStorage', STORAGE_KEY, $preferences.get());
}

export function texts<Texts>(messages: Messages<Texts>): Texts {
  return messages($preferences.get().locale);
}

/** Only to hide what would be refused: the server decides. */
export function may(route: string): boolean {
  const session = $session.get();
  return Boolean(session && (session.role === 'administrator' || session.granted.includes(route)));
}
