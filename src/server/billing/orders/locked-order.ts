import { ORDER_FLAGS, type HistoryEvent, type OrderFlag } from '#src/contracts/billing-admin.ts';
import { CONCERNS, type Concern } from '#src/domain/books.ts';
import type { OrderStatus } from '#src/domain/payments.ts';
import { foldText } from '#src/domain/text.ts';
import type { Database } from '../../db/tables.ts';
import { countUse } from '../promo/store.ts';
import type { HistoryRow, OrderRow } from '../tables.ts';

type Entry = Partial<Pick<HistoryRow, 'part' | 'amount' | 'note' | 'actor' | 'idempotency_key'>>;

export function searchTextOf({ name, email }: Pick<OrderRow, 'name' | 'email'>): string {
  return foldText(`${name} ${email}`).trim();
}

/**
 * An order inside the transaction that holds its lock. Every change to an order goes through one.
 * Locks are taken in this sequence: orders, promo codes, the buyer's account.
 */
export class LockedOrder {
  readonly db: Database;
  readonly now: Date;
  row: OrderRow;

  constructor(transaction: Database, row: OrderRow, now: Date) {
    this.db = transaction;
    this.row = row;
    this.now = now;
  }

  /** An update is the one way to lock a row that SQLite and PostgreSQL share. */
  static async find(
    transaction: Database,
    where: Pick<OrderRow, 'id' | 'country'>,
    now: Date,
  ): Promise<LockedOrder | undefined> {
    const row = await transaction
      .updateTable('orders')
      .set((order) => ({ status: order.ref('status') }))
      .where((order) => order.and(where))
      .returningAll()
      .executeTakeFirst();
    return row && new LockedOrder(transaction, row, now);
  }

  async set(changes: Partial<OrderRow>): Promise<void> {
    const row = { ...this.row, ...changes };
    await this.db
      .updateTable('orders')
      .set({ ...changes, search: searchTextOf(row) })
      .where('id', '=', row.id)
      .execute();
    this.row = row;
  }

  history(): Promise<HistoryRow[]> {
    return this.db
      .selectFrom('order_history')
      .selectAll()
      .where('order_id', '=', this.row.id)
      .orderBy('position')
      .execute();
  }

  async record(event: HistoryEvent, entry: Entry = {}): Promise<void> {
    const position = ((await this.history()).at(-1)?.position ?? -1) + 1;
    await this.db
      .insertInto('order_history')
      .values({
        order_id: this.row.id,
        position,
        event,
        note: '',
        ...entry,
        to_gather: 'new',
        created_at: this.now.toISOString(),
      })
      .execute();
  }

  async moveTo(status: OrderStatus, note = '', actor?: string): Promise<void> {
    await this.set({ status });
    await this.record(status, { note, actor });
  }

  /** Ends an unpaid order, and frees its use of a code for the next buyer. */
  async close(status: 'expired' | 'cancelled' | 'rejected', note = '', actor?: string): Promise<void> {
    const { country, promo_code, holds_code } = this.row;
    if (promo_code && holds_code) await countUse(this.db, country, promo_code, -1);
    await this.set({ holds_code: 0 });
    await this.moveTo(status, note, actor);
  }

  /** Once for each cause, so that what staff have resolved stays resolved. */
  async flag(flag: OrderFlag, cause = ''): Promise<void> {
    if ((await this.history()).some(({ event, note }) => event === flag && note === cause)) return;
    await this.set({ flag: ORDER_FLAGS.find((each) => each === flag || each === this.row.flag) });
    await this.record(flag, { note: cause });
  }

  /** Raises what the books are concerned about, and drops a flag whose cause has gone, such as a second payment that was refunded. */
  async follow(concerns: Concern[]): Promise<void> {
    for (const { flag, cause } of concerns) await this.flag(flag, cause);
    if (!this.row.flag && !concerns.length) return;

    const history = await this.history();
    const hasGone = ({ event, note, position }: HistoryRow): boolean =>
      event === 'refundFailed'
        ? history.some((later) => later.event === 'refund' && later.position > position)
        : note !== '' &&
          CONCERNS.some((each) => each === event) &&
          !concerns.some(({ flag }) => flag === event);
    const unresolved = history
      .slice(history.findLastIndex(({ event }) => event === 'resolved') + 1)
      .filter((entry) => !hasGone(entry));
    const flag = ORDER_FLAGS.find((each) => unresolved.some(({ event }) => event === each)) ?? null;
    if (flag !== this.row.flag) await this.set({ flag });
  }
}
