import { randomUUID } from 'node:crypto';
import type { CountryCode } from '#src/domain/countries.ts';
import type { Database } from '../db/tables.ts';
import { UNFINISHED, withQueueLocked, type QueueParts } from './queue.ts';
import type { PublishRow } from './tables.ts';

/** How long after its server dies a publish is taken up by another, or by the same one restarted. */
export const LEASE_MS = 15_000;

/** One server's hold on a country's queue, for one publish. */
export class Claim {
  readonly publish: PublishRow;
  readonly #parts: QueueParts;
  readonly #id = randomUUID();

  private constructor(parts: QueueParts, publish: PublishRow) {
    this.#parts = parts;
    this.publish = publish;
  }

  /** The country's oldest unfinished publish, unless some server is at work there. */
  static next(parts: QueueParts, country: CountryCode): Promise<Claim | undefined> {
    return withQueueLocked(parts.db, country, async (transaction, queue) => {
      const now = parts.now().toISOString();
      if (queue.held_until > now) return undefined;

      const oldest = transaction
        .selectFrom('publishes')
        .select('id')
        .where('country', '=', country)
        .where('status', 'in', UNFINISHED)
        .orderBy('turn')
        .limit(1);
      const publish = await transaction
        .updateTable('publishes')
        .set((row) => ({ status: 'running', started_at: now, attempts: row('attempts', '+', 1) }))
        .where('id', 'in', oldest)
        .returningAll()
        .executeTakeFirst();
      if (!publish) return undefined;

      const claim = new Claim(parts, publish);
      await claim.#hold(transaction);
      return claim;
    });
  }

  /**
   * Saves `changes`, runs `alongside` under the lock, and renews the lease. It does none of that, and
   * answers false, once the publish was cancelled or another server has taken it over.
   */
  update(changes: Partial<PublishRow> = {}, alongside?: () => Promise<void>): Promise<boolean> {
    const { id, country } = this.publish;
    return withQueueLocked(this.#parts.db, country, async (transaction, { holder }) => {
      if (holder !== this.#id) return false;
      const { numUpdatedRows } = await transaction
        .updateTable('publishes')
        .set({ status: 'running', ...changes })
        .where('id', '=', id)
        .where('status', '=', 'running')
        .executeTakeFirstOrThrow();
      if (!numUpdatedRows) return false;

      await alongside?.();
      await this.#hold(transaction);
      return true;
    });
  }

  async letGo(): Promise<void> {
    await this.#parts.db
      .updateTable('publish_lanes')
      .set({ holder: null, held_until: '' })
      .where('holder', '=', this.#id)
      .execute();
  }

  async #hold(transaction: Database): Promise<void> {
    const until = new Date(this.#parts.now().getTime() + LEASE_MS);
    await transaction
      .updateTable('publish_lanes')
      .set({ holder: this.#id, held_until: until.toISOString() })
      .where('country', '=', this.publish.country)
      .execute();
  }
}
