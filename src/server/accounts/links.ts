/** The links that are mailed to an account's address. Using one proves the address. */
import { addSeconds } from 'date-fns/addSeconds';
import type { CountryCode } from '#src/domain/countries.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import { countryOfAccount } from '#src/settings/countries.ts';
import type { Database } from '../db/tables.ts';
import type { MailLink } from '../feature.ts';
import { Refusal } from '../http/refusal.ts';
import { capKeys } from '../outbox/mail-cap.ts';
import { rememberCatalogue } from './courses.ts';
import { digestOf, newSecret } from './secrets.ts';
import type { LinkRow, UserRow } from './tables.ts';
import { lockUser } from './users.ts';

interface LinkData {
  userId: string;
  country: CountryCode;
  seconds: number;
  /** The course that it leads to. A free one is enrolled in on the way. */
  courseId?: number | undefined;
}

function linkTo(name: string, route: 'reset-password' | 'login-link'): MailLink<LinkData> {
  return {
    name,
    async make(services, { userId, country, seconds, courseId = null }) {
      const { db, now, workspace } = services;
      // The course may leave the catalogue before the link is opened.
      await rememberCatalogue(services, country);
      return db.transaction().execute(async (transaction) => {
        // The account was erased while its mail waited.
        if (!(await lockUser(transaction, { id: userId }))) return undefined;
        await transaction
          .deleteFrom('password_resets')
          .where('user_id', '=', userId)
          .where('expires_at', '<=', now().toISOString())
          .execute();
        const token = newSecret();
        const expires_at = addSeconds(now(), seconds).toISOString();
        await transaction
          .insertInto('password_resets')
          .values({ token_hash: digestOf(token), user_id: userId, expires_at, course_id: courseId })
          .execute();
        const { origin, locale } = countryOfAccount(workspace, country);
        // In the fragment, the token reaches no log and no Referer, and a mail scanner's GET uses nothing up.
        return `${origin}${urlBuilder(locale)(route)}#${token}`;
      });
    },
  };
}

export const passwordLink = linkTo('password', 'reset-password');
export const loginLink = linkTo('login', 'login-link');

/** Whether or not it is still good. */
export function findLink(db: Database, token: string): Promise<LinkRow> {
  return db
    .selectFrom('password_resets')
    .selectAll()
    .where('token_hash', '=', digestOf(token))
    .executeTakeFirstOrThrow(() => new Refusal('linkExpired'));
}

export function isGood({ used_at, expires_at }: LinkRow, now: Date): boolean {
  return !used_at && expires_at > now.toISOString();
}

/** Refuses a link that is used or expired. Asking uses nothing up. */
export async function userIdOfLink(db: Database, token: string, now: Date): Promise<string> {
  const link = await findLink(db, token);
  if (!isGood(link, now)) throw new Refusal('linkExpired');
  return link.user_id;
}

/** Uses the link up, and gives its account, locked. Call it in a transaction. */
export async function redeemLink(db: Database, token: string, now: Date): Promise<UserRow> {
  const user = await lockUser(db, { id: await userIdOfLink(db, token, now) });
  // Looked for again, since it may have been used while this request waited for the lock.
  const { numUpdatedRows } = await db
    .updateTable('password_resets')
    .set({ used_at: now.toISOString() })
    .where('token_hash', '=', digestOf(token))
    .where('used_at', 'is', null)
    .executeTakeFirstOrThrow();
  if (!user || !numUpdatedRows) throw new Refusal('linkExpired');

  // The mails that went may hold no good link now, so they must not stand in the way of the next.
  for (const kind of ['passwordReset', 'loginLink', 'freeCourse'] as const) {
    const keys = capKeys({ cap: 'account', kind, to: user.email, isKnownAddress: true });
    await db
      .updateTable('outbox')
      .set({ mailbox_key: null, address_key: null })
      .where((row) => row.and({ ...keys, state: 'sent' }))
      .execute();
  }
  return user;
}

export async function endLinks(db: Database, userId: string): Promise<void> {
  await db.deleteFrom('password_resets').where('user_id', '=', userId).execute();
}

/**
 * Gives a locked account to whoever reads its address's mail. A stranger may have opened it, so the
 * password is replaced, every session ends, and an order's name and phone replace the sign-up's.
 */
export async function handToOwner(
  db: Database,
  user: UserRow,
  password_hash: string | null,
  now: Date,
): Promise<UserRow> {
  await db.deleteFrom('sessions').where('user_id', '=', user.id).execute();
  return db
    .updateTable('users')
    .set({
      password_hash,
      proven_at: user.proven_at ?? now.toISOString(),
      name: user.enrolled_name ?? user.name,
      phone: user.enrolled_phone ?? user.phone,
      enrolled_name: null,
      enrolled_phone: null,
      sign_up_key: null,
      to_gather: user.proven_at ? user.to_gather : 'new',
    })
    .where('id', '=', user.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}
