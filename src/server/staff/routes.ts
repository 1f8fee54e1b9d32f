import { Hono, type Context } from 'hono';
import { loginSchema, resetSchema } from '#src/contracts/account-forms.ts';
import { STAFF_BASE } from '#src/contracts/back-office.ts';
import { firstAdministratorSchema, linkSchema, type StaffSession } from '#src/contracts/staff.ts';
import { Passwords } from '../accounts/passwords.ts';
import type { Database } from '../db/tables.ts';
import { refuseOtherHosts } from '../http/cors.ts';
import type { ServerEnv } from '../http/env.ts';
import { Refusal } from '../http/refusal.ts';
import { readJson } from '../http/request.ts';
import type { Services } from '../services.ts';
import { grantsOf } from './access.ts';
import { record } from './audit.ts';
import { linkHolder, redeemLink } from './links.ts';
import { addMember, findMember, hasStaff, presentMember } from './members.ts';
import { closeSession, openSession, signedInMember } from './sessions.ts';
import type { StaffRow } from './tables.ts';

function sessionOf(member: StaffRow, services: Services): StaffSession {
  const facts = Object.values(services.workspace.countries).map(
    ({ code, currency, timeZone, origin, api }) => [
      code,
      { currency, timeZone, origin, hasOutsideBilling: Boolean(api.billing) },
    ],
  );
  const countries = Object.fromEntries(facts) as StaffSession['countries'];
  return { ...presentMember(member), granted: grantsOf(services, member.role), countries };
}

/** The ways in to the back office and out of it, mounted at /api/staff. */
export function staffRoutes(services: Services): Hono<ServerEnv> {
  const { db, now } = services;
  const passwords = new Passwords(services, STAFF_BASE);

  async function signIn(
    context: Context<ServerEnv>,
    route: string,
    admit: (transaction: Database) => Promise<StaffRow>,
  ): Promise<Response> {
    const member = await db.transaction().execute(async (transaction) => {
      const admitted = await admit(transaction);
      await record(transaction, { actor: admitted.email, route, status: 200 }, now());
      await openSession(context, transaction, admitted, now());
      return admitted;
    });
    passwords.rememberBrowser(context, member.password_hash);
    return context.json({ data: sessionOf(member, services) });
  }

  return new Hono<ServerEnv>()
    .use(refuseOtherHosts)

    .get('/session', async (context) => {
      const member = await signedInMember(context, db, now());
      return context.json({ data: member ? sessionOf(member, services) : null });
    })

    .post('/session', async (context) => {
      const { email, password } = await readJson(context, loginSchema);
      const known = await findMember(db, email);
      const password_hash = known?.password_hash ?? null;
      if (!(await passwords.isRight(context, { email, password }, password_hash))) {
        // Only a member's: anything else typed there may be a stranger's address, or a password.
        if (known) await record(db, { actor: email, route: 'POST /session', status: 401 }, now());
        throw new Refusal('wrongLogin');
      }

      // Locks the member, unless the password changed while the old one was being checked.
      return signIn(context, 'POST /session', (transaction) =>
        transaction
          .updateTable('staff')
          .set({ password_hash })
          .where('email', '=', email)
          .where('password_hash', '=', password_hash)
          .returningAll()
          .executeTakeFirstOrThrow(() => new Refusal('wrongLogin')),
      );
    })

    .delete('/session', async (context) => {
      await closeSession(context, db, now());
      return context.body(null, 204);
    })

    .post('/link', async (context) => {
      const { token } = await readJson(context, linkSchema);
      return context.json({ data: { email: await linkHolder(db, token, now()) } });
    })

    .post('/password', async (context) => {
      const { token, password } = await readJson(context, resetSchema);
      const password_hash = await passwords.hash(context, password);
      return signIn(context, 'POST /password', async (transaction) => {
        const member = await transaction
          .updateTable('staff')
          .set({ password_hash })
          .where('id', '=', await redeemLink(transaction, token, now()))
          .returningAll()
          .executeTakeFirstOrThrow(() => new Refusal('linkExpired'));
        await transaction.deleteFrom('staff_sessions').where('staff_id', '=', member.id).execute();
        return member;
      });
    })

    .post('/first', async (context) => {
      const { token, password, ...person } = await readJson(context, firstAdministratorSchema);
      const first = {
        ...person,
        role: 'administrator',
        password_hash: await passwords.hash(context, password),
      } as const;
      return signIn(context, 'POST /first', async (transaction) => {
        const isFirst = !(await redeemLink(transaction, token, now())) && !(await hasStaff(transaction));
        const member = isFirst && (await addMember(transaction, first, now()));
        if (!member) throw new Refusal('linkExpired');
        return member;
      });
    });
}
