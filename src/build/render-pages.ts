import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { Worker } from 'node:worker_threads';
import type { StaticPathsMetadata } from 'astro';
import { bundleEntry } from './bundle.ts';
import type { BuildFiles } from './files.ts';
import type { Dependencies, Ledger, Pieces } from './ledger.ts';

/** A thread takes as long to warm up as this many pages take to render. */
const PAGES_PER_THREAD = 200;
/** Each holds the whole site, and with more a build of 1,500 courses would pass 2 GB. */
const MAX_THREADS = 2;

export interface RenderJob {
  /** What each page of the last build read. One that would read the same is not rendered. */
  earlier: Record<string, Dependencies>;
  /** Shared by the threads: the position of the next page that none has taken. */
  turn: Int32Array;
}

export interface Rendered extends Required<StaticPathsMetadata> {
  pages: Ledger;
  pieces: Pieces;
  /** The paths of the pages to be taken from the last build. */
  reused: string[];
}

/**
 * Starts threads on the kept bundle, and gives the call that has them render the plan into `nextDist`.
 * Astro's own threads work only inside its build.
 */
export function startThreads(files: BuildFiles, earlier: Ledger, pageCount: number): () => Promise<Rendered> {
  const workerData: RenderJob = {
    earlier: Object.fromEntries(Object.entries(earlier).map(([path, page]) => [path, page.dependencies])),
    turn: new Int32Array(new SharedArrayBuffer(Int32Array.BYTES_PER_ELEMENT)),
  };
  const length = Math.min(availableParallelism(), MAX_THREADS, Math.ceil(pageCount / PAGES_PER_THREAD));
  const threads = Array.from({ length }, () => new Worker(bundleEntry(files), { workerData }));
  const finished = Promise.all(threads.map((thread) => once(thread, 'message')));
  // A failure counts only if these threads come to be used.
  finished.catch(() => undefined);

  return async () => {
    for (const thread of threads) thread.postMessage('The plan is written');
    const shares = (await finished).flat() as Rendered[];
    return {
      pages: Object.fromEntries(shares.flatMap(({ pages }) => Object.entries(pages))),
      pieces: new Map(shares.flatMap(({ pieces }) => [...pieces])),
      reused: shares.flatMap(({ reused }) => reused),
      staticImages: shares.flatMap(({ staticImages }) => staticImages),
      referencedImages: shares.flatMap(({ referencedImages }) => referencedImages),
    };
  };
}
