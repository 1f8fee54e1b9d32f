import type { ClientDirective } from 'astro';

/**
 * `client:near` hydrates an island when it is touched, or comes within 200 px of the screen once
 * the page has loaded. React therefore never competes with a first view.
 */
const near: ClientDirective = (load, _options, island) => {
  let hydration: Promise<void> | undefined;
  const hydrate = (): void => {
    observer.disconnect();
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

  // A form that only its island can send is sent as soon as the island is ready.
  island.addEventListener('submit', ({ target }) =>
    (target as Element).toggleAttribute('data-submitted', true),
  );
  island.addEventListener('focusin', hydrate);
  island.addEventListener('pointerdown', hydrate);
  if (document.readyState === 'complete') watch();
  else addEventListener('load', watch);
};

export default near;
