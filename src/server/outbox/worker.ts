import { setImmediate as nextTurn } from 'node:timers/promises';
import { isMailChannel } from '#src/contracts/mail.ts';
import { inSharedCommit } from '../db/shared-commit.ts';
import type { Database } from '../db/tables.ts';
import type { Log } from '../log.ts';
import * as store from './attempts.ts';
import type { Failure, Queue } from './attempts.ts';
import type { OutboxRow } from './tables.ts';

/** Resolves with nothing once the receiver has taken the message, and with `withdrawn` if it is no longer wanted. */
export type Sender = (
  message: OutboxRow,
  stopping: AbortSignal,
) => Promise<Failure | 'withdrawn' | undefined>;

interface Parts {
  db: Database;
  log: Log;
  now: () => Date;
  send: Sender;
}

/** One queue's work on this server. */
interface Progress {
  queue: Queue;
  sending: Set<string>;
  /** Each keeps its place until the next poll, so that a receiver that is down costs little. */
  failures: number;
  isClaiming: boolean;
  /** Something may have come due since the last claim began. */
  mayHaveMore: boolean;
}

const POLL_MS = 1000;
/** How many messages of one queue are under way at once. */
export const AT_ONCE = { mail: 3, crm: 10 };

export function queueName({ channel, is_urgent }: Queue): string {
  return is_urgent ? `urgent ${channel}` : channel;
}

function roomIn({ queue, sending, failures }: Progress): number {
  return AT_ONCE[isMailChannel(queue.channel) ? 'mail' : 'crm'] - sending.size - failures;
}

/** Delivers each message at least once. Any number of servers can run one on the same database. */
export class OutboxWorker {
  readonly #parts: Parts;
  readonly #queues = new Map<string, Progress>();
  readonly #underWay = new Set<Promise<void>>();
  readonly #stopping = new AbortController();
  readonly #poll: NodeJS.Timeout;
  #isLooking = false;
  #isWoken = false;
  /** At first there is no telling what the clock did, or what was mended, while the server was down. */
  #lastLook = Infinity;

  constructor(parts: Parts) {
    this.#parts = parts;
    this.#poll = setInterval(() => {
      for (const progress of this.#queues.values()) progress.failures = 0;
      this.wake();
    }, POLL_MS).unref();
  }

  /** Looks for due messages now, and not at the next poll. Call it after a commit. */
  wake(): void {
    this.#isWoken = true;
    if (this.#isLooking || this.#stopping.signal.aborted) return;
    this.#isLooking = true;
    this.#run(this.#look());
  }

  /** Attempts under way are cut short, and are made again by another server or after the next start. */
  async stop(): Promise<void> {
    clearInterval(this.#poll);
    this.#stopping.abort();
    while (this.#underWay.size) await Promise.all(this.#underWay);
  }

  async #look(): Promise<void> {
    const { db, now } = this.#parts;
    try {
      while (this.#isWoken && !this.#stopping.signal.aborted) {
        this.#isWoken = false;
        const time = now();
        // Times written before the clock was set back would otherwise hold their messages for as long.
        if (time.getTime() < this.#lastLook - POLL_MS) await store.endWaits(db, this.#beingSent(), time);
        this.#lastLook = time.getTime();
        for (const queue of await store.dueQueues(db, time)) this.#fill(this.#progressOf(queue));
      }
    } finally {
      this.#isLooking = false;
    }
  }

  #beingSent(): string[] {
    return [...this.#queues.values()].flatMap(({ sending }) => [...sending]);
  }

  #progressOf(queue: Queue): Progress {
    const idle = { queue, sending: new Set<string>(), failures: 0, isClaiming: false, mayHaveMore: false };
    const progress = this.#queues.get(queueName(queue)) ?? idle;
    this.#queues.set(queueName(queue), progress);
    progress.mayHaveMore = true;
    return progress;
  }

  /** Each free place is filled by itself, so a slow message holds up no other. */
  #fill(progress: Progress): void {
    const isWanted = progress.mayHaveMore && roomIn(progress) > 0 && !this.#stopping.signal.aborted;
    if (isWanted && !progress.isClaiming) this.#run(this.#claim(progress));
  }

  async #claim(progress: Progress): Promise<void> {
    const { db, now } = this.#parts;
    progress.isClaiming = true;
    try {
      // SQLite never yields by itself, and places that come free together can share one claim.
      await nextTurn();
      const room = roomIn(progress);
      progress.mayHaveMore = false;
      const messages = await store.claim(db, progress.queue, room, now());
      if (messages.length === room) progress.mayHaveMore = true;
      // One whose attempt has outlasted its lease only gets a new lease.
      const fresh = messages.filter(({ id }) => !progress.sending.has(id));
      for (const message of fresh) this.#run(this.#occupy(progress, message));
    } finally {
      progress.isClaiming = false;
    }
    this.#fill(progress);
  }

  async #occupy(progress: Progress, message: OutboxRow): Promise<void> {
    progress.sending.add(message.id);
    try {
      await this.#attempt(progress, message);
    } finally {
      progress.sending.delete(message.id);
    }
    this.#fill(progress);
  }

  async #attempt(progress: Progress, message: OutboxRow): Promise<void> {
    const { db, log, now, send } = this.#parts;
    const { id, channel, attempts, expires_at } = message;
    if (expires_at && expires_at <= now().toISOString()) {
      log.warn({ id, channel, mailKind: message.mail_kind }, 'message expired');
      return inSharedCommit(db, (transaction) => store.markExpired(transaction, message, now()));
    }

    const failure = await send(message, this.#stopping.signal).catch((err: unknown): Failure => {
      log.error({ err, id, channel }, 'message could not be prepared');
      return { reason: 'could not be prepared', isFinal: false };
    });
    if (!failure) return inSharedCommit(db, (transaction) => store.markSent(transaction, message, now()));
    if (failure === 'withdrawn') return store.withdraw(db, message);
    if (this.#stopping.signal.aborted) return store.handBack(db, message, now());

    const state = await inSharedCommit(db, (transaction) =>
      store.markFailed(transaction, message, failure, now()),
    );
    log[state === 'dead' ? 'error' : 'warn'](
      { id, channel, attempts, state, reason: failure.reason },
      'delivery failed',
    );
    if (!failure.isFinal) progress.failures++;
  }

  /** With the database down, leases run out and the next poll starts over. */
  #run(work: Promise<void>): void {
    const guarded = work
      .catch((err: unknown) => this.#parts.log.error({ err }, 'outbox paused'))
      .finally(() => this.#underWay.delete(guarded));
    this.#underWay.add(guarded);
  }
}
