/** Prefetches a page that the visitor is about to open, and shows a spinner while it loads. */
import { NEXT_PAGE_LINK, SPECULATION_RULES } from '#src/routing/next-page.ts';
import { isPlainClick } from './dom.ts';
import { afterLoad } from './load-script.ts';
import { whileLoading } from './loading.ts';

/** The matching link around an event's target, if following it loads another page of this site. */
function linkAt(target: EventTarget | null, selector: string): HTMLAnchorElement | undefined {
  const link = target instanceof Element && target.closest<HTMLAnchorElement>(selector);
  if (!link || link.origin !== location.origin || /\.\w+$|^\/api\//.test(link.pathname)) return undefined;
  return link.pathname + link.search === location.pathname + location.search ? undefined : link;
}

/** Long enough for a pointer to pass over a link, or a finger to turn into a scroll. */
const INTENT_MS = 80;
/** A navigation that the visitor stopped sends no event. */
const GIVE_UP_MS = 15_000;

function savesData(): boolean {
  const { connection } = navigator as { connection?: { saveData: boolean; effectiveType?: string } };
  return (
    Boolean(connection?.saveData || connection?.effectiveType?.includes('2g')) ||
    matchMedia('(prefers-reduced-data)').matches
  );
}

/** For a browser without speculation rules. It still asks whether the page has changed, but need not download it. */
function prefetchOnIntent(): void {
  const fetched = new Set<string>();
  const prefetch = (href: string): void => {
    fetched.add(href);
    document.head.append(Object.assign(document.createElement('link'), { rel: 'prefetch', href }));
  };
  let intent: number | undefined;
  for (const type of ['pointerover', 'focusin', 'pointercancel']) {
    addEventListener(type, ({ target }) => {
      clearTimeout(intent);
      const href = type !== 'pointercancel' && linkAt(target, NEXT_PAGE_LINK)?.href;
      if (href && !fetched.has(href)) intent = window.setTimeout(() => prefetch(href), INTENT_MS);
    });
  }
}

afterLoad(() => {
  if (savesData()) return;
  const type = 'speculationrules';
  if (!HTMLScriptElement.supports?.(type)) return prefetchOnIntent();
  document.head.append(Object.assign(document.createElement('script'), { type, text: SPECULATION_RULES }));
});

addEventListener('click', (event) => {
  const isLeaving = linkAt(event.target, 'a[href]:not([target], [download])');
  if (event.defaultPrevented || !isPlainClick(event) || !isLeaving) return;
  void whileLoading(new Promise((resolve) => setTimeout(resolve, GIVE_UP_MS)));
});
