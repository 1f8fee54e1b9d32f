import { randomUUID } from 'node:crypto';
import type { StaffMember } from '#src/contracts/staff.ts';
import type { Database } from '../db/tables.ts';
import { Refusal } from '../http/refusal.ts';
import { revokeLinks } from './links.ts';
import type { StaffRow } from './tables.ts';

/** The actor's name for a call with the token, where a member's is their address. */
export const TOKEN_ACTOR = 'ADMIN_TOKEN';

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

async function lockMember(db: Database, email: string): Promise<void> {
  await db.updateTable('staff').set({ email }).where('email', '=', email).execute();
}

/**
 * Gives a member a role, or with null removes them. Whoever asks must still be an administrator at
 * the commit, so one always remains. `askedBy` is an actor's name.
 */
export function changeMember(
  db: Database,
  member: StaffRow,
  role: StaffRow['role'] | null,
  askedBy: string,
): Promise<void> {
  return db.transaction().execute(async (transaction) => {
    // An administrator may have kept a link that they made for a colleague. Links are locked
    // before members, as they are when one is redeemed.
    if (member.role === 'administrator' && role !== member.role)
      await transaction.deleteFrom('staff_links').execute();

    if (askedBy !== TOKEN_ACTOR) {
      // In one order, so that two who change each other take turns.
      for (const email of [askedBy, member.email].toSorted()) await lockMember(transaction, email);
      const asker = await findMember(transaction, askedBy);
      if (asker?.role !== 'administrator') throw new Refusal('forbidden');
    }

    if (role) await transaction.updateTable('staff').set({ role }).where('id', '=', member.id).execute();
    else await transaction.deleteFrom('staff').where('id', '=', member.id).execute();
  });
}
