import type { ClientDirective } from 'astro';

/**
 * `client:near` hydrates an island when it is touched, or comes within 200 px of the screen once
 * the page has loaded. React therefore never competes with a first view. An island on the first
 * screen takes `client:near="touch"`, and waits for the visitor's first move anywhere on the page.
 */
const near: ClientDirective = (load, { value }, island) => {
  let hydration: Promise<void> | undefined;
  const hydrate = (): void => {
    observer.disconnect();
    if (!hydration) island.dispatchEvent(new Event('island:loading', { bubbles: true }));
    hydration ??= load().then((start) => start());
  };
  const observer = new IntersectionObserver(
    (entries) => {
      if (entries.some((entry) => entry.isIntersecting)) hydrate();
    },
    { rootMargin: '200px' },
  );
  // The island's own element has no box.
  const watch = (): void => {
    for (const child of island.children) observer.observe(child);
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
  else if (document.readyState === 'complete') watch();
  else addEventListener('load', watch);
};

export default near;
