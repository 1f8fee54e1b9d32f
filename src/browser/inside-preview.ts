/**
 * Runs first in a preview's page, so that the site's own scripts need know nothing of previews. It is
 * inlined, and may use no name from outside itself. It is a courtesy: the page's policy is what enforces.
 */
import type { BlockNews, EditedBlocks, PreviewPlace } from '#src/contracts/preview.ts';

export interface PreviewFacts {
  /** What all of the preview's addresses start with. */
  base: string;
  now: number;
  timePath: string;
  words: Record<'onlyPreview' | 'nothingSent' | 'understood', string>;
}

export function insidePreview({ base, now, timePath, words }: PreviewFacts): void {
  Date.now = () => Math.round(now + performance.now());
  // So that no link is fetched ahead.
  Object.defineProperty(navigator, 'connection', { value: { saveData: true } });

  // A page with no origin has no cookies, and reading them would throw. These last as long as the page.
  const cookies = new Map([['consent', 'consent=denied']]);
  Object.defineProperty(document, 'cookie', {
    get: () => [...cookies.values()].join('; '),
    set: (cookie: string) => cookies.set(cookie.split('=')[0] ?? '', cookie.split(';')[0] ?? ''),
  });

  const inside = (url: URL): string | undefined => {
    if (url.origin !== location.origin) return undefined;
    return url.pathname.startsWith(base) ? url.href : base + url.pathname + url.search + url.hash;
  };
  const send = fetch;
  window.fetch = (input, options) => {
    const { url: address, method, signal } = new Request(input, options);
    const url = new URL(address);
    if (url.pathname === timePath) return Promise.resolve(Response.json({ data: { now: Date.now() } }));
    const file = /^(GET|HEAD)$/.test(method) && !url.pathname.startsWith('/api/') && inside(url);
    if (file) return send(file, { method, signal });
    const error = { code: 'forbidden', message: words.nothingSent };
    return Promise.resolve(Response.json({ error }, { status: 403 }));
  };

  // An event's page listens for its chat and its offer, and hears nothing.
  Object.assign(window, {
    EventSource: class {
      close = (): void => undefined;
    },
  });

  function refuse(event: Event): void {
    event.preventDefault();
    event.stopImmediatePropagation();
    const made = <Name extends 'dialog' | 'h2' | 'p' | 'button'>(
      name: Name,
      className: string,
      textContent = '',
    ): HTMLElementTagNameMap[Name] => Object.assign(document.createElement(name), { className, textContent });
    const [dialog, close] = [made('dialog', 'modal'), made('button', 'button', words.understood)];
    dialog.append(made('h2', 'text-subheading', words.onlyPreview), made('p', '', words.nothingSent), close);
    dialog.ariaLabel = words.onlyPreview;
    dialog.style.cssText = 'display:grid;gap:1rem;max-width:26rem;padding:1.5rem';
    close.onclick = () => dialog.close();
    dialog.onclose = () => dialog.remove();
    document.body.appendChild(dialog).showModal();
  }

  const onSubmit = (event: Event): void => {
    const isHarmless = (event.target as Element).matches('[role=search], [method=dialog]:not(:has(input))');
    if (!isHarmless) refuse(event);
  };
  const onClick = (event: Event): void => {
    const target = event.target as Element;
    const link = target.closest<HTMLAnchorElement>('a[href]:not([href^="#"])');
    if (target.closest('[data-basket]') || link?.pathname.startsWith(`${base}/api/`)) return refuse(event);
    if (!link || link.dataset.player === 'video') return;
    const own = inside(new URL(link.href));
    if (own) link.href = own;
    if (own && !link.pathname.endsWith('.pdf')) return;
    // Neither another site, its video player included, nor a PDF can show in here.
    link.target = '_blank';
    event.stopImmediatePropagation();
  };
  addEventListener('submit', onSubmit, true);
  addEventListener('click', onClick, true);

  if (parent === window) return;
  const isFollowed = !window.name;
  const report = (): void => {
    const place: PreviewPlace = { address: location.pathname + location.search, scrollY, isFollowed };
    parent.postMessage(place, location.origin);
  };
  addEventListener('scroll', report);
  addEventListener('DOMContentLoaded', () => {
    // The pane names a new frame by the last one's place, and shows it at `load`, which these pictures hold back.
    scrollTo({ top: Number(window.name) || 0, behavior: 'instant' });
    window.name = '';
    for (const picture of document.images) {
      const { top, bottom } = picture.getBoundingClientRect();
      if (bottom > 0 && top < innerHeight) picture.loading = 'eager';
    }
    report();
  });

  const tell = (news: BlockNews): void => parent.postMessage(news, location.origin);
  addEventListener('message', ({ source, data: { path, open } }: MessageEvent<EditedBlocks>) => {
    if (source !== parent) return;
    const isEdited = document.documentElement.toggleAttribute(
      'data-edited',
      location.pathname === base + path,
    );
    const blocks = isEdited ? [...document.querySelectorAll<HTMLElement>('[data-block]')] : [];
    const block = blocks.find(({ dataset }) => dataset.block === String(open));
    for (const each of blocks) each.toggleAttribute('data-open-block', each === block);
    tell({ lacksOpen: isEdited && open >= 0 && !block?.checkVisibility() });
    if (!block) return;
    const { top, bottom, height } = block.getBoundingClientRect();
    const isInSight = Math.min(bottom, innerHeight) - Math.max(top, 0) >= Math.min(height, innerHeight) / 2;
    // scrollIntoView would move the back office too.
    if (!isInSight) scrollBy({ top: top - innerHeight / 8, behavior: 'instant' });
  });
  addEventListener('click', (event) => {
    const target = event.target as Element;
    const block = target.closest<HTMLElement>('[data-edited] [data-block]');
    // Its links and fields go on working, so that the page can be tried.
    if (block && !target.closest('a, button, label, input, select, textarea, dialog'))
      tell({ clicked: Number(block.dataset.block) });
  });
}
