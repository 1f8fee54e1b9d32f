/**
 * The element around an island. Every page with a form carries it inline, and Astro's own is five
 * times the size, for slots, client-side routing and properties that are not JSON. See `lightIslands`.
 */
import near from './client-near.ts';

const RETRY_MS = 1000;

type Exports = Record<string, unknown>;
type Hydrator = (island: HTMLElement) => (component: unknown, props: unknown) => Promise<void> | undefined;

/** Astro writes each value as `[0, value]`, or `[1, items]` for a list. */
type Written = [kind: number, value?: unknown];

function read([kind, value]: Written): unknown {
  if (kind) return (value as Written[]).map(read);
  if (!value || typeof value !== 'object') return value;
  return Object.fromEntries(Object.entries(value).map(([name, each]) => [name, read(each as Written)]));
}

/** A browser remembers an import that failed, so the second try has another address. */
async function importTwice(url: string): Promise<Exports> {
  try {
    return (await import(/* @vite-ignore */ url)) as Exports;
  } catch {
    await new Promise((resolve) => setTimeout(resolve, RETRY_MS));
    return (await import(/* @vite-ignore */ `${url}?${Date.now()}`)) as Exports;
  }
}

function start(island: HTMLElement): void {
  const given = (name: string): string => island.getAttribute(name) ?? '';
  const load = async (): Promise<() => Promise<void>> => {
    // Only `vereda dev` has one.
    if (given('before-hydration-url')) await importTwice(given('before-hydration-url'));
    const [component, renderer] = await Promise.all([
      importTwice(given('component-url')),
      importTwice(given('renderer-url')),
    ]);
    return async () => {
      const props = read([0, JSON.parse(given('props'))]);
      await (renderer.default as Hydrator)(island)(component[given('component-export')], props);
      island.removeAttribute('ssr');
    };
  };
  const giveUp = (error: unknown): (() => Promise<void>) => {
    dispatchEvent(new CustomEvent('astro:hydration-error', { detail: { error } }));
    console.error('Error hydrating', error);
    return () => Promise.resolve();
  };
  near(() => load().catch(giveUp), JSON.parse(given('opts')) as Parameters<typeof near>[1], island);
}

customElements.define(
  'astro-island',
  class extends HTMLElement {
    connectedCallback(): void {
      // Its markup may still be arriving. Astro ends it with a comment.
      const startIfWhole = (): void => {
        if (document.readyState === 'loading' && this.lastChild?.nodeValue !== 'astro:end') return;
        watcher.disconnect();
        removeEventListener('DOMContentLoaded', startIfWhole);
        if (this.lastChild?.nodeValue === 'astro:end') this.lastChild.remove();
        start(this);
      };
      const watcher = new MutationObserver(startIfWhole);
      watcher.observe(this, { childList: true });
      addEventListener('DOMContentLoaded', startIfWhole);
      startIfWhole();
    }
  },
);

export default near;
