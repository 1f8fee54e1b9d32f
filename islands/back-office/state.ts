import { atom } from 'nanostores';
import { settings } from '#src/browser/settings.ts';
import { readStored, store } from '#src/browser/storage.ts';
import { mayMake } from '#src/contracts/back-office.ts';
import type { Call } from '#src/contracts/call.ts';
import type { StaffSession } from '#src/contracts/staff.ts';
import { isCountryCode, isLocale, type CountryCode, type Locale } from '#src/domain/countries.ts';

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

export const $openDialogs = atom(0);

export function prefer(change: Partial<Preferences>): void {
  $preferences.set({ ...$preferences.get(), ...change });
  store('localStorage', STORAGE_KEY, $preferences.get());
}

/** The school's countries, once someone is signed in. */
export function schoolCountries(): CountryCode[] {
  return Object.keys($session.get()?.countries ?? {}).filter(isCountryCode);
}

// The stored country may be one that the school has left since.
$session.listen(() => {
  const codes = schoolCountries();
  if (codes[0] && !codes.includes($preferences.get().country)) prefer({ country: codes[0] });
});

/** Only to hide what would be refused: the server decides. */
export function may(call: Call): boolean {
  const session = $session.get();
  return Boolean(session && mayMake(session.role, call));
}
