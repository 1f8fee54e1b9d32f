import { randomUUID } from 'node:crypto';
import type { Insertable } from 'kysely';
import type { Database } from '../db/tables.ts';
import { Refusal } from '../http/refusal.ts';
import type { UserRow } from './tables.ts';

export function findUser(db: Database, email: string): Promise<UserRow | undefined> {
  return db.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();
}

/** Undefined when the address already has an account. */
export function createUser(
  db: Database,
  user: Omit<Insertable<UserRow>, 'id' | 'created_at'>,
  now: Date,
): Promise<UserRow | undefined> {
  return db
    .insertInto('users')
    .values({ ...user, id: randomUUID(), created_at: now.toISOString(), to_gather: 'new' })
    .onConflict((conflict) => conflict.column('email').doNothing())
    .returningAll()
    .executeTakeFirst();
}

/** Changes to one person's courses and links take turns. Take it after any order's or code's lock. */
export function lockUser(
  db: Database,
  key: { id: string } | { email: string },
): Promise<UserRow | undefined> {
  return db
    .updateTable('users')
    .set((user) => ({ name: user.ref('name') }))
    .where((user) => user.and(key))
    .returningAll()
    .executeTakeFirst();
}

/** Locks the account, unless its password was reset while the old one was being checked. */
export function holdUnchanged(db: Database, { id, password_hash }: UserRow): Promise<UserRow> {
  return db
    .updateTable('users')
    .set({ password_hash })
    .where('id', '=', id)
    .where('password_hash', '=', password_hash)
    .returningAll()
    .executeTakeFirstOrThrow(() => new Refusal('wrongLogin'));
}
