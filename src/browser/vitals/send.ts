/** Sends the page's vitals once, when the visitor first leaves it. */
import { $consent } from '../consent.ts';
import { required } from '../dom.ts';
import { measureVitals } from './measure.ts';

const { vitals: address = '', page: route = '' } = required(document, '[data-vitals]').dataset;
const vitals = measureVitals();

document.addEventListener('visibilitychange', function send() {
  if (!document.hidden) return;
  document.removeEventListener('visibilitychange', send);
  const body = new URLSearchParams({ route });
  for (const [name, value] of vitals) body.set(name, value.toFixed(3));
  if ($consent.get() === 'granted') navigator.sendBeacon(address, body);
});
