import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import { bundleEntry } from './bundle.ts';
import type { BuildFiles } from './files.ts';
import type { Dependencies, Ledger, Pieces } from './ledger.ts';

/** A thread takes as long to warm up as this many pages take to render. */
const PAGES_PER_THREAD = 200;
/** Each holds the whole site, so this bounds a build's memory. See docs/code/speed.md for what two take. */
const MAX_THREADS = 2;

export interface RenderJob {
  /** What each page of the last build read. One that would read the same is not rendered. */
  earlier: Record<string, Dependencies>;
  /** Shared by the threads: the position of the next page that none has taken. */
  turn: Int32Array;
}

export interface Rendered {
  pages: Ledger;
  pieces: Pieces;
  /** The paths of the pages to be taken from the last build. */
  reused: string[];
  /** The hashed files that data files name. */
  dataAssets: string[];
}

export interface Threads {
  /** Renders the plan, which must be written by now, into `nextDist`. */
  render: () => Promise<Rendered>;
}

function shareOf(thread: Worker): Promise<Rendered> {
  return new Promise((resolve, reject) => {
    thread.once('message', resolve).once('error', reject);
    thread.once('exit', () => reject(new Error('A thread ended with its pages unfinished')));
  });
}

/** Starts threads on the kept bundle. Astro's own work only inside its build. */
export function startThreads(files: BuildFiles, earlier: Ledger, pageCount: number): Threads {
  const workerData: RenderJob = {
    earlier: Object.fromEntries(Object.entries(earlier).map(([path, page]) => [path, page.dependencies])),
    turn: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
  };
  const length = Math.min(availableParallelism(), MAX_THREADS, Math.ceil(pageCount / PAGES_PER_THREAD));
  const threads = Array.from({ length }, () => new Worker(bundleEntry(files), { workerData }));
  const finished = Promise.all(threads.map(shareOf));
  // A failure counts only if these threads come to be used.
  finished.catch(() => undefined);

  const render = async (): Promise<Rendered> => {
    for (const thread of threads) thread.postMessage('The plan is written');
    const shares = await finished;
    return {
      pages: Object.fromEntries(shares.flatMap(({ pages }) => Object.entries(pages))),
      pieces: new Map(shares.flatMap(({ pieces }) => [...pieces])),
      reused: shares.flatMap(({ reused }) => reused),
      dataAssets: shares.flatMap(({ dataAssets }) => dataAssets),
    };
  };
  return { render };
}
