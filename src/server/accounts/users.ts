import { randomUUID } from 'node:crypto';
import type { Database, UserRow } from '../db/tables.ts';
import { Refusal } from '../http/refusal.ts';

export function findUser(db: Database, email: string): Promise<UserRow | undefined> {
  return db.selectFrom('users').selectAll().where('email', '=', email).executeTakeFirst();
}

/** Undefined when the address already has an account. */
export function createUser(
  db: Database,
  user: Omit<UserRow, 'id' | 'created_at'>,
  now: Date,
): Promise<UserRow | undefined> {
  return db
    .insertInto('users')
    .values({ ...user, id: randomUUID(), created_at: now.toISOString() })
    .onConflict((conflict) => conflict.column('email').doNothing())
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

/** How an enrolment names what it is for. */
export function productsOf({
  courseIds = [],
  webinarSlugs = [],
}: {
  courseIds?: number[];
  webinarSlugs?: string[];
}): string[] {
  return [...courseIds.map((id) => `course:${id}`), ...webinarSlugs.map((slug) => `webinar:${slug}`)];
}
