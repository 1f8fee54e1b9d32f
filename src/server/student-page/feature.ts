import { addMinutes } from 'date-fns/addMinutes';
import type { Context } from 'hono';
import { LMS_BASE } from '#src/contracts/accounts.ts';
import {
  eraseOwnData,
  getAccount,
  getOwnData,
  obstacleToErasure,
  RECENT_LOGIN_MINUTES,
  saveDetails,
  saveMailChoices,
  savePassword,
} from '#src/contracts/student-page.ts';
import { normaliseEmail } from '#src/domain/email.ts';
import { studentPageMessages } from '#src/i18n/messages/student-page.ts';
import { forgetRefreshToken, type SignedInUser } from '../accounts/credentials.ts';
import { endLinks } from '../accounts/links.ts';
import { Passwords } from '../accounts/passwords.ts';
import { userOfSession } from '../accounts/sessions.ts';
import { scrubDeleted } from '../db/scrub.ts';
import type { Feature } from '../feature.ts';
import { answer, type Answer } from '../http/answer.ts';
import type { ServerEnv } from '../http/env.ts';
import { RateLimit } from '../http/rate-limit.ts';
import { Refusal, type Wording } from '../http/refusal.ts';
import { phoneCountryOf, storedPhone } from '../leads/form-fields.ts';
import { chooseMail } from '../mail/choose.ts';
import { mailChoicesOf } from '../outbox/mail-choices.ts';
import { enqueue } from '../outbox/queue.ts';
import { attributeMessages } from '../outbox/visitor-messages.ts';
import { pseudonymOf } from '../people/feature.ts';
import { eraseRecords, recordsOf } from '../people/records.ts';
import type { Services } from '../services.ts';
import { coursesAbroad, eventsOf, ordersOf } from './holdings.ts';

function words(
  key: 'proveFirst' | 'logInAgain' | 'wrongPassword' | 'typePassword' | 'stillPaying' | 'awaitsRefund',
): Wording {
  return (locale) => studentPageMessages(locale)[key];
}

/** Until then the account may be a stranger's, who must not read, silence or erase the address's owner. */
function requireProof({ isProven }: SignedInUser): void {
  if (!isProven) throw new Refusal('forbidden', { message: words('proveFirst') });
}

function studentPageRoutes(services: Services): Answer[] {
  const { db, now, outbox, log } = services;
  const passwords = new Passwords(services, `${LMS_BASE}/auth`);
  // An export reads every feature's tables.
  const downloads = new RateLimit(10, 60);

  async function isLoginRecent({ sessionId }: SignedInUser): Promise<boolean> {
    const session = await db
      .selectFrom('sessions')
      .select('id')
      .where('id', '=', sessionId)
      .where('started_at', '>', addMinutes(now(), -RECENT_LOGIN_MINUTES).toISOString())
      .executeTakeFirst();
    return Boolean(session);
  }

  /** Not a 401, which tells a browser that its session is over. */
  async function confirmOwner(
    context: Context<ServerEnv>,
    user: SignedInUser,
    password: string,
  ): Promise<void> {
    if (!user.password_hash) {
      if (await isLoginRecent(user)) return;
      throw new Refusal('forbidden', { message: words('logInAgain') });
    }
    if (!password) throw new Refusal('invalid', { fields: { current: words('typePassword') } });
    if (!(await passwords.isRight(context, { email: user.email, password }, user.password_hash)))
      throw new Refusal('invalid', { fields: { current: words('wrongPassword') } });
  }

  return [
    answer(getAccount, async ({ country, user }) => {
      const { email, name, phone, isProven } = user;
      const data = {
        ...{ email, name, phone, isProven },
        hasPassword: user.password_hash !== null,
        isLoginRecent: await isLoginRecent(user),
        mail: isProven ? await mailChoicesOf(db, email) : { marketing: true, reminders: true },
        coursesAbroad: isProven ? await coursesAbroad(services, country, user) : [],
        events: isProven ? await eventsOf(services, country, user) : [],
        orders: isProven ? await ordersOf(services, user) : [],
      };
      return { data };
    }),

    answer(saveDetails, async ({ country, user, body: { name, phone: typed } }) => {
      requireProof(user);
      const phone = typed ? storedPhone(typed, phoneCountryOf({}, country)) : null;
      if (name === user.name && phone === user.phone) return { data: {} };
      await db.transaction().execute(async (transaction) => {
        await transaction
          .updateTable('users')
          .set({ name, phone, to_gather: 'new' })
          .where('id', '=', user.id)
          .execute();
        await enqueue(transaction, attributeMessages(country, { email: user.email, name, phone }), now());
      });
      outbox.wake();
      return { data: {} };
    }),

    answer(savePassword, async ({ context, user, body: { current, password } }) => {
      requireProof(user);
      await confirmOwner(context, user, current);
      const password_hash = await passwords.hash(context, password);
      await db.transaction().execute(async (transaction) => {
        await transaction.updateTable('users').set({ password_hash }).where('id', '=', user.id).execute();
        await transaction
          .deleteFrom('sessions')
          .where('user_id', '=', user.id)
          .where('id', '!=', user.sessionId)
          .execute();
        // A reset ended this session while the password was being checked, and the reset stands.
        if (!(await userOfSession(transaction, user.sessionId, now()))) throw new Refusal('unauthorised');
        await endLinks(transaction, user.id);
      });
      passwords.rememberBrowser(context, password_hash);
      return { data: {} };
    }),

    answer(saveMailChoices, async ({ country, user, body }) => {
      requireProof(user);
      await chooseMail(services, country, user.email, body);
      return { data: {} };
    }),

    answer(getOwnData, async ({ user }) => {
      requireProof(user);
      downloads.enforce(user.id);
      return { data: await recordsOf(services, user.email) };
    }),

    answer(eraseOwnData, async ({ context, user, body: { email, current } }) => {
      requireProof(user);
      if (normaliseEmail(email) !== user.email) throw Refusal.field('email', 'emailInvalid');
      if (current || !(await isLoginRecent(user))) await confirmOwner(context, user, current);
      const obstacle = obstacleToErasure(await ordersOf(services, user));
      if (obstacle) throw new Refusal('conflict', { message: words(obstacle) });
      await eraseRecords(services, user.email);
      forgetRefreshToken(context);
      log.info({ person: pseudonymOf(user.email) }, 'a person erased their own data');
      // With the account gone they cannot ask again. The next erasure clears what this one left.
      await scrubDeleted(db, services.workspace).catch((err: unknown) =>
        log.error({ err }, 'erased rows not cleared from the database file'),
      );
      return { data: {} };
    }),
  ];
}

export const studentPage: Feature = { calls: [studentPageRoutes] };
