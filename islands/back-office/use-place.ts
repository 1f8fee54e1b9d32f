import { useSyncExternalStore } from 'react';

function follow(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

/** The steps of the address's fragment: `#events/intro/chat?search=ana` gives three. */
export function usePlace(): string[] {
  return useSyncExternalStore(follow, () => location.hash.slice(1).replace(/\?.*/, '')).split('/');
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
