import type { Database } from '../db/tables.ts';
import { takeTurn } from '../db/take-turn.ts';

/** This address, and any that staff have merged with it. */
export async function addressesOf(db: Database, email: string): Promise<string[]> {
  const rows = await db
    .selectFrom('person_addresses as given')
    .innerJoin('person_addresses as other', 'other.person_id', 'given.person_id')
    .select('other.email')
    .where('given.email', '=', email)
    .execute();
  return rows.length ? rows.map((row) => row.email) : [email];
}

/**
 * Whatever changes a record, or which record an address is on, takes turns.
 * Take it before any other lock.
 */
export function lockAddresses(transaction: Database): Promise<void> {
  return takeTurn(transaction, 'addresses');
}
