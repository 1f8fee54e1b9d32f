import type { Context } from 'hono';
import { logInByLink } from '#src/contracts/account-calls.ts';
import {
  askForLoginLink,
  checkLink,
  linkSchema,
  logIn,
  resetPassword,
  restorePassword,
  signUp,
  type LoginReply,
} from '#src/contracts/account-forms.ts';
import { LMS_BASE, SESSION_SECONDS } from '#src/contracts/accounts.ts';
import type { Database } from '../db/tables.ts';
import { answer, type Answer } from '../http/answer.ts';
import type { ServerEnv } from '../http/env.ts';
import { networkOf, RateLimit } from '../http/rate-limit.ts';
import { parseOrRefuse, Refusal } from '../http/refusal.ts';
import { idempotencyKey } from '../http/request.ts';
import { consentOf } from '../leads/form-fields.ts';
import { enqueue } from '../outbox/queue.ts';
import { visitorMessages } from '../outbox/visitor-messages.ts';
import type { Services } from '../services.ts';
import { destinationOf } from './courses.ts';
import { handOver, sessionIdOfBrowser, userIfSignedIn } from './credentials.ts';
import { enrolFree, freeCourse } from './free-courses.ts';
import { mailAskedLink } from './link-mail.ts';
import { endLinks, findLink, handToOwner, isGood, redeemLink, userIdOfLink } from './links.ts';
import { Passwords } from './passwords.ts';
import { digestOf } from './secrets.ts';
import { closeSession, openSession } from './sessions.ts';
import type { UserRow } from './tables.ts';
import { createUser, findUser, holdUnchanged } from './users.ts';

/** The ways in to an account. */
export function entryRoutes(services: Services): Answer[] {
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

  return [
    answer(logIn, async ({ context, body: { remember, ...login } }) => {
      const user = await findUser(db, login.email);
      const isRight = await passwords.isRight(context, login, user?.password_hash);
      if (!user || !isRight) throw new Refusal('wrongLogin');

      const lifetime = remember ? SESSION_SECONDS.remembered : SESSION_SECONDS.unremembered;
      return signIn(context, 'login', (transaction) => holdUnchanged(transaction, user), lifetime);
    }),

    answer(signUp, async ({ context, country, clientAddress, body }) => {
      const { name, email, password, ...agreement } = body;
      signUps.enforce(networkOf(clientAddress));
      const key = idempotencyKey(context);
      const sign_up_key = key ? digestOf(key) : null;

      const taken = await findUser(db, email);
      if (taken) {
        // Only a retry whose first answer was lost has the key, so no other sign-up counts as a guess.
        const isRetry = sign_up_key !== null && taken.sign_up_key === sign_up_key;
        if (!isRetry || !(await passwords.isRight(context, { email, password }, taken.password_hash)))
          throw Refusal.field('email', 'emailTaken');
        return signIn(context, 'login', (transaction) => holdUnchanged(transaction, taken));
      }

      const account = {
        name,
        email,
        password_hash: await passwords.hash(context, password),
        country: country.code,
        sign_up_key,
        consent: JSON.stringify(consentOf(agreement, country)),
      };
      return signIn(context, 'sign_up', async (transaction) => {
        const user = await createUser(transaction, account, now());
        if (!user) throw Refusal.field('email', 'emailTaken');
        return user;
      });
    }),

    answer(restorePassword, async ({ context, country, body: { email } }) => {
      await mailAskedLink(services, country, 'passwordReset', email, idempotencyKey(context));
      return { data: {} };
    }),

    answer(checkLink, async ({ body: { token } }) => {
      await userIdOfLink(db, token, now());
    }),

    answer(resetPassword, async ({ context, body: { token, password } }) => {
      // A bad link takes no turn at hashing.
      await userIdOfLink(db, token, now());
      const passwordHash = await passwords.hash(context, password);
      return signIn(context, 'login', async (transaction) => {
        const user = await redeemLink(transaction, token, now());
        await endLinks(transaction, user.id);
        return handToOwner(transaction, user, passwordHash, now());
      });
    }),

    answer(askForLoginLink, async ({ context, country, body: { email } }) => {
      await mailAskedLink(services, country, 'loginLink', email, idempotencyKey(context));
      return { data: {} };
    }),

    answer(logInByLink, async ({ context, country, body }) => {
      const { token } = parseOrRefuse(linkSchema, body);
      const link = await findLink(db, token);
      const signedIn = await userIfSignedIn(context, services);
      const own = signedIn?.id === link.user_id ? signedIn : undefined;
      // People use the mail's button as a bookmark. A browser that is already theirs is shown the way again.
      if (own?.isProven && !isGood(link, now())) {
        const access_token = await services.accessTokens.issue(own.sessionId);
        return { access_token, next: await destinationOf(services, country, link) };
      }

      const free = await freeCourse(services, country, link.course_id);
      const reply = await signIn(context, 'login', async (transaction) => {
        let user = await redeemLink(transaction, token, now());
        // The password may be a stranger's, unless the mail's reader is signed in with it here.
        if (!user.proven_at) user = await handToOwner(transaction, user, own?.password_hash ?? null, now());
        if (free) await enrolFree(transaction, country, user, free, now());
        return user;
      });
      return { ...reply, next: await destinationOf(services, country, link) };
    }),
  ];
}
