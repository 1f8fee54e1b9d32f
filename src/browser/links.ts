/** Prefetches a page that the visitor is about to open, and shows a spinner while it loads. */
import { isPlainClick } from './dom.ts';
import { whileLoading } from './loading.ts';

/** The link around an event's target, if following it loads another page of this site in this tab. */
function pageLinkAt(target: EventTarget | null): HTMLAnchorElement | undefined {
  const link =
    target instanceof Element && target.closest<HTMLAnchorElement>('a[href]:not([target], [download])');
  if (!link || link.origin !== location.origin || /\.\w+$|^\/api\//.test(link.pathname)) return undefined;
  return link.pathname + link.search === location.pathname + location.search ? undefined : link;
}

/** Long enough for a pointer to pass over a link, or a finger to turn into a scroll. */
const INTENT_MS = 80;
/** A navigation that the visitor stopped sends no event. */
const GIVE_UP_MS = 15_000;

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

addEventListener('click', (event) => {
  if (event.defaultPrevented || !isPlainClick(event) || !pageLinkAt(event.target)) return;
  void whileLoading(new Promise((resolve) => setTimeout(resolve, GIVE_UP_MS)));
});
