/** Sends the page's vitals once, when the visitor first leaves it. */
import { onCLS, onINP, onLCP } from 'web-vitals';
import type { Vital } from '#src/contracts/visits.ts';
import { consentStore } from '../consent.ts';
import { required } from '../dom.ts';

const { vitals: address = '', page: route = '' } = required(document, '[data-vitals]').dataset;
const vitals = new Map<Vital, number>();
for (const measure of [onLCP, onCLS, onINP]) measure(({ name, value }) => vitals.set(name, value));

// The library gives its last values while the window captures this event, before it reaches the document.
document.addEventListener('visibilitychange', function send() {
  if (!document.hidden) return;
  document.removeEventListener('visibilitychange', send);
  const body = new URLSearchParams({ route });
  for (const [name, value] of vitals) body.set(name, value.toFixed(3));
  if (consentStore().get() === 'granted') navigator.sendBeacon(address, body);
});
