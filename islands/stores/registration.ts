/** The events that this browser is registered for. It has no React, so that the page can follow it too. */
import { atom } from 'nanostores';
import { readStored, store } from '#src/browser/storage.ts';
import type { Registration } from '#src/contracts/events.ts';

type BySlug = Partial<Record<string, Registration>>;

/** Empty until a page's script asks storage, so that an island's first render matches its HTML. */
export const $registrations = atom<BySlug>({});

let isStorageBlocked = false;

/** Storage alone counts, since another tab may have added or forgotten one. Memory stands in when it is blocked. */
function latest(): BySlug {
  return isStorageBlocked ? $registrations.get() : readStored<BySlug>('localStorage', 'registrations');
}

export function recallRegistrations(): void {
  $registrations.set(latest());
}

export function rememberRegistration(slug: string, registration: Registration | undefined): void {
  const all = { ...latest(), [slug]: registration };
  isStorageBlocked = !store('localStorage', 'registrations', all);
  $registrations.set(all);
}

/** The value of the `X-Attendee` header, while this browser holds a place at the event. */
export function attendeeSecret(slug: string, registrations = $registrations.get()): string | undefined {
  const registration = registrations[slug];
  return registration?.status === 'registered' ? registration.secret : undefined;
}
