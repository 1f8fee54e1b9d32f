import type { ChildProcess } from 'node:child_process';
import { once } from 'node:events';
import { getPriority, setPriority } from 'node:os';
import { join } from 'node:path';
import type { CountryCode } from '#src/domain/countries.ts';
import type { DraftRow } from '../editing/tables.ts';
import { Refusal } from '../http/refusal.ts';
import { forkWorker, killGroup } from '../publishing/run-task.ts';
import type { Services } from '../services.ts';
import type { Answers, ChildReply, Question } from './child.ts';
import type { Subject } from './drafted-content.ts';

const IDLE_MS = 10 * 60_000;
const MAX_WAITING = 200;
/** Below the server, which takes payments. */
const NICENESS = 10;
const ROWS_AT_ONCE = 100;

interface Running {
  child: ChildProcess;
  closed: Promise<unknown>;
  idle: NodeJS.Timeout;
  waiting: Map<number, PromiseWithResolvers<unknown>>;
  /** Of the drafts that the child holds. */
  revisions: Set<string>;
}

/** Has previews drawn by one child process, which is started on demand and ends when idle. */
export class Previewer {
  readonly #parts: Pick<Services, 'workspace' | 'db'>;
  #running: Running | undefined;
  #sending: Promise<unknown> = Promise.resolve();
  #count = 0;
  #isStopped = false;

  constructor(parts: Pick<Services, 'workspace' | 'db'>) {
    this.#parts = parts;
  }

  /** The answer has every draft that was saved before this call. */
  async ask<Name extends keyof Answers>(
    name: Name,
    ...values: Parameters<Answers[Name]> & [Subject, ...unknown[]]
  ): Promise<Awaited<ReturnType<Answers[Name]>>> {
    if (this.#isStopped || (this.#running?.waiting.size ?? 0) >= MAX_WAITING)
      throw new Refusal('unavailable', { retryAfterSeconds: 5 });
    const running = (this.#running ??= this.#start(values[0].country));
    const [id, reply] = [++this.#count, Promise.withResolvers()];
    running.waiting.set(id, reply);
    // In turn, since each message counts on the drafts in those before it.
    this.#sending = this.#sending.then(() => this.#send(running, { id, name, values })).catch(reply.reject);

    const seconds = this.#parts.workspace.environment.PUBLISH_TIMEOUT_SECONDS;
    const timeLimit = setTimeout(() => killGroup(running.child), seconds * 1000);
    try {
      const result = await reply.promise;
      running.idle.refresh();
      return result as Awaited<ReturnType<Answers[Name]>>;
    } finally {
      clearTimeout(timeLimit);
      running.waiting.delete(id);
    }
  }

  async stop(): Promise<void> {
    this.#isStopped = true;
    if (this.#running) killGroup(this.#running.child);
    await Promise.all([this.#running?.closed, this.#sending]);
  }

  #start(country: CountryCode): Running {
    const child = forkWorker(join(import.meta.dirname, 'child.ts'), [], this.#parts.workspace, country);
    if (child.pid) setPriority(child.pid, Math.max(NICENESS, getPriority()));
    const waiting: Running['waiting'] = new Map();
    const idle = setTimeout(() => (waiting.size ? idle.refresh() : killGroup(child)), IDLE_MS).unref();
    child.on('message', ({ id, result, failure }: ChildReply) =>
      failure ? waiting.get(id)?.reject(new Error(failure)) : waiting.get(id)?.resolve(result),
    );
    const end = (cause: unknown): void => {
      clearTimeout(idle);
      this.#running = undefined;
      for (const { reject } of waiting.values()) reject(new Refusal('unavailable', { cause }));
    };
    return { child, idle, waiting, revisions: new Set(), closed: once(child, 'close').then(end, end) };
  }

  /** Reads in full only the drafts that the child lacks: an import may have left a thousand. */
  async #send(running: Running, question: Question): Promise<void> {
    const drafts = this.#parts.db.selectFrom('drafts');
    const revisions = new Set((await drafts.select('revision').execute()).map(({ revision }) => revision));
    const unsent = [...revisions.difference(running.revisions)];
    const [added, gone] = [[] as DraftRow[], [...running.revisions.difference(revisions)]];
    for (let some; (some = unsent.splice(0, ROWS_AT_ONCE)).length;) {
      const rows = await drafts.selectAll().where('revision', 'in', some).execute();
      // One was saved again between the two reads.
      if (rows.length < some.length) return this.#send(running, question);
      added.push(...rows);
    }
    running.revisions = revisions;
    // The callback takes the error of a child that has died meanwhile, which its exit reports.
    running.child.send({ ...question, added, gone }, () => undefined);
  }
}
