import type { Context } from 'hono';
import { STAFF_BASE } from '#src/contracts/back-office.ts';
import { nameOf, type Call } from '#src/contracts/call.ts';
import { sessionCalls, type StaffSession } from '#src/contracts/staff.ts';
import { Passwords } from '../accounts/passwords.ts';
import type { Database } from '../db/tables.ts';
import { answer, type Answer } from '../http/answer.ts';
import type { ServerEnv } from '../http/env.ts';
import { Refusal } from '../http/refusal.ts';
import type { Services } from '../services.ts';
import { record } from './audit.ts';
import { ownerOfLink, redeemLink } from './links.ts';
import { addMember, findMember, hasStaff, presentMember } from './members.ts';
import { closeSession, openSession, signedInMember } from './sessions.ts';
import type { StaffRow } from './tables.ts';

function sessionOf(member: StaffRow, services: Services): StaffSession {
  const facts = Object.values(services.workspace.countries).map(
    ({ code, currency, timeZone, origin, apiOrigin, api }) => [
      code,
      {
        currency,
        timeZone,
        origin,
        isOnStaticHost: Boolean(apiOrigin),
        hasOutsideBilling: Boolean(api.billing),
        hasOutsidePlatform: Boolean(api.lms),
      },
    ],
  );
  const countries = Object.fromEntries(facts) as StaffSession['countries'];
  const granted = services.answers.flatMap(({ call }) => (call.who === member.role ? nameOf(call) : []));
  return { ...presentMember(member), granted, countries };
}

/** The ways in to the back office and out of it. */
export function staffRoutes(services: Services): Answer[] {
  const { db, now } = services;
  const passwords = new Passwords(services, STAFF_BASE);

  async function signIn(
    context: Context<ServerEnv>,
    call: Call,
    admit: (transaction: Database) => Promise<StaffRow>,
  ): Promise<{ data: StaffSession }> {
    const member = await db.transaction().execute(async (transaction) => {
      const admitted = await admit(transaction);
      await record(transaction, { actor: admitted.email, route: nameOf(call), status: 200 }, now());
      await openSession(context, transaction, admitted, now());
      return admitted;
    });
    passwords.rememberBrowser(context, member.password_hash);
    return { data: sessionOf(member, services) };
  }

  return [
    answer(sessionCalls.get, async ({ context }) => {
      const member = await signedInMember(context, db, now());
      return { data: member ? sessionOf(member, services) : null };
    }),

    answer(sessionCalls.logIn, async ({ context, body: { email, password } }) => {
      const known = await findMember(db, email);
      const password_hash = known?.password_hash ?? null;
      if (!(await passwords.isRight(context, { email, password }, password_hash))) {
        // Only a member's: anything else typed there may be a stranger's address, or a password.
        if (known) await record(db, { actor: email, route: nameOf(sessionCalls.logIn), status: 401 }, now());
        throw new Refusal('wrongLogin');
      }

      // Locks the member, unless the password changed while the old one was being checked.
      return signIn(context, sessionCalls.logIn, (transaction) =>
        transaction
          .updateTable('staff')
          .set({ password_hash })
          .where('email', '=', email)
          .where('password_hash', '=', password_hash)
          .returningAll()
          .executeTakeFirstOrThrow(() => new Refusal('wrongLogin')),
      );
    }),

    answer(sessionCalls.logOut, async ({ context }) => {
      await closeSession(context, db, now());
    }),

    answer(sessionCalls.checkLink, async ({ body: { token } }) => {
      return { data: { email: await ownerOfLink(db, token, now()) } };
    }),

    answer(sessionCalls.setPassword, async ({ context, body: { token, password } }) => {
      const password_hash = await passwords.hash(context, password);
      return signIn(context, sessionCalls.setPassword, async (transaction) => {
        const member = await transaction
          .updateTable('staff')
          .set({ password_hash })
          .where('id', '=', await redeemLink(transaction, token, now()))
          .where('removed_at', 'is', null)
          .returningAll()
          .executeTakeFirstOrThrow(() => new Refusal('linkExpired'));
        await transaction.deleteFrom('staff_sessions').where('staff_id', '=', member.id).execute();
        return member;
      });
    }),

    answer(sessionCalls.createFirst, async ({ context, body: { token, password, ...person } }) => {
      const first = {
        ...person,
        role: 'administrator',
        password_hash: await passwords.hash(context, password),
      } as const;
      return signIn(context, sessionCalls.createFirst, async (transaction) => {
        const isFirst = !(await redeemLink(transaction, token, now())) && !(await hasStaff(transaction));
        const member = isFirst && (await addMember(transaction, first, now()));
        if (!member) throw new Refusal('linkExpired');
        return member;
      });
    }),
  ];
}
