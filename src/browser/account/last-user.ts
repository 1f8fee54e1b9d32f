/** Notes which user the stored data belongs to, so that the next person at this browser inherits none of it. */
import { forgetStored, readStored, store } from '../storage.ts';
import { announceUserChange } from './user-change.ts';

/** What belongs to the browser. Anything else is taken to be the user's, so a new entry is safe by default. */
const KEPT = [
  'back-office',
  'basket',
  'captcha',
  'country-hint',
  'login',
  'purchase',
  'reload',
  'unsent-edits',
  'unsent-leads',
  'viewer',
  'visit',
];

/** Checked separately: the first tab to notice a change clears localStorage, and each clears its own session. */
const AREAS = ['localStorage', 'sessionStorage'] as const;

export function forgetLastUser(areas: readonly (typeof AREAS)[number][] = AREAS): void {
  for (const area of areas) forgetStored(area, KEPT);
  // A tab that never showed the user has nothing of theirs in its forms.
  if (areas.includes('sessionStorage')) {
    for (const form of document.forms) if (form.querySelector('[name=email], [name=phone]')) form.reset();
  }
  announceUserChange();
}

/** Undefined when nobody is signed in. What a visitor did before their first log-in stays theirs. */
export function noteUser(email: string | undefined): void {
  const stale = AREAS.filter(
    (area) => (readStored<{ email: string }>(area, 'user').email ?? email) !== email,
  );
  if (stale.length) forgetLastUser(stale);
  if (email) for (const area of AREAS) store(area, 'user', { email });
}
