import { useEffect, useReducer, useSyncExternalStore } from 'react';

function follow(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

/** The steps of the address's fragment: `#events/intro/chat?search=ana` gives three. */
export function usePlace(): string[] {
  return useSyncExternalStore(follow, () => location.hash.slice(1).replace(/\?.*/, '')).split('/');
}

/** Rises when a link or Back changes only the filters, so that the screen starts again from them. */
export function useFilterChanges(): number {
  const [changes, count] = useReducer((before: number) => before + 1, 0);
  useEffect(() => {
    const stepsOf = (url: string): string | undefined => new URL(url).hash.split('?')[0];
    const notice = ({ oldURL, newURL }: HashChangeEvent): void => {
      if (stepsOf(oldURL) === stepsOf(newURL)) count();
    };
    addEventListener('hashchange', notice);
    return () => removeEventListener('hashchange', notice);
  }, []);
  return changes;
}

/** What follows the steps: the values that a screen's filters start from. */
export function placeQuery(): Partial<Record<string, string>> {
  return Object.fromEntries(new URLSearchParams(/\?.*/.exec(location.hash)?.[0]));
}

/** A link to a screen, with its filters set. */
export function placeOf(steps: string, query: Partial<Record<string, string>>): string {
  const set = Object.entries(query).filter((entry): entry is [string, string] => Boolean(entry[1]));
  return `#${steps}${set.length ? '?' : ''}${new URLSearchParams(set).toString()}`;
}
