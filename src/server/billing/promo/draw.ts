/** A mailbox's one prize of a wheel. The table's unique keys settle two spins at once. */
import { randomInt } from 'node:crypto';
import { addHours } from 'date-fns/addHours';
import type { CountryCode } from '#src/domain/countries.ts';
import { mailboxOf } from '#src/domain/email.ts';
import { prizeAt } from '#src/domain/sales.ts';
import type { Sale } from '#src/content/snapshot.ts';
import type { Database } from '../../db/tables.ts';
import { readableId } from '../readable-id.ts';
import { insertCode } from './store.ts';
import type { PromoCodeRow } from './tables.ts';

/** A limited prize then returns to the wheel, so that addresses which nobody reads do not keep its stock. */
export const CLAIM_HOURS = 48;

type Stocked = Sale['prizes'][number] & { place?: string };

/** The prizes that can still be won. A limited one names the unit of its stock that is next. */
async function prizesLeft(db: Database, country: CountryCode, sale: Sale): Promise<Stocked[]> {
  const rows = await db
    .selectFrom('promo_codes')
    .select('stock_place')
    .where('stock_place', 'is not', null)
    .where((row) => row.and({ country, wheel_sale_id: sale.id }))
    .execute();
  const taken = new Set(rows.map(({ stock_place }) => stock_place));

  return sale.prizes.flatMap((prize): Stocked | [] => {
    if (prize.stock === undefined) return prize;
    // By what it gives, since an editor may reword or move it.
    const placeAt = (unit: number): string => [prize.percent, prize.amount, prize.courseId, unit].join(':');
    let unit = 1;
    while (taken.has(placeAt(unit))) unit++;
    return unit <= prize.stock ? { ...prize, place: placeAt(unit) } : [];
  });
}

/** An order that was placed in time keeps its prize for as long as it can be paid. */
async function takeBackUnclaimed(db: Database, country: CountryCode, sale: Sale, now: Date): Promise<void> {
  const ordered = db
    .selectFrom('orders')
    .select('promo_code')
    .where('status', '=', 'open')
    .where('promo_code', 'is not', null);
  await db
    .deleteFrom('promo_codes')
    .where('stock_place', 'is not', null)
    .where((row) => row.and({ country, wheel_sale_id: sale.id, used: 0 }))
    .where('created_at', '<', addHours(now, -CLAIM_HOURS).toISOString())
    .where('code', 'not in', ordered)
    .execute();
}

/** The prize that the mailbox has, or else a new one. Undefined once every prize is out of stock. */
export async function drawPrize(
  db: Database,
  country: CountryCode,
  sale: Sale,
  email: string,
  now: Date,
): Promise<PromoCodeRow | undefined> {
  const mailbox = mailboxOf(email);
  await takeBackUnclaimed(db, country, sale, now);
  for (;;) {
    const won = await db
      .selectFrom('promo_codes')
      .selectAll()
      .where((row) => row.or({ mailbox, email }))
      .where((row) => row.and({ country, wheel_sale_id: sale.id }))
      .orderBy('created_at')
      .executeTakeFirst();
    if (won) return won;

    const prizes = await prizesLeft(db, country, sale);
    const weights = prizes.reduce((sum, { weight }) => sum + weight, 0);
    const prize = weights && prizeAt(prizes, randomInt(weights));
    if (!prize) return undefined;

    const { label, percent, amount, courseId: freeCourseId, place } = prize;
    const [expiresAt] = [sale.endDate, place && addHours(now, CLAIM_HOURS).toISOString()]
      .filter(Boolean)
      .sort();
    await insertCode(
      db,
      {
        code: readableId(10),
        percent,
        amount,
        freeCourseId,
        courseIds: [],
        usageLimit: 1,
        active: true,
        expiresAt,
      },
      {
        country,
        email,
        mailbox,
        wheel_sale_id: sale.id,
        prize_label: label,
        stock_place: place ?? null,
        created_at: now.toISOString(),
      },
    );
  }
}
