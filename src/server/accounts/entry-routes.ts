import { Hono, type Context } from 'hono';
import {
  linkSchema,
  loginSchema,
  registrationSchema,
  resetSchema,
  restoreSchema,
} from '#src/contracts/account-forms.ts';
import { LMS_BASE, LMS_PATHS, SESSION_SECONDS, type LoginReply } from '#src/contracts/accounts.ts';
import type { Database } from '../db/tables.ts';
import type { ServerEnv } from '../http/env.ts';
import { networkOf, RateLimit } from '../http/rate-limit.ts';
import { Refusal } from '../http/refusal.ts';
import { idempotencyKey, readJson } from '../http/request.ts';
import { consentOf } from '../leads/consent.ts';
import { enqueue } from '../outbox/queue.ts';
import { visitorMessages } from '../outbox/visitor-messages.ts';
import type { Services } from '../services.ts';
import { handOver, sessionIdOfBrowser } from './credentials.ts';
import { mailRestoreLink } from './link-mail.ts';
import { handToOwner, redeemLink, userIdOfLink } from './links.ts';
import { Passwords } from './passwords.ts';
import { digestOf } from './secrets.ts';
import { closeSession, openSession } from './sessions.ts';
import type { UserRow } from './tables.ts';
import { createUser, findUser, holdUnchanged } from './users.ts';

/** The ways in to an account. */
export function entryRoutes(services: Services): Hono<ServerEnv> {
  const { db, now, outbox } = services;
  const passwords = new Passwords(services, `${LMS_BASE}/auth`);
  // A sign-up says whether its address is taken, so it must not serve to check a list.
  const signUps = new RateLimit(120, 60);

  async function signIn(
    context: Context<ServerEnv>,
    event: 'login' | 'sign_up',
    admit: (transaction: Database) => Promise<UserRow>,
    lifetimeSeconds = SESSION_SECONDS.remembered,
  ): Promise<LoginReply> {
    const { user, session } = await db.transaction().execute(async (transaction) => {
      const user = await admit(transaction);
      await enqueue(transaction, visitorMessages(context.var.country, event, user, now()), now());
      return { user, session: await openSession(transaction, user.id, lifetimeSeconds, now()) };
    });
    outbox.wake();
    // Nobody could log out of the session that this one replaces.
    const replaced = await sessionIdOfBrowser(context, services);
    if (replaced) await closeSession(db, replaced);

    const access_token = await handOver(context, services, session);
    passwords.rememberBrowser(context, user.password_hash);
    return { access_token };
  }

  return new Hono<ServerEnv>()
    .post(LMS_PATHS.login, async (context) => {
      const { remember, ...login } = await readJson(context, loginSchema);
      const user = await findUser(db, login.email);
      const isRight = await passwords.isRight(context, login, user?.password_hash);
      if (!user || !isRight) throw new Refusal('wrongLogin');

      const lifetime = remember ? SESSION_SECONDS.remembered : SESSION_SECONDS.unremembered;
      return context.json(
        await signIn(context, 'login', (transaction) => holdUnchanged(transaction, user), lifetime),
      );
    })

    .post(LMS_PATHS.register, async (context) => {
      const { name, email, password, ...agreement } = await readJson(context, registrationSchema);
      const { country, clientAddress } = context.var;
      signUps.enforce(networkOf(clientAddress));
      const key = idempotencyKey(context);
      const sign_up_key = key ? digestOf(key) : null;

      const taken = await findUser(db, email);
      if (taken) {
        // Only a retry whose first answer was lost has the key, so no other sign-up counts as a guess.
        const isRetry = sign_up_key !== null && taken.sign_up_key === sign_up_key;
        if (!isRetry || !(await passwords.isRight(context, { email, password }, taken.password_hash)))
          throw Refusal.field('email', 'emailTaken');
        return context.json(
          await signIn(context, 'login', (transaction) => holdUnchanged(transaction, taken)),
          201,
        );
      }

      const account = {
        name,
        email,
        password_hash: await passwords.hash(context, password),
        country: country.code,
        sign_up_key,
        consent: JSON.stringify(consentOf(agreement, country)),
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
      await mailRestoreLink(services, context.var.country, email, idempotencyKey(context));
      return context.json({ data: {} }, 202);
    })

    .post(LMS_PATHS.checkLink, async (context) => {
      await userIdOfLink(db, (await readJson(context, linkSchema)).token, now());
      return context.body(null, 204);
    })

    .post(LMS_PATHS.reset, async (context) => {
      const { token, password } = await readJson(context, resetSchema);
      // A bad link takes no turn at hashing.
      await userIdOfLink(db, token, now());
      const passwordHash = await passwords.hash(context, password);
      return context.json(
        await signIn(context, 'login', async (transaction) =>
          handToOwner(transaction, await redeemLink(transaction, token, now()), passwordHash, now()),
        ),
      );
    });
}
