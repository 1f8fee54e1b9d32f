/** Not `window`, which does not exist when a store is imported at build time. */
const changes = new EventTarget();

/**
 * The signed-in user has left this browser: they logged out, their session ended, or someone else
 * logged in. Storage and the page's forms are already cleared. The listener drops what it holds in memory.
 */
export function onUserChange(listener: () => void): () => void {
  changes.addEventListener('change', listener);
  return () => changes.removeEventListener('change', listener);
}

export function announceUserChange(): void {
  changes.dispatchEvent(new Event('change'));
}
