/** Hashing a password takes a core for a fifth of a second, so a crowd at the log-in form waits here. */
import { availableParallelism } from 'node:os';
import { Refusal } from '../http/refusal.ts';

/** Leaves a core for pages, and half of libuv's four threads for tokens, compression and files. */
const WIDTH = availableParallelism() > 2 ? 2 : 1;
/** Both are about what gets through before a browser stops waiting. */
const MOST_WAITING_PER_CALLER = 60;
const MOST_CALLERS = 100 * WIDTH;

const callers = new Map<string, { last: Promise<unknown>; waiting: number }>();
const queue: (() => void)[] = [];
let running = 0;

async function whenFree<Result>(work: () => Promise<Result>): Promise<Result> {
  if (running < WIDTH) running++;
  else await new Promise<void>((start) => queue.push(start));
  try {
    return await work();
  } finally {
    const next = queue.shift();
    if (next) next();
    else running--;
  }
}

/** A caller has one place in the queue at a time, so whoever sends a flood waits behind their own. */
export async function inHashingLane<Result>(caller: string, work: () => Promise<Result>): Promise<Result> {
  const own = callers.get(caller) ?? { last: Promise.resolve(), waiting: 0 };
  const isFull = own.waiting ? own.waiting >= MOST_WAITING_PER_CALLER : callers.size >= MOST_CALLERS;
  if (isFull) throw new Refusal('tooManyRequests', { retryAfterSeconds: 5 });

  const result = own.last.then(() => whenFree(work));
  callers.set(caller, own);
  own.last = result.catch(() => undefined);
  own.waiting++;
  try {
    return await result;
  } finally {
    if (!--own.waiting) callers.delete(caller);
  }
}
