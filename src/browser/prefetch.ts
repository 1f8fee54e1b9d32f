/** Fetches a page when the visitor is about to open it, unless their data is scarce. */
import { pageLinkAt } from './page-links.ts';

/** Long enough for a pointer to pass over a link, or a finger to turn into a scroll. */
const INTENT_MS = 80;

const fetched = new Set<string>();
let intent: number | undefined;

function isAffordable(): boolean {
  const { connection } = navigator as { connection?: { saveData: boolean; effectiveType: string } };
  return navigator.onLine && !connection?.saveData && !connection?.effectiveType.includes('2g');
}

function prefetch(href: string): void {
  if (fetched.has(href) || !isAffordable()) return;
  fetched.add(href);
  document.head.append(Object.assign(document.createElement('link'), { rel: 'prefetch', href }));
}

for (const type of ['pointerover', 'focusin', 'pointercancel']) {
  addEventListener(type, ({ target }) => {
    clearTimeout(intent);
    const link = type === 'pointercancel' ? undefined : pageLinkAt(target);
    if (link) intent = window.setTimeout(() => prefetch(link.href), INTENT_MS);
  });
}
