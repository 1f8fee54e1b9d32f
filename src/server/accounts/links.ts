/** The links that are mailed to an account's address. Using one proves the address. */
import { addSeconds } from 'date-fns/addSeconds';
import type { CountryCode } from '#src/domain/countries.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import type { Database } from '../db/tables.ts';
import type { MailLink } from '../feature.ts';
import { Refusal } from '../http/refusal.ts';
import { capKeys } from '../outbox/mail-cap.ts';
import { digestOf, newSecret } from './secrets.ts';
import type { UserRow } from './tables.ts';
import { lockUser } from './users.ts';

export const passwordLink: MailLink<{ userId: string; country: CountryCode; seconds: number }> = {
  name: 'password',
  make: ({ db, now, workspace }, { userId, country, seconds }) =>
    db.transaction().execute(async (transaction) => {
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
        .values({ token_hash: digestOf(token), user_id: userId, expires_at })
        .execute();
      const { origin, locale } = workspace.countries[country];
      // In the fragment, the token reaches no log and no Referer, and a mail scanner's GET uses nothing up.
      return `${origin}${urlBuilder(locale)('reset-password')}#${token}`;
    }),
};

/** Refuses a link that is used or expired. Asking uses nothing up. */
export async function userIdOfLink(db: Database, token: string, now: Date): Promise<string> {
  const { user_id } = await db
    .selectFrom('password_resets')
    .select('user_id')
    .where('token_hash', '=', digestOf(token))
    .where('expires_at', '>', now.toISOString())
    .executeTakeFirstOrThrow(() => new Refusal('linkExpired'));
  return user_id;
}

/** Uses the link up, with every other link of its account. Call it in a transaction. */
export async function redeemLink(db: Database, token: string, now: Date): Promise<UserRow> {
  const user = await lockUser(db, { id: await userIdOfLink(db, token, now) });
  // Looked for again, since another link may have been used while this one waited for the lock.
  const used = await db
    .deleteFrom('password_resets')
    .where('user_id', '=', user?.id ?? '')
    .returning('token_hash')
    .execute();
  if (!user || !used.some(({ token_hash }) => token_hash === digestOf(token)))
    throw new Refusal('linkExpired');

  // The restore mails that went hold no good link now, so they must not stand in the way of the next.
  const keys = capKeys({ cap: 'account', kind: 'passwordReset', to: user.email, isKnownAddress: true });
  await db
    .updateTable('outbox')
    .set({ mailbox_key: null, address_key: null })
    .where((row) => row.and({ ...keys, state: 'sent' }))
    .execute();
  return user;
}

/**
 * Gives a locked account to whoever reads its address's mail. A stranger may have opened it, so the
 * password is replaced, every session ends, and an order's name and phone replace the sign-up's.
 */
export async function handToOwner(
  db: Database,
  user: UserRow,
  password_hash: string,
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
    })
    .where('id', '=', user.id)
    .returningAll()
    .executeTakeFirstOrThrow();
}
