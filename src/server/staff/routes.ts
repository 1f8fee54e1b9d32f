import { Hono, type Context } from 'hono';
import { loginSchema, resetSchema } from '#src/contracts/account-forms.ts';
import { firstAdministratorSchema, type StaffSession } from '#src/contracts/staff.ts';
import { hashPassword, isPasswordOf } from '../accounts/secrets.ts';
import { forgiveLogins, throttle } from '../accounts/throttle.ts';
import type { Database } from '../db/tables.ts';
import { refuseOtherHosts } from '../http/cors.ts';
import type { ServerEnv } from '../http/env.ts';
import { networkOf, RateLimit } from '../http/rate-limit.ts';
import { Refusal } from '../http/refusal.ts';
import { readJson } from '../http/request.ts';
import type { Services } from '../services.ts';
import { grantsOf } from './access.ts';
import { record } from './audit.ts';
import { redeemLink } from './links.ts';
import { addMember, findMember, hasStaff, presentMember } from './members.ts';
import { closeSession, openSession, signedInMember } from './sessions.ts';
import type { StaffRow } from './tables.ts';

const HASHES_A_MINUTE_PER_ADDRESS = 60;

/** Counted apart from the student account of the same address. */
const throttleKey = (email: string): string => `staff ${email}`;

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
  const hashing = new RateLimit(HASHES_A_MINUTE_PER_ADDRESS, 60);

  async function signIn(
    context: Context<ServerEnv>,
    route: string,
    admit: (transaction: Database) => Promise<StaffRow>,
  ): Promise<Response> {
    const member = await db.transaction().execute(async (transaction) => {
      const admitted = await admit(transaction);
      await forgiveLogins(transaction, throttleKey(admitted.email));
      await record(transaction, { actor: admitted.email, route, status: 200 }, now());
      await openSession(context, transaction, admitted.id, now());
      return admitted;
    });
    return context.json({ data: sessionOf(member, services) });
  }

  return new Hono<ServerEnv>()
    .use(refuseOtherHosts)
    .post('/*', (context, next) => {
      hashing.enforce(networkOf(context.var.clientAddress));
      return next();
    })

    .get('/session', async (context) => {
      const member = await signedInMember(context, db, now());
      return context.json({ data: member ? sessionOf(member, services) : null });
    })

    .post('/session', async (context) => {
      const { email, password } = await readJson(context, loginSchema);
      await throttle(db, 'login', throttleKey(email), now());
      const known = await findMember(db, email);
      const password_hash = known?.password_hash ?? null;
      if (!(await isPasswordOf(password_hash, password))) {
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
      await closeSession(context, db);
      return context.body(null, 204);
    })

    .post('/password', async (context) => {
      const { token, password } = await readJson(context, resetSchema);
      const password_hash = await hashPassword(password);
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
        password_hash: await hashPassword(password),
      } as const;
      return signIn(context, 'POST /first', async (transaction) => {
        const isFirst = !(await redeemLink(transaction, token, now())) && !(await hasStaff(transaction));
        const member = isFirst && (await addMember(transaction, first, now()));
        if (!member) throw new Refusal('linkExpired');
        return member;
      });
    });
}
