/** Starts a page's islands. Astro would put its own code for this into the HTML of each page. See `lightIslands`. */
import type { Island } from '#src/browser/before-paint.ts';

const RETRY_MS = 1000;

type Exports = Record<string, unknown>;
type Hydrator = (island: Element) => (component: unknown, props: unknown) => void;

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

/**
 * React hydrates only the markup that it rendered, and a browser may translate the page first.
 * This puts the original text back, and moves no element, so input and focus stay.
 */
function restoreText(island: Island): void {
  const translated = island.textContent;
  for (const [parent, children] of island.built ?? []) {
    for (const node of [...parent.childNodes]) if (!children.some(([own]) => own === node)) node.remove();
    children.forEach(([node, text], index) => {
      if (node.nodeValue !== text) node.nodeValue = text;
      const present = parent.childNodes[index] ?? null;
      if (present !== node) parent.insertBefore(node, present);
    });
  }
  island.toggleAttribute('data-translated', translated !== island.textContent);
}

async function hydrate(island: Element): Promise<void> {
  // An island finds its shared files only after its own has arrived, half a second later on a slow network.
  // React goes first, since it is the largest, and the last files may wait for a free connection.
  const shared: Promise<unknown>[] = [import('./ui/roots.tsx')];
  if (island.querySelector('form')) shared.push(import('./lead-form/LeadForm.tsx'));
  void Promise.allSettled(shared);

  const given = (name: string): string => island.getAttribute(name) ?? '';
  const [component, renderer] = await Promise.all([
    importTwice(given('component-url')),
    importTwice(given('renderer-url')),
  ]);
  restoreText(island);
  // Astro ends the markup with a comment, which React would not expect.
  if (island.lastChild?.nodeValue === 'astro:end') island.lastChild.remove();
  const props = read([0, JSON.parse(given('props'))]);
  (renderer.default as Hydrator)(island)(component[given('component-export')], props);
  island.removeAttribute('ssr');
}

function giveUp(error: unknown): void {
  dispatchEvent(new CustomEvent('astro:hydration-error', { detail: { error } }));
  console.error('Error hydrating', error);
}

/**
 * `client:near` hydrates an island when it is touched, or comes within 200 px of the screen once
 * the page has loaded. React therefore never competes with a first view. An island on the first
 * screen takes `client:near="touch"`, and waits for the visitor's first move anywhere on the page.
 * One that is the whole page takes `"load"`, since a reload can leave the visitor scrolled past its shell.
 */
function hydrateWhenNear(island: Element): void {
  const { value } = JSON.parse(island.getAttribute('opts') ?? '') as { value: unknown };
  let hydration: Promise<void> | undefined;
  const start = (): void => {
    observer.disconnect();
    hydration ??= hydrate(island).catch(giveUp);
  };
  const observer = new IntersectionObserver(
    (entries) => entries.some((entry) => entry.isIntersecting) && start(),
    { rootMargin: '200px' },
  );

  for (const type of ['focusin', 'pointerdown']) island.addEventListener(type, start);
  if (value === 'touch') for (const type of ['pointerover', 'keydown']) addEventListener(type, start);
  else if (value === 'load') addEventListener('load', start);
  // The island's own element has no box.
  else addEventListener('load', () => [...island.children].forEach((child) => observer.observe(child)));
  // The visitor may have been quicker than this script.
  if (island.querySelector(':focus, [data-tapped], [data-submitted]')) start();
}

document.querySelectorAll('astro-island').forEach(hydrateWhenNear);
