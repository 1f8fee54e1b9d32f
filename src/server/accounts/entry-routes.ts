import { Hono, type Context } from 'hono';
import { loginSchema, registrationSchema, resetSchema, restoreSchema } from '#src/contracts/account-forms.ts';
import { LMS_PATHS, SESSION_SECONDS, type LoginReply } from '#src/contracts/accounts.ts';
import type { Database } from '../db/tables.ts';
import type { ServerEnv } from '../http/env.ts';
import { networkOf, RateLimit } from '../http/rate-limit.ts';
import { Refusal } from '../http/refusal.ts';
import { idempotencyKey, readJson } from '../http/request.ts';
import { enqueue } from '../outbox/queue.ts';
import { visitorMessages } from '../outbox/visitor-messages.ts';
import type { Services } from '../services.ts';
import { handOver } from './credentials.ts';
import { mailResetLink, resetPassword } from './password-reset.ts';
import { hashPassword, isPasswordOf } from './secrets.ts';
import { openSession } from './sessions.ts';
import type { UserRow } from './tables.ts';
import { forgiveLogins, throttle } from './throttle.ts';
import { createUser, findUser, holdUnchanged } from './users.ts';

/** Hashing a password takes a core for a fifth of a second. */
const HASHES_A_MINUTE_PER_ADDRESS = 120;

/** The ways in to an account. */
export function entryRoutes(services: Services): Hono<ServerEnv> {
  const { db, now, outbox } = services;
  const hashing = new RateLimit(HASHES_A_MINUTE_PER_ADDRESS, 60);

  async function signIn(
    context: Context<ServerEnv>,
    event: 'login' | 'sign_up',
    admit: (transaction: Database) => Promise<UserRow>,
    lifetimeSeconds = SESSION_SECONDS.remembered,
  ): Promise<LoginReply> {
    const session = await db.transaction().execute(async (transaction) => {
      const user = await admit(transaction);
      await enqueue(transaction, visitorMessages(context.var.country, event, user, now()), now());
      return openSession(transaction, user.id, lifetimeSeconds, now());
    });
    outbox.wake();
    return { access_token: await handOver(context, services, session) };
  }

  /** The account, if this is its password. */
  async function ownerOf(email: string, password: string): Promise<UserRow | undefined> {
    await throttle(db, 'login', email, now());
    const user = await findUser(db, email);
    if (!(await isPasswordOf(user?.password_hash, password))) return undefined;
    await forgiveLogins(db, email);
    return user;
  }

  return new Hono<ServerEnv>()
    .on('POST', [LMS_PATHS.login, LMS_PATHS.register, LMS_PATHS.reset], (context, next) => {
      hashing.enforce(networkOf(context.var.clientAddress));
      return next();
    })

    .post(LMS_PATHS.login, async (context) => {
      const { email, password, remember } = await readJson(context, loginSchema);
      const user = await ownerOf(email, password);
      if (!user) throw new Refusal('wrongLogin');

      const lifetime = remember ? SESSION_SECONDS.remembered : SESSION_SECONDS.unremembered;
      return context.json(
        await signIn(context, 'login', (transaction) => holdUnchanged(transaction, user), lifetime),
      );
    })

    .post(LMS_PATHS.register, async (context) => {
      const { name, email, password } = await readJson(context, registrationSchema);
      // A retry whose first answer was lost finds its own account.
      const own = idempotencyKey(context) && (await findUser(db, email)) && (await ownerOf(email, password));
      if (own)
        return context.json(
          await signIn(context, 'login', (transaction) => holdUnchanged(transaction, own)),
          201,
        );

      const account = {
        name,
        email,
        phone: null,
        password_hash: await hashPassword(password),
        country: context.var.country.code,
      };
      const reply = await signIn(context, 'sign_up', async (transaction) => {
        const user = await createUser(transaction, account, now());
        if (!user) throw Refusal.field('email', 'emailTaken');
        return user;
      });
      return context.json(reply, 201);
    })

    .post(LMS_PATHS.restore, async (context) => {
      const { email } = await readJson(context, restoreSchema);
      await mailResetLink(services, context.var.country, email, idempotencyKey(context));
      return context.json({ data: {} }, 202);
    })

    .post(LMS_PATHS.reset, async (context) => {
      const { token, password } = await readJson(context, resetSchema);
      const passwordHash = await hashPassword(password);
      return context.json(
        await signIn(context, 'login', (transaction) =>
          resetPassword(transaction, token, passwordHash, now()),
        ),
      );
    });
}
