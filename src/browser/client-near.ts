import type { ClientDirective } from 'astro';

/**
 * React hydrates only the markup that it rendered, and a browser may translate the page first. The
 * returned function puts the original text back, and moves no element, so input and focus stay.
 */
function rememberText(island: HTMLElement): () => void {
  const built = [island, ...island.querySelectorAll('*')].map((parent) => ({
    parent,
    children: [...parent.childNodes],
    texts: [...parent.childNodes].map((node) => node.nodeValue),
  }));
  return () => {
    const translated = island.textContent;
    for (const { parent, children, texts } of built) {
      for (const node of [...parent.childNodes]) if (!children.includes(node)) node.remove();
      children.forEach((node, index) => {
        if (node.nodeValue !== texts[index]) node.nodeValue = texts[index] ?? null;
        const present = parent.childNodes[index] ?? null;
        if (present !== node) parent.insertBefore(node, present);
      });
    }
    island.toggleAttribute('data-translated', translated !== island.textContent);
  };
}

/**
 * `client:near` hydrates an island when it is touched, or comes within 200 px of the screen once
 * the page has loaded. React therefore never competes with a first view. An island on the first
 * screen takes `client:near="touch"`, and waits for the visitor's first move anywhere on the page.
 * One that is the whole page takes `"load"`, since a reload can leave the visitor scrolled past its shell.
 */
const near: ClientDirective = (load, { value }, island) => {
  let hydration: Promise<void> | undefined;
  const restoreText = rememberText(island);
  const hydrate = (): void => {
    observer.disconnect();
    if (!hydration) island.dispatchEvent(new Event('island:loading', { bubbles: true }));
    hydration ??= load().then((start) => {
      restoreText();
      return start();
    });
  };
  const observer = new IntersectionObserver(
    (entries) => {
      if (entries.some((entry) => entry.isIntersecting)) hydrate();
    },
    { rootMargin: '200px' },
  );
  const afterLoad = (): void => {
    if (value === 'load') hydrate();
    // The island's own element has no box.
    else for (const child of island.children) observer.observe(child);
  };

  // A tap that only the island can answer is marked, for it to answer as soon as it is ready.
  island.addEventListener('submit', ({ target }) =>
    (target as Element).toggleAttribute('data-submitted', true),
  );
  island.addEventListener('click', ({ target }) => {
    if (island.hasAttribute('ssr'))
      (target as Element).closest('[type=button]')?.toggleAttribute('data-tapped', true);
  });
  island.addEventListener('focusin', hydrate);
  island.addEventListener('pointerdown', hydrate);
  if (value === 'touch') for (const type of ['pointerover', 'keydown']) addEventListener(type, hydrate);
  else if (document.readyState === 'complete') afterLoad();
  else addEventListener('load', afterLoad);
};

export default near;
