import type { Kysely } from 'kysely';
import { mailboxOf } from '#src/domain/email.ts';

interface Stored {
  orders: { id: string; country: string; status: string; promo_code: string | null; holds_code: number };
  promo_codes: {
    country: string;
    code: string;
    used: number;
    email: string | null;
    mailbox: string | null;
    wheel_sale_id: number | null;
    created_at: string;
  };
}

/** `used` now counts paid orders only. What an unpaid one holds is read from the order itself. */
async function uncountUnpaid(db: Kysely<Stored>): Promise<void> {
  const unpaid = await db
    .updateTable('orders')
    .set({ holds_code: 0 })
    .where((order) => order.and({ status: 'open', holds_code: 1 }))
    .returning(['country', 'promo_code'])
    .execute();
  for (const { country, promo_code: code } of unpaid) {
    await db
      .updateTable('promo_codes')
      .set((row) => ({ used: row('used', '-', 1) }))
      .where((row) => row.and({ country, code: code ?? '' }))
      .execute();
  }
}

/** A mailbox's first prize becomes its one prize. Any others that it won stay good. */
async function nameMailboxes(db: Kysely<Stored>): Promise<void> {
  const prizes = await db
    .selectFrom('promo_codes')
    .select(['country', 'code', 'email', 'wheel_sale_id'])
    .where('email', 'is not', null)
    .orderBy('created_at')
    .execute();
  const named = new Set<string>();
  for (const { country, code, email, wheel_sale_id } of prizes) {
    const mailbox = mailboxOf(email ?? '');
    const spin = `${country} ${wheel_sale_id} ${mailbox}`;
    if (named.has(spin)) continue;
    named.add(spin);
    await db
      .updateTable('promo_codes')
      .set({ mailbox })
      .where((row) => row.and({ country, code }))
      .execute();
  }
}

export async function up(db: Kysely<Stored>): Promise<void> {
  const { schema } = db;
  for (const column of ['mailbox', 'stock_place', 'mailed_at'])
    await schema.alterTable('promo_codes').addColumn(column, 'text').execute();
  await uncountUnpaid(db);
  await nameMailboxes(db);

  const oneEach = (name: string, column: string): Promise<void> =>
    schema
      .createIndex(name)
      .unique()
      .on('promo_codes')
      .columns([column, 'country', 'wheel_sale_id'])
      .execute();
  await oneEach('one_prize_a_mailbox', 'mailbox');
  await oneEach('one_winner_a_stock_place', 'stock_place');
  await schema.createIndex('orders_by_code').on('orders').columns(['promo_code', 'expires_at']).execute();
}
