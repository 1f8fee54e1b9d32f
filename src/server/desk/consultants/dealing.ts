/** New leads go to a country's consultants in turn. */
import type { CountryCode } from '#src/domain/countries.ts';
import type { Database } from '../../db/tables.ts';
import { lockSeller } from '../../staff/hand-over.ts';
import type { StaffRow } from '../../staff/tables.ts';

/** Null stands for all of the school's, also those that it adds later. */
export function countriesOf({ countries }: Pick<StaffRow, 'countries'>): CountryCode[] | null {
  return countries === null ? null : (JSON.parse(countries) as CountryCode[]);
}

/** One who has not yet followed their invitation could not answer a lead. */
async function receiversIn(db: Database, country: CountryCode): Promise<string[]> {
  const receiving = await db
    .selectFrom('staff')
    .select(['id', 'countries'])
    .where('role', '=', 'consultant')
    .where('receives_leads', '=', 1)
    .where('password_hash', 'is not', null)
    .execute();
  return receiving
    .filter((member) => countriesOf(member)?.includes(country) ?? true)
    .map(({ id }) => id)
    .sort();
}

/**
 * Whose turn it is, or null if nobody receives this country's leads. Call it in the transaction that
 * gives them the person: it holds the country's turn, so two servers never deal the same one.
 */
export async function dealTurn(transaction: Database, country: CountryCode): Promise<string | null> {
  const receivers = await receiversIn(transaction, country);
  if (!receivers.length) return null;

  const { staff_id: last } = await transaction
    .insertInto('lead_turns')
    .values({ country, staff_id: '' })
    .onConflict((conflict) => conflict.column('country').doUpdateSet({ country }))
    .returning('staff_id')
    .executeTakeFirstOrThrow();
  for (const id of [...receivers.filter((each) => each > last), ...receivers]) {
    if (!(await lockSeller(transaction, id))) continue;
    await transaction
      .updateTable('lead_turns')
      .set({ staff_id: id })
      .where('country', '=', country)
      .execute();
    return id;
  }
  return null;
}
