import type { CountryCode } from '#src/domain/countries.ts';
import type { PromoRules } from '#src/domain/promo-codes.ts';
import type { Database } from '../../db/tables.ts';
import type { PromoCodeRow } from './tables.ts';

type Terms = Omit<PromoRules, 'code' | 'usageLimit' | 'used' | 'active'>;

export function rulesOf(row: PromoCodeRow): PromoRules {
  return {
    ...(JSON.parse(row.terms) as Terms),
    code: row.code,
    usageLimit: row.usage_limit ?? undefined,
    used: row.used,
    active: row.active === 1,
  };
}

export function findCode(
  db: Database,
  country: CountryCode,
  code: string,
): Promise<PromoCodeRow | undefined> {
  return db
    .selectFrom('promo_codes')
    .selectAll()
    .where('country', '=', country)
    .where('code', '=', code)
    .executeTakeFirst();
}

/** Undefined when the code is taken, or a prize's mailbox or place in the stock is. */
export function insertCode(
  db: Database,
  { code, usageLimit, active, ...terms }: Omit<PromoRules, 'used'>,
  columns: Pick<PromoCodeRow, 'country' | 'created_at'> & Partial<PromoCodeRow>,
): Promise<PromoCodeRow | undefined> {
  return db
    .insertInto('promo_codes')
    .values({
      code,
      terms: JSON.stringify(terms),
      usage_limit: usageLimit,
      used: 0,
      active: active ? 1 : 0,
      ...columns,
    })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
}

/** An update is the one way to lock a row that SQLite and PostgreSQL share. */
export function lockCode(
  db: Database,
  country: CountryCode,
  code: string,
): Promise<PromoCodeRow | undefined> {
  return db
    .updateTable('promo_codes')
    .set((row) => ({ used: row.ref('used') }))
    .where((row) => row.and({ country, code }))
    .returningAll()
    .executeTakeFirst();
}

export async function countUse(
  db: Database,
  country: CountryCode,
  code: string,
  change: 1 | -1,
): Promise<void> {
  await db
    .updateTable('promo_codes')
    .set((row) => ({ used: row('used', '+', change) }))
    .where('country', '=', country)
    .where('code', '=', code)
    .execute();
}
