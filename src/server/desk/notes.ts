import { randomUUID } from 'node:crypto';
import type { Database } from '../db/tables.ts';
import type { Actor } from '../http/env.ts';
import { addressesOf } from '../people/addresses.ts';
import type { NoteRow, PersonRow } from '../people/tables.ts';

type NewNote = Pick<NoteRow, 'kind' | 'text' | 'author'> & { id?: string };

/** Call it with the person locked. A note whose id is taken is not stored again. */
export async function addNote(db: Database, { email }: PersonRow, note: NewNote, now: Date): Promise<void> {
  const is_shared = (await addressesOf(db, email)).length > 1 ? 1 : 0;
  await db
    .insertInto('person_notes')
    .values({ id: randomUUID(), ...note, email, is_shared, created_at: now.toISOString() })
    .onConflict((conflict) => conflict.column('id').doNothing())
    .execute();
}

export function mayRemoveNote(actor: Actor, author: string): boolean {
  return actor.role !== 'consultant' || actor.name === author;
}
