import { randomUUID } from 'node:crypto';
import type { StaffMember } from '#src/contracts/staff.ts';
import type { Database } from '../db/tables.ts';
import { revokeLinks } from './links.ts';
import type { StaffRow } from './tables.ts';

type NewMember = Pick<StaffRow, 'email' | 'name' | 'role'> & Partial<StaffRow>;

export function presentMember({ id, email, name, role, password_hash, created_at }: StaffRow): StaffMember {
  return { id, email, name, role, hasPassword: password_hash !== null, createdAt: created_at };
}

export function findMember(db: Database, email: string): Promise<StaffRow | undefined> {
  return db.selectFrom('staff').selectAll().where('email', '=', email).executeTakeFirst();
}

export async function hasStaff(db: Database): Promise<boolean> {
  return Boolean(await db.selectFrom('staff').select('id').limit(1).executeTakeFirst());
}

/** Undefined when the address is already a member's. From now on the first start's link is void. */
export async function addMember(db: Database, member: NewMember, now: Date): Promise<StaffRow | undefined> {
  await revokeLinks(db, null);
  return db
    .insertInto('staff')
    .values({ id: randomUUID(), ...member, created_at: now.toISOString() })
    .onConflict((conflict) => conflict.doNothing())
    .returningAll()
    .executeTakeFirst();
}
