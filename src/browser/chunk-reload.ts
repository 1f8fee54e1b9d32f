/** A script that fails to load is usually one that a publish replaced, which a reload mends. */
import { readStored, store } from './storage.ts';

interface Reload {
  at: number;
  address: string;
  typed: (string | boolean)[];
}

const MIN_INTERVAL_MS = 60_000;
const CHUNK_FAILURE =
  /^Loading (CSS )?chunk .*failed|dynamically imported module|Importing a module script failed/;
/** Ad blockers refuse these by name, and the page does without them. */
const OFTEN_BLOCKED = /\/(sentry|tag-manager)\./;

function controls(): HTMLInputElement[] {
  return [...document.querySelectorAll<HTMLInputElement>('[data-tracked] [name]:not([type=hidden])')];
}

function reload(): void {
  // Offline, or while the server restarts, a reload would swap a page that still works for an error.
  fetch('/robots.txt', { method: 'HEAD', cache: 'no-store' }).then(
    ({ ok }) => ok && reloadNow(),
    () => undefined,
  );
}

function reloadNow(): void {
  const { at = 0 } = readStored<Reload>('sessionStorage', 'reload');
  if (Date.now() - at < MIN_INTERVAL_MS) return;

  const typed = controls().map((control) => (control.type === 'checkbox' ? control.checked : control.value));
  // Without storage it would reload in a loop, and lose what was typed.
  if (store('sessionStorage', 'reload', { at: Date.now(), address: location.href, typed })) location.reload();
}

// The first read of storage is slow, so only a reloaded page does it here.
const wasReloaded = performance.getEntriesByType('navigation')[0]?.type === 'reload';
const { at, address, typed } = wasReloaded ? readStored<Reload>('sessionStorage', 'reload') : {};
if (typed && address === location.href) {
  controls().forEach((control, index) => {
    const value = typed[index];
    if (value) Object.assign(control, typeof value === 'string' ? { value } : { checked: value });
  });
}
if (typed) store('sessionStorage', 'reload', { at });

function reloadIfChunkFailed(error: unknown): void {
  if (error instanceof Error && CHUNK_FAILURE.test(error.message)) reload();
}

addEventListener('vite:preloadError', (event) => {
  if (!OFTEN_BLOCKED.test((event as Event & { payload: Error }).payload.message)) reload();
});
addEventListener('astro:hydration-error', (event) =>
  reloadIfChunkFailed((event as CustomEvent<{ error: unknown }>).detail.error),
);
addEventListener('unhandledrejection', ({ reason }) => reloadIfChunkFailed(reason));
addEventListener('error', ({ error }) => reloadIfChunkFailed(error));
