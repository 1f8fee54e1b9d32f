/**
 * Sentry weighs as much as the rest of a page, so this stands in for it: it keeps errors, and
 * loads Sentry at the first of them, or after the page for a visitor who has consented.
 */
import { consentStore } from '../consent.ts';
import { afterLoad } from '../load-script.ts';
import type { Monitor } from './sentry.ts';

const MAX_REPORTS = 20;

let monitor: Promise<Monitor> | undefined;
let reports = 0;

function start(): Promise<Monitor> {
  return (monitor ??= new Promise<void>(afterLoad)
    .then(() => import('./sentry.ts'))
    .then(({ startSentry }) => startSentry()));
}

function report(error: unknown): void {
  // Sentry's own failure to load must not come back here as another error.
  if (++reports <= MAX_REPORTS)
    start().then(
      (capture) => capture(error),
      () => undefined,
    );
}

addEventListener('error', ({ error, message }) => report(error ?? message));
addEventListener('unhandledrejection', ({ reason }) => report(reason));
for (const type of ['astro:hydration-error', 'vereda:error']) {
  addEventListener(type, (event) => report((event as CustomEvent<{ error: unknown }>).detail.error));
}
consentStore().subscribe((consent) => {
  if (consent === 'granted') start().catch(() => undefined);
});
