/** What becomes of a record when what it was made from turns out mistyped. Call these after `lockAddresses`. */
import type { Database, ToGather } from '../db/tables.ts';
import type { Corrected } from '../leads/tables.ts';
import { givenWith } from './given.ts';
import { holdRecordOf, joined, storeRecord, takeOut } from './merge.ts';

/** For an address whose record has gone: any form that is still stored with it starts another. */
export async function gatherFormsAgain(db: Database, email: string, to_gather: ToGather): Promise<void> {
  for (const table of ['leads', 'attendees'] as const)
    await db
      .updateTable(table)
      .set({ to_gather })
      .where('email', '=', email)
      .where('to_gather', 'is', null)
      .$if(table === 'attendees', (forms) => forms.where('moved_to', 'is', null))
      .execute();
}

/** The record goes to the right address with its notes and its consultant, and joins any that is there. */
export async function moveRecord(db: Database, from: string, to: string): Promise<void> {
  await db.deleteFrom('mail_log').where('email', '=', from).execute();
  const held = await holdRecordOf(db, from);
  if (!held) return;
  const moved = (await takeOut(db, held, from))?.taken ?? held.person;
  const there = await holdRecordOf(db, to);
  if (!there) await db.insertInto('person_addresses').values({ email: to, person_id: moved.id }).execute();

  // What remains may be from the address's real owner, and then so may a note.
  const isInUse = (await givenWith(db, [from])).length > 0;
  await db
    .updateTable('person_notes')
    .set({ email: to, ...(isInUse && { is_shared: 1 }) })
    .where('email', '=', from)
    .execute();
  await db.deleteFrom('person_addresses').where('email', '=', from).execute();
  await gatherFormsAgain(db, from, 'earlier');

  if (!there) return storeRecord(db, { ...moved, email: to }, [{ email: to }]);
  await db.deleteFrom('people').where('id', '=', moved.id).execute();
  await storeRecord(db, joined(there.person, moved), there.addresses);
}

/** A visitor has replaced their lead or registration with one for `email`. The record forgets what only the first one told it. */
export async function followCorrection(db: Database, wrong: Corrected, email: string): Promise<void> {
  const held = await holdRecordOf(db, wrong.email);
  if (!held) return;
  const { person, addresses } = held;
  const stored = await givenWith(db, [wrong.email]);

  const corrected = (detail: 'name' | 'phone'): string => {
    const given = stored.map((row) => row[detail]);
    const stands = person[detail] !== wrong[detail] || given.includes(person[detail]);
    return stands ? person[detail] : (given.find(Boolean) ?? '');
  };
  // What staff have confirmed or merged is no visitor's to take back.
  if (!person.confirmed_at && addresses.length === 1)
    await storeRecord(db, { ...person, name: corrected('name'), phone: corrected('phone') }, addresses);
  if (!stored.length && addresses.length === 1) await moveRecord(db, wrong.email, email);
}
