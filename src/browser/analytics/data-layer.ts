declare global {
  interface Window {
    dataLayer?: unknown[];
  }
}

/** Queues an event for the tag manager. It leaves the page only if one is set and consented to. */
export function track(event: string, details: object = {}): void {
  (window.dataLayer ??= []).push({ event, ...details });
}
