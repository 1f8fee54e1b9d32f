/** Counts what the visitor is waiting for. The styles show a spinner while there is anything. */
import { isPlainClick } from './dom.ts';
import { pageLinkAt } from './page-links.ts';

/** A navigation that the visitor stopped sends no event. */
const GIVE_UP_MS = 15_000;

let waiting = 0;

function count(change: number): void {
  waiting = Math.max(0, waiting + change);
  document.documentElement.toggleAttribute('data-waiting', waiting > 0);
}

export async function whileLoading<Result>(work: Promise<Result>): Promise<Result> {
  count(1);
  try {
    return await work;
  } finally {
    count(-1);
  }
}

addEventListener('click', (event) => {
  if (event.defaultPrevented || !isPlainClick(event) || !pageLinkAt(event.target)) return;
  void whileLoading(new Promise((resolve) => setTimeout(resolve, GIVE_UP_MS)));
});
addEventListener('pagehide', () => count(-waiting));
