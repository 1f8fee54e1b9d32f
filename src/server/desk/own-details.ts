/** A merge is staff's guess, so a merged record's name or phone may be someone else's than its first address's. */
import type { Database } from '../db/tables.ts';
import type { PersonRow } from '../people/tables.ts';
import { givenWith, type Details } from './given.ts';
import { beforeMerge } from './merge.ts';

async function firstAddressOf(
  db: Database,
  person: PersonRow,
): Promise<{ before: Details | undefined; typed: Partial<Details> }> {
  const address = await db
    .selectFrom('person_addresses')
    .selectAll()
    .where('email', '=', person.email)
    .executeTakeFirstOrThrow();
  return {
    before: beforeMerge(address),
    typed: JSON.parse(address.typed_since_merge ?? '{}') as Partial<Details>,
  };
}

/** The name and phone that an order for the record's first address may carry. */
export async function ownDetailsOf(db: Database, person: PersonRow): Promise<Details> {
  const { before, typed } = await firstAddressOf(db, person);
  if (!before) return { name: person.name, phone: person.phone };

  const sources = [typed, before, ...(await givenWith(db, [person.email]))];
  const own = (detail: keyof Details): string => {
    const given = sources.map((source) => source[detail]);
    return given.includes(person[detail]) ? person[detail] : (typed[detail] ?? before[detail]);
  };
  return { name: own('name'), phone: own('phone') };
}

/** Only what staff changed counts as typed, since their form opens with the record's details. */
export async function noteTyped(db: Database, person: PersonRow, { name, phone }: Details): Promise<void> {
  const { before, typed } = await firstAddressOf(db, person);
  if (!before) return;
  const typed_since_merge = JSON.stringify({
    ...typed,
    ...(name !== person.name && { name }),
    ...(phone !== person.phone && { phone }),
  });
  await db
    .updateTable('person_addresses')
    .set({ typed_since_merge })
    .where('email', '=', person.email)
    .execute();
}
