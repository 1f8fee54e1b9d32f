/** How people change consultant. */
import type { Database } from '../db/tables.ts';

export const SELLING_ROLES = ['consultant', 'manager', 'administrator'] as const;

/**
 * Call it in a transaction, before giving people to a member. It holds the member's row, so that a
 * removal under way either comes first or finds those people too. Gives their name, if they still sell.
 */
export async function lockSeller(transaction: Database, id: string): Promise<string | undefined> {
  const seller = await transaction
    .updateTable('staff')
    .set((member) => ({ role: member.ref('role') }))
    .where('id', '=', id)
    .where('role', 'in', SELLING_ROLES)
    .returning('name')
    .executeTakeFirst();
  return seller?.name;
}

/** Answers how many people moved. With no `to` they become unassigned. Call it under `lockAddresses`. */
export async function handOver(transaction: Database, from: string, to: string | null): Promise<number> {
  const { numUpdatedRows } = await transaction
    .updateTable('people')
    .set({ consultant_id: to })
    .where('consultant_id', '=', from)
    .executeTakeFirst();
  return Number(numUpdatedRows);
}

/** How many people each member has. Those with none are left out. */
export async function peopleByMember(db: Database): Promise<Map<string | null, number>> {
  const rows = await db
    .selectFrom('people')
    .select(({ fn }) => ['consultant_id', fn.countAll<number>().as('count')])
    .where('consultant_id', 'is not', null)
    .groupBy('consultant_id')
    .execute();
  return new Map(rows.map(({ consultant_id, count }) => [consultant_id, count]));
}
