/** The one way in to React DOM, so that every root survives a translated page. */
import { startTransition, type ComponentType } from 'react';
import { flushSync } from 'react-dom';
import { hydrateRoot } from 'react-dom/client';
import { CrashGuard } from './CrashGuard.tsx';
import { surviveTranslation } from './translated-pages.ts';

export { createRoot } from 'react-dom/client';

surviveTranslation();

/** `hydrate.ts` calls this, in place of Astro's React client. An island takes props, and no slots. */
export default function hydrator(island: HTMLElement): (Island: ComponentType, props: object) => void {
  return (Island, props) => {
    const isTranslated = (): boolean =>
      island.hasAttribute('data-translated') || Boolean(document.querySelector('body font'));
    // `client:near` has just put the original text back, and the translator must not get in before React.
    const schedule = isTranslated() ? flushSync : startTransition;
    schedule(() => {
      hydrateRoot(
        island,
        <CrashGuard>
          <Island {...props} />
        </CrashGuard>,
        {
          identifierPrefix: island.getAttribute('prefix') ?? '',
          // If translation begins just now, React draws the island anew, which is no fault of ours.
          onRecoverableError: (error) => isTranslated() || reportError(error),
        },
      );
    });
  };
}
