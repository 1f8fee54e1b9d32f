import { useSyncExternalStore } from 'react';

function follow(onChange: () => void): () => void {
  addEventListener('hashchange', onChange);
  return () => removeEventListener('hashchange', onChange);
}

/** The steps of the address's fragment: `#events/intro/chat` gives three. */
export function usePlace(): string[] {
  return useSyncExternalStore(follow, () => location.hash.slice(1)).split('/');
}
