/** The events that this browser is registered for. It has no React, so that the page can follow it too. */
import { atom } from 'nanostores';
import { readStored, store } from '../storage.ts';
import type { Registration } from '../../contracts/events.ts';

export interface KnownRegistration extends Partial<Registration> {
  /** By which the server counts them as present. */
  id?: string;
  /** The secret of a link that was opened here, until the server has said whose it is. */
  linked?: string | undefined;
}

type BySlug = Partial<Record<string, KnownRegistration>>;

/** Empty until a page's script asks storage, so that an island's first render matches its HTML. */
export const $registrations = atom<BySlug>({});

/** Storage alone counts, since another tab or a change of user may have added or forgotten one. */
export function recallRegistrations(): void {
  $registrations.set(readStored<BySlug>('localStorage', 'registrations'));
}

export function rememberRegistration(slug: string, registration: KnownRegistration | undefined): void {
  const all = { ...readStored<BySlug>('localStorage', 'registrations'), [slug]: registration };
  store('localStorage', 'registrations', all);
  $registrations.set(all);
}

/** The value of the `X-Attendee` header, while this browser holds a place at the event. */
export function attendeeSecret(slug: string, registrations = $registrations.get()): string | undefined {
  const { status, secret, linked } = registrations[slug] ?? {};
  return status === 'registered' && !linked ? secret : undefined;
}
