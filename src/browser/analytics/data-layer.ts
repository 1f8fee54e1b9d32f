import { readCookie } from '../cookies.ts';

declare global {
  interface Window {
    dataLayer?: unknown[];
  }
}

/** Queues an event for the tag manager. It leaves the page only if one is set and consented to. */
export function track(event: string, details: object = {}): void {
  (window.dataLayer ??= []).push({ event, ...details });
}

export function trackEcommerce(event: string, ecommerce: object, beside?: object): void {
  // Without this, the tag manager merges the last event's items into these.
  window.dataLayer?.push({ ecommerce: null });
  track(event, { ...beside, ecommerce });
}

/** The last two parts of the `_ga` cookie. */
export function analyticsClientId(): string | undefined {
  return readCookie('_ga')?.split('.').slice(-2).join('.');
}
