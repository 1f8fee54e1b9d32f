/**
 * Joins two records and takes an address out again. Only the desk reads across addresses: accounts, courses and
 * orders stay each with their own. Call all of these after `lockAddresses`.
 */
import { randomUUID } from 'node:crypto';
import { mergedStage } from '#src/domain/person.ts';
import type { Database } from '../db/tables.ts';
import type { AddressRow, PersonRow } from '../people/tables.ts';
import { givenWith, searchTextOf } from './given.ts';
import { hasPaidOrder, lockPeople } from './records.ts';

export interface Held {
  person: PersonRow;
  addresses: AddressRow[];
}

export async function holdRecord(db: Database, id: string): Promise<Held | undefined> {
  const [person] = await lockPeople(db, [id]);
  const addresses = db
    .selectFrom('person_addresses')
    .selectAll()
    .where('person_id', '=', id)
    .orderBy('email');
  return person && { person, addresses: await addresses.execute() };
}

export async function holdRecordOf(db: Database, email: string): Promise<Held | undefined> {
  const address = db.selectFrom('person_addresses').select('person_id').where('email', '=', email);
  const id = (await address.executeTakeFirst())?.person_id;
  return id ? holdRecord(db, id) : undefined;
}

export function beforeMerge({ before_merge }: Pick<AddressRow, 'before_merge'>): PersonRow | undefined {
  return before_merge ? (JSON.parse(before_merge) as PersonRow) : undefined;
}

export async function storeRecord(
  db: Database,
  person: PersonRow,
  addresses: { email: string }[],
): Promise<void> {
  const emails = addresses.map(({ email }) => email);
  const row = { ...person, search: searchTextOf(person, emails, await givenWith(db, emails)) };
  await db
    .insertInto('people')
    .values(row)
    .onConflict((conflict) => conflict.column('id').doUpdateSet(row))
    .execute();
}

function earliest(...instants: (string | null)[]): string | null {
  return instants.filter(Boolean).sort()[0] ?? null;
}

/** The first one's details stay, and the other's fill its blanks. */
export function joined(kept: PersonRow, other: PersonRow): PersonRow {
  const [first, second] = other.created_at < kept.created_at ? [other, kept] : [kept, other];
  const stage = mergedStage(kept.stage, other.stage);
  return {
    ...kept,
    name: kept.name || other.name,
    phone: kept.phone || other.phone,
    stage,
    lost_reason: stage === 'lost' ? kept.lost_reason : null,
    consultant_id: kept.consultant_id ?? other.consultant_id,
    next_step: [...new Set([kept.next_step, other.next_step])].filter(Boolean).join(' · ') || null,
    next_step_at: earliest(kept.next_step_at, other.next_step_at),
    waiting_since: earliest(kept.waiting_since, other.waiting_since),
    campaign: first.campaign || second.campaign,
    created_at: first.created_at,
    active_at: other.active_at > kept.active_at ? other.active_at : kept.active_at,
  };
}

export async function merge(db: Database, kept: Held, other: Held): Promise<void> {
  for (const { person } of [kept, other]) {
    await db
      .updateTable('person_addresses')
      .set((row) => ({
        person_id: kept.person.id,
        before_merge: row.fn.coalesce('before_merge', row.val(JSON.stringify(person))),
      }))
      .where('person_id', '=', person.id)
      .execute();
  }
  await db.deleteFrom('people').where('id', '=', other.person.id).execute();
  await storeRecord(db, joined(kept.person, other.person), [...kept.addresses, ...other.addresses]);
}

/** A record's stage by its own orders, where it may have come by another's. */
async function ownStage(
  db: Database,
  addresses: AddressRow[],
  otherwise: PersonRow,
): Promise<Pick<PersonRow, 'stage' | 'lost_reason'>> {
  const emails = addresses.map(({ email }) => email);
  const { stage, lost_reason } = otherwise;
  return (await hasPaidOrder(db, emails)) ? { stage: 'won', lost_reason: null } : { stage, lost_reason };
}

/**
 * Each side gets back the details that it had before the merge, since later ones may be the other's. The work
 * done since stays on the record. Gives both records, or nothing if the address was not merged.
 */
export async function takeOut(
  db: Database,
  { person, addresses }: Held,
  email: string,
): Promise<{ taken: PersonRow; left: PersonRow } | undefined> {
  const leaving = addresses.filter((address) => address.email === email);
  const staying = addresses
    .filter((address) => address.email !== email)
    .sort((one, other) => Number(other.email === person.email) - Number(one.email === person.email));
  const [own] = leaving.map(beforeMerge);
  const others = staying.flatMap((address) => beforeMerge(address) ?? []);
  if (!own || !others.length) return undefined;

  const before = others.reduce(joined);
  const { id, consultant_id, next_step, next_step_at, waiting_since, active_at } = person;
  const isStepTheirs = own.next_step && next_step?.includes(own.next_step);
  const left = {
    ...before,
    ...{ id, consultant_id, waiting_since, active_at },
    ...(!isStepTheirs && { next_step, next_step_at }),
    ...(person.stage === 'won'
      ? await ownStage(db, staying, before)
      : { stage: person.stage, lost_reason: person.lost_reason }),
  };
  const consultant = db.selectFrom('staff').select('id').where('id', '=', own.consultant_id);
  const taken = {
    ...own,
    ...(await ownStage(db, leaving, own)),
    id: own.id === id ? randomUUID() : own.id,
    consultant_id: (await consultant.executeTakeFirst())?.id ?? null,
  };
  await storeRecord(db, left, staying);
  await storeRecord(db, taken, leaving);

  await db
    .updateTable('person_addresses')
    .set({ typed_since_merge: null })
    .where('person_id', '=', id)
    .execute();
  const alone = db.updateTable('person_addresses').set({ before_merge: null });
  await alone.set({ person_id: taken.id }).where('email', '=', email).execute();
  if (staying.length === 1) await alone.where('person_id', '=', id).execute();
  await db
    .updateTable('person_notes')
    .set({ email: left.email })
    .where((note) => note.and({ email, is_shared: 1 }))
    .execute();
  return { taken, left };
}
