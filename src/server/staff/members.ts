import { randomUUID } from 'node:crypto';
import type { SelectQueryBuilder } from 'kysely';
import { TERMINAL_ACTOR, TOKEN_ACTOR, type ListedMember, type StaffMember } from '#src/contracts/staff.ts';
import { staffRefusals } from '#src/i18n/messages/office-staff.ts';
import type { Database, Tables } from '../db/tables.ts';
import { Refusal } from '../http/refusal.ts';
import { lockAddresses } from '../people/addresses.ts';
import { handOver, peopleByMember } from './hand-over.ts';
import { revokeLinks } from './links.ts';
import type { StaffRow } from './tables.ts';

type NewMember = Pick<StaffRow, 'email' | 'name' | 'role'> & Partial<StaffRow>;

export function presentMember({ id, email, name, role, password_hash, created_at }: StaffRow): StaffMember {
  return { id, email, name, role, hasPassword: password_hash !== null, createdAt: created_at };
}

export function currentMembers(db: Database): SelectQueryBuilder<Tables, 'staff', StaffRow> {
  return db.selectFrom('staff').selectAll().where('removed_at', 'is', null);
}

/** Presents members with their people, and the links that are theirs or that they made. */
export async function memberLister(db: Database, now: Date): Promise<(member: StaffRow) => ListedMember> {
  const links = await db
    .selectFrom('staff_links')
    .innerJoin('staff', 'staff.id', 'staff_links.staff_id')
    .select(['email', 'made_by', 'expires_at'])
    .where('expires_at', '>', now.toISOString())
    .orderBy('email')
    .execute();
  const people = await peopleByMember(db);
  return (member) => ({
    ...presentMember(member),
    people: people.get(member.id) ?? 0,
    linkExpiresAt: links.find(({ email }) => email === member.email)?.expires_at ?? null,
    linksAtStake: links
      .filter(({ made_by }) => member.role === 'administrator' && [member.email, null].includes(made_by))
      .map(({ email }) => email),
  });
}

export function findMember(db: Database, email: string): Promise<StaffRow | undefined> {
  return currentMembers(db).where('email', '=', email).executeTakeFirst();
}

export async function hasStaff(db: Database): Promise<boolean> {
  return Boolean(await currentMembers(db).limit(1).executeTakeFirst());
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

/** Locks them in one order, so that two who change each other take turns. */
async function lockAdministrators(db: Database): Promise<string[]> {
  const administrators = db.selectFrom('staff').select('email').where('role', '=', 'administrator');
  for (const { email } of await administrators.orderBy('email').execute())
    await db.updateTable('staff').set({ email }).where('email', '=', email).execute();
  return (await administrators.execute()).map(({ email }) => email);
}

/**
 * Gives a member a role, or with null removes them. Whoever asks must still be an administrator at
 * the commit, and one always remains. `askedBy` is an actor's name. The people of one who no longer
 * sells become unassigned.
 */
export function changeMember(
  db: Database,
  member: StaffRow,
  role: StaffRow['role'] | null,
  askedBy: string,
  now: Date,
): Promise<void> {
  const { id } = member;
  return db.transaction().execute(async (transaction) => {
    // So that nobody is dealt to them, or moved from them, as they leave.
    await lockAddresses(transaction);
    // An administrator may have kept a link that they made for a colleague. Links are locked
    // before members, as they are when one is redeemed.
    if (member.role === 'administrator' && role !== member.role) {
      await transaction
        .deleteFrom('staff_links')
        .where((link) => link.or([link('made_by', '=', member.email), link('made_by', 'is', null)]))
        .execute();
    }
    if (!role) await transaction.deleteFrom('staff_links').where('staff_id', '=', id).execute();

    const administrators = await lockAdministrators(transaction);
    if (![...administrators, TOKEN_ACTOR, TERMINAL_ACTOR].includes(askedBy)) throw new Refusal('forbidden');
    if (role !== 'administrator' && administrators.length === 1 && administrators[0] === member.email)
      throw new Refusal('conflict', { message: (locale) => staffRefusals(locale).lastAdministrator });

    // The address is freed for a new invitation.
    const removal = {
      role: 'editor',
      email: id,
      password_hash: null,
      removed_at: now.toISOString(),
    } as const;
    await transaction
      .updateTable('staff')
      .set(role ? { role } : removal)
      .where('id', '=', id)
      .where('removed_at', 'is', null)
      .execute();
    if (!role) await transaction.deleteFrom('staff_sessions').where('staff_id', '=', id).execute();
    if (!role || role === 'editor') await handOver(transaction, id, null);
  });
}
