import type { Vital } from '#src/contracts/vitals.ts';

interface Shift extends PerformanceEntry {
  value: number;
  hadRecentInput: boolean;
}

const BURST_GAP_MS = 1000;
const LONGEST_BURST_MS = 5000;

/** Earlier entries come too, so this can start long after the page did. False where the browser has none. */
function observe<Entry extends PerformanceEntry>(type: string, note: (entry: Entry) => void): boolean {
  if (!PerformanceObserver.supportedEntryTypes.includes(type)) return false;
  const observer = new PerformanceObserver((list) => (list.getEntries() as Entry[]).forEach(note));
  observer.observe({ type, buffered: true });
  return true;
}

/** The page's vitals so far, kept up to date. One that the browser cannot measure is left out. */
export function measureVitals(): ReadonlyMap<Vital, number> {
  const vitals = new Map<Vital, number>();
  const keepWorst = (name: Vital, value: number): void =>
    void vitals.set(name, Math.max(value, vitals.get(name) ?? 0));

  // A tab that opened in the background paints only when it is looked at.
  const hidden = performance.getEntriesByType('visibility-state').find(({ name }) => name === 'hidden');
  observe('largest-contentful-paint', ({ startTime }) => {
    if (startTime < (hidden?.startTime ?? Infinity)) keepWorst('LCP', startTime);
  });

  let burst = { first: -Infinity, last: -Infinity, sum: 0 };
  const seesShifts = observe<Shift>('layout-shift', ({ startTime, value, hadRecentInput }) => {
    if (hadRecentInput) return;
    const goesOn = startTime - burst.last < BURST_GAP_MS && startTime - burst.first < LONGEST_BURST_MS;
    const { first, sum } = goesOn ? burst : { first: startTime, sum: 0 };
    burst = { first, last: startTime, sum: sum + value };
    keepWorst('CLS', burst.sum);
  });
  if (seesShifts) keepWorst('CLS', 0);

  // Only slow events are reported, so the first input speaks for a page whose every answer is quick.
  for (const type of ['first-input', 'event']) {
    observe<PerformanceEventTiming>(type, ({ interactionId, duration }) => {
      if (interactionId) keepWorst('INP', duration);
    });
  }
  return vitals;
}
