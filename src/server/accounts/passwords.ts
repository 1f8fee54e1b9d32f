/** Checks passwords so that guessing is slow, and a stranger's guesses never keep the owner out. */
import { createHmac } from 'node:crypto';
import type { Context } from 'hono';
import { getCookie, setCookie } from 'hono/cookie';
import { SESSION_SECONDS } from '#src/contracts/accounts.ts';
import { availableParallelism } from 'node:os';
import { guarded } from '../http/cookies.ts';
import type { ServerEnv } from '../http/env.ts';
import { networkOf, RateLimit } from '../http/rate-limit.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { countGuess, forgiveGuess } from './guesses.ts';
import { digestOf, hashPassword, isPasswordOf, newSecret } from './secrets.ts';

// Hashing a password takes a core for a fifth of a second, so a crowd at the log-in form waits here.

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
export async function inHashingQueue<Result>(caller: string, work: () => Promise<Result>): Promise<Result> {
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

const KNOWN_BROWSER_COOKIE = 'known_browser';
const FREE_GUESSES = { fromOneSender: 10, fromAllUnknownBrowsers: 80 };
const HASHES_A_MINUTE_PER_NETWORK = 120;

/** Signed with the stored hash, so that a new password makes every browser unknown again. */
function markOf(passwordHash: string, id: string): string {
  return `${id}.${createHmac('sha256', passwordHash).update(id).digest('base64url')}`;
}

/** The mark of a browser that has had this account's password before. */
function knownBrowserOf(context: Context, passwordHash: string | null | undefined): string | undefined {
  const mark = getCookie(context, KNOWN_BROWSER_COOKIE) ?? '';
  const expected = markOf(passwordHash ?? newSecret(), mark.split('.')[0] ?? '');
  return digestOf(mark) === digestOf(expected) ? mark : undefined;
}

/** One for students and one for staff. `path` is where their log-in routes are mounted. */
export class Passwords {
  readonly #services: Pick<Services, 'db' | 'now'>;
  readonly #path: string;
  readonly #hashes = new RateLimit(HASHES_A_MINUTE_PER_NETWORK, 60);

  constructor(services: Pick<Services, 'db' | 'now'>, path: string) {
    this.#services = services;
    this.#path = path;
  }

  async hash(context: Context<ServerEnv>, password: string): Promise<string> {
    const network = networkOf(context.var.clientAddress);
    this.#hashes.enforce(network);
    return inHashingQueue(network, () => hashPassword(password));
  }

  /** An address with no account, and so no stored hash, is counted and refused just the same. */
  async isRight(
    context: Context<ServerEnv>,
    { email, password }: { email: string; password: string },
    storedHash: string | null | undefined,
  ): Promise<boolean> {
    const { db, now } = this.#services;
    const network = networkOf(context.var.clientAddress);
    const browser = knownBrowserOf(context, storedHash);
    if (!browser) this.#hashes.enforce(network);

    // With the hash in each key, a new password starts with a clean count.
    const keyOf = (sender: string): string => digestOf([this.#path, email, storedHash, sender].join(' '));
    const own = { key: keyOf(browser ?? network), free: FREE_GUESSES.fromOneSender };
    const shared = browser ? undefined : { key: keyOf('all'), free: FREE_GUESSES.fromAllUnknownBrowsers };

    return inHashingQueue(browser ? `known ${network}` : network, async () => {
      await countGuess(db, shared ? [own, shared] : [own], now());
      const isRight = await isPasswordOf(storedHash, password);
      if (isRight) await forgiveGuess(db, own, shared);
      return isRight;
    });
  }

  /** Call it at every sign-in. From then on this browser's attempts are counted apart from anyone else's. */
  rememberBrowser(context: Context, passwordHash: string | null): void {
    if (!passwordHash || knownBrowserOf(context, passwordHash)) return;
    setCookie(context, KNOWN_BROWSER_COOKIE, markOf(passwordHash, newSecret()), {
      path: this.#path,
      maxAge: SESSION_SECONDS.remembered,
      ...guarded(context),
      sameSite: 'Strict',
    });
  }
}
