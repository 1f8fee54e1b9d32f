import { availableParallelism } from 'node:os';
import { COUNTRY_CODES, type CountryCode } from '#src/domain/countries.ts';
import { carryOut, type PublisherParts } from './carry-out.ts';
import { Claim } from './claim.ts';
import { countriesWithWork } from './queue.ts';
import { runTask, type Outcome } from './run-task.ts';
import type { Preview } from './tasks.ts';

const POLL_MS = 1000;
/** A core each, but never so few that one country's hanging CMS holds up the rest. */
const MAX_AT_ONCE = Math.max(2, availableParallelism());

/** Works through the queue. Any number of servers and commands can run one on the same database. */
export class Publisher {
  readonly #parts: PublisherParts;
  readonly #countries: readonly CountryCode[];
  readonly #running = new Map<CountryCode, Promise<void>>();
  readonly #previews = new Map<CountryCode, Promise<Outcome<Preview>>>();
  readonly #stopping = new AbortController();
  readonly #poll: NodeJS.Timeout;
  #looking = Promise.resolve();

  constructor(parts: PublisherParts, countries: readonly CountryCode[] = COUNTRY_CODES) {
    this.#parts = parts;
    this.#countries = countries;
    this.#poll = setInterval(() => this.wake(), POLL_MS).unref();
  }

  /** Aborted when the server stops. */
  get stopping(): AbortSignal {
    return this.#stopping.signal;
  }

  /** Looks at the queue now, and not at the next poll. Call it after a commit. */
  wake(): void {
    this.#looking = this.#guarded(this.#looking.then(() => this.#takeWork()));
  }

  /** What a publish would change. It writes no snapshot, and those who ask at once share one answer. */
  preview(country: CountryCode): Promise<Outcome<Preview>> {
    const preview =
      this.#previews.get(country) ??
      runTask(this.#parts.workspace, country, 'preview', { signal: this.#stopping.signal }).finally(() =>
        this.#previews.delete(country),
      );
    this.#previews.set(country, preview);
    return preview;
  }

  /** Publishes under way go back to the queue. */
  async stop(): Promise<void> {
    clearInterval(this.#poll);
    this.#stopping.abort();
    await this.#looking;
    await Promise.allSettled([...this.#running.values(), ...this.#previews.values()]);
  }

  async #takeWork(): Promise<void> {
    const { signal } = this.#stopping;
    for (const country of signal.aborted ? [] : await countriesWithWork(this.#parts.db)) {
      const isFree = this.#running.size < MAX_AT_ONCE && !this.#running.has(country);
      const claim = isFree && this.#countries.includes(country) && (await Claim.next(this.#parts, country));
      if (!claim) continue;

      const work = this.#guarded(carryOut(this.#parts, claim, signal)).finally(() => {
        this.#running.delete(country);
        this.wake();
      });
      this.#running.set(country, work);
    }
  }

  /** With the database down, the lease runs out and a later poll starts over. */
  async #guarded(work: Promise<void>): Promise<void> {
    await work.catch((err: unknown) => this.#parts.log.error({ err }, 'publishing paused'));
  }
}
