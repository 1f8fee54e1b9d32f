import type { TrackedForm, Tracking } from '#src/contracts/attribution.ts';
import type { Database } from '../db/tables.ts';
import { addressesOf } from './addresses.ts';

export interface PersonsForm extends TrackedForm {
  id: string;
  name: string;
  phone: string | null;
}

/** A person's leads, registrations and orders from an instant on, under any of their addresses. The oldest first. */
export async function trackedFormsOf(db: Database, email: string, since: string): Promise<PersonsForm[]> {
  // Every erased buyer has the empty address.
  if (!email) return [];
  const addresses = await addressesOf(db, email);
  const forms: PersonsForm[] = [];
  for (const table of ['leads', 'attendees', 'orders'] as const) {
    const rows = await db
      .selectFrom(table)
      .select(['id', 'name', 'phone', 'tracking', 'created_at as createdAt'])
      .where('email', 'in', addresses)
      .where('created_at', '>=', since)
      .execute();
    for (const row of rows) forms.push({ ...row, tracking: JSON.parse(row.tracking) as Tracking });
  }
  return forms.sort((one, other) => Date.parse(one.createdAt) - Date.parse(other.createdAt));
}
