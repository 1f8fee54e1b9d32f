/** How people change consultant. */
import type { Database } from '../db/tables.ts';

export const SELLING_ROLES = ['consultant', 'manager', 'administrator'] as const;

/**
 * Call it in a transaction, before giving people to a member. It holds the member's row, so that a
 * removal under way either comes first or finds those people too.
 */
export async function lockSeller(transaction: Database, id: string): Promise<boolean> {
  const { numUpdatedRows } = await transaction
    .updateTable('staff')
    .set((member) => ({ role: member.ref('role') }))
    .where('id', '=', id)
    .where('role', 'in', SELLING_ROLES)
    .executeTakeFirst();
  return numUpdatedRows > 0;
}

interface HandOver {
  from: string;
  /** Null leaves them unassigned. */
  to: string | null;
  /** Only this one of their people. */
  personId?: string;
}

/** Call it in a transaction. Answers how many people moved. */
export async function handOver(transaction: Database, { from, to, personId }: HandOver): Promise<number> {
  const which = { consultant_id: from, ...(personId && { id: personId }) };
  const addresses = transaction
    .selectFrom('person_addresses')
    .select('email')
    .where('person_id', 'in', ({ selectFrom }) =>
      selectFrom('people')
        .select('people.id')
        .where((person) => person.and(which)),
    );
  // A sale that names no consultant counts for its buyer's, and must not follow the buyer to the next.
  await transaction
    .updateTable('orders')
    .set({ consultant_id: from })
    .where('consultant_id', 'is', null)
    .where('email', 'in', addresses)
    .where(({ exists, selectFrom }) =>
      exists(
        selectFrom('payments')
          .select('payments.id')
          .whereRef('order_id', '=', 'orders.id')
          .where('approved_at', 'is not', null),
      ),
    )
    .execute();
  const { numUpdatedRows } = await transaction
    .updateTable('people')
    .set({ consultant_id: to })
    .where((person) => person.and(which))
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
