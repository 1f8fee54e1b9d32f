import type { PromoCode } from '#src/contracts/billing-admin.ts';
import type { CountryCode } from '#src/domain/countries.ts';
import type { PromoRules } from '#src/domain/promo-codes.ts';
import type { Database } from '../../db/tables.ts';
import type { PromoCodeRow } from './tables.ts';

type Terms = Omit<PromoRules, 'code' | 'usageLimit' | 'used' | 'active'>;

export function promoCodeOf(row: PromoCodeRow): PromoCode {
  return {
    ...(JSON.parse(row.terms) as Terms),
    code: row.code,
    usageLimit: row.usage_limit ?? undefined,
    used: row.used,
    active: row.active === 1,
    email: row.email ?? undefined,
    createdAt: row.created_at,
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

/** Undefined when the code is taken, or the address has already won in that sale. */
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

/** In one order for everyone, or two buyers who swap codes would each wait for the other's. */
export async function lockCodes(db: Database, country: CountryCode, codes: string[]): Promise<void> {
  for (const code of codes.toSorted()) {
    await db
      .updateTable('promo_codes')
      .set((row) => ({ used: row.ref('used') }))
      .where((row) => row.and({ country, code }))
      .execute();
  }
}

/** The check and the count are one statement, so two buyers cannot both have the last use. */
export async function takeUse(db: Database, country: CountryCode, code: string): Promise<boolean> {
  const { numUpdatedRows } = await db
    .updateTable('promo_codes')
    .set((row) => ({ used: row('used', '+', 1) }))
    .where('country', '=', country)
    .where('code', '=', code)
    .where((row) => row('usage_limit', 'is', null).or('used', '<', row.ref('usage_limit').$notNull()))
    .executeTakeFirstOrThrow();
  return numUpdatedRows > 0;
}

export async function giveUseBack(db: Database, country: CountryCode, code: string): Promise<void> {
  await db
    .updateTable('promo_codes')
    .set((row) => ({ used: row('used', '-', 1) }))
    .where('country', '=', country)
    .where('code', '=', code)
    .execute();
}
