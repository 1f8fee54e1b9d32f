import type { Kysely } from 'kysely';
import { mailboxOf } from '#src/domain/email.ts';
import { runStatements } from './statements.ts';

interface Stored {
  promo_codes: Record<'country' | 'code' | 'created_at', string> &
    Record<'email' | 'mailbox', string | null> & { wheel_sale_id: number | null };
}

const CHANGES = `
alter table promo_codes add column mailbox text;
alter table promo_codes add column stock_place text;
alter table promo_codes add column mailed_at text;
create unique index one_prize_a_mailbox on promo_codes (mailbox, country, wheel_sale_id);
create unique index one_winner_a_stock_place on promo_codes (stock_place, country, wheel_sale_id);
create index orders_by_code on orders (promo_code, expires_at);
-- A code's uses now count paid orders only. What an unpaid one holds is read from the order itself.
update promo_codes set used = used - (
  select count(*) from orders
  where orders.country = promo_codes.country and promo_code = promo_codes.code
  and status = 'open' and holds_code = 1);
update orders set holds_code = 0 where status = 'open' and holds_code = 1;`;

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
  await runStatements(db, CHANGES);
  await nameMailboxes(db);
}
