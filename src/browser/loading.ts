/** Counts what the visitor is waiting for. The styles show a spinner while there is anything. */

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

addEventListener('pagehide', () => count(-waiting));
