const EVENT = 'userchange';

/**
 * The signed-in user has left this browser: they logged out, their session ended, or someone else
 * logged in. Storage and the page's forms are already cleared. The listener drops what it holds in memory.
 */
export function onUserChange(listener: () => void): () => void {
  addEventListener(EVENT, listener);
  return () => removeEventListener(EVENT, listener);
}

export function announceUserChange(): void {
  dispatchEvent(new Event(EVENT));
}
