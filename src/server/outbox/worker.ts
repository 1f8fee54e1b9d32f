import type { Database } from '../db/tables.ts';
import type { Log } from '../log.ts';
import { claim, dueChannels, handBack, markFailed, markSent, type Failure } from './queue.ts';
import type { OutboxRow } from './tables.ts';

/** Resolves with nothing once the receiver has taken the message. A reason holds no personal data. */
export type Sender = (message: OutboxRow, stopping: AbortSignal) => Promise<Failure | undefined>;

interface Parts {
  db: Database;
  log: Log;
  now: () => Date;
  send: Sender;
}

const POLL_MS = 1000;

/** Delivers each message at least once. Any number of servers can run one on the same database. */
export class OutboxWorker {
  readonly #parts: Parts;
  readonly #lanes = new Map<string, Promise<void>>();
  readonly #stopping = new AbortController();
  readonly #poll: NodeJS.Timeout;
  #looking: Promise<void> | undefined;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#poll = setInterval(() => this.wake(), POLL_MS).unref();
  }

  /** Looks for due messages now, and not at the next poll. Call it after a commit. */
  wake(): void {
    if (this.#stopping.signal.aborted) return;
    this.#looking ??= this.#guarded(this.#openLanes()).finally(() => (this.#looking = undefined));
  }

  /** Attempts under way are cut short, and are made again by another server or after the next start. */
  async stop(): Promise<void> {
    clearInterval(this.#poll);
    this.#stopping.abort();
    await this.#looking;
    await Promise.all(this.#lanes.values());
  }

  async #openLanes(): Promise<void> {
    for (const channel of await dueChannels(this.#parts.db, this.#parts.now())) {
      if (this.#lanes.has(channel)) continue;
      this.#lanes.set(
        channel,
        this.#guarded(this.#drain(channel)).finally(() => this.#lanes.delete(channel)),
      );
    }
  }

  async #drain(channel: string): Promise<void> {
    while (!this.#stopping.signal.aborted) {
      const batch = await claim(this.#parts.db, channel, this.#parts.now());
      if (!batch.length) return;
      await Promise.all(batch.map((message) => this.#guarded(this.#attempt(message))));
    }
  }

  async #attempt(message: OutboxRow): Promise<void> {
    const { db, log, now, send } = this.#parts;
    const failure = await send(message, this.#stopping.signal);
    if (!failure) return markSent(db, message);
    if (this.#stopping.signal.aborted) return handBack(db, message, now());

    const state = await markFailed(db, message, failure, now());
    const { id, channel, attempts } = message;
    log[state === 'dead' ? 'error' : 'warn'](
      { id, channel, attempts, state, reason: failure.reason },
      'delivery failed',
    );
  }

  /** With the database down, leases run out and the next poll starts over. */
  async #guarded(work: Promise<void>): Promise<void> {
    await work.catch((err: unknown) => this.#parts.log.error({ err }, 'outbox paused'));
  }
}
