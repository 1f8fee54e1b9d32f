import { addSeconds } from 'date-fns/addSeconds';
import { restoreMailMessages } from '#src/i18n/messages/restore-mail.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Database } from '../db/tables.ts';
import { Refusal } from '../http/refusal.ts';
import { letterheadOf, toMail } from '../mail/compose.ts';
import { enqueue } from '../outbox/queue.ts';
import type { Services } from '../services.ts';
import { digestOf, newSecret } from './secrets.ts';
import type { UserRow } from './tables.ts';
import { forgiveLogins, throttle } from './throttle.ts';
import { findUser, lockUser } from './users.ts';

const LINK_SECONDS = 60 * 60;

/** The address of a page that sets the account's password, once. */
export async function issueResetLink(
  db: Database,
  country: CountrySettings,
  user: UserRow,
  lifetimeSeconds: number,
  now: Date,
): Promise<string> {
  const token = newSecret();
  const expires_at = addSeconds(now, lifetimeSeconds).toISOString();
  await db
    .insertInto('password_resets')
    .values({ token_hash: digestOf(token), user_id: user.id, expires_at })
    .execute();
  // In the fragment, the token reaches no log and no Referer, and a mail scanner's GET uses nothing up.
  return `${country.origin}${urlBuilder(country.locale)('reset-password')}#${token}`;
}

/** Says the same whether or not the address has an account. */
export async function mailResetLink(
  { db, now, content, outbox }: Services,
  country: CountrySettings,
  email: string,
  idempotencyKey = newSecret(),
): Promise<void> {
  const letterhead = await letterheadOf({ content }, country);
  const t = restoreMailMessages(country.locale);
  const id = digestOf(`${email} ${idempotencyKey}`);

  await db.transaction().execute(async (transaction) => {
    await throttle(transaction, 'restore', email, now());
    const user = await findUser(transaction, email);
    const isRepeat = await transaction
      .selectFrom('outbox')
      .select('id')
      .where('id', '=', id)
      .executeTakeFirst();
    if (!user || isRepeat) return;

    const mail = toMail(letterhead, {
      kind: 'passwordReset',
      to: email,
      subject: t.subject,
      opening: t.opening(letterhead.from.name),
      action: { label: t.action, url: await issueResetLink(transaction, country, user, LINK_SECONDS, now()) },
      closing: t.closing,
    });
    await enqueue(transaction, [{ ...mail, id }], now());
  });
  outbox.wake();
}

/** Uses the link up, with every other link and session of its account. Call it in a transaction. */
export async function resetPassword(
  db: Database,
  token: string,
  passwordHash: string,
  now: Date,
): Promise<UserRow> {
  const token_hash = digestOf(token);
  const link = await db
    .selectFrom('password_resets')
    .select('user_id')
    .where('token_hash', '=', token_hash)
    .executeTakeFirst();
  // The account before its links, or two links used at once would each wait for the other.
  if (link) await lockUser(db, { id: link.user_id });
  const reset = await db
    .deleteFrom('password_resets')
    .where('token_hash', '=', token_hash)
    .where('expires_at', '>', now.toISOString())
    .returning('user_id')
    .executeTakeFirst();
  if (!reset) throw new Refusal('linkExpired');

  await db.deleteFrom('password_resets').where('user_id', '=', reset.user_id).execute();
  const user = await db
    .updateTable('users')
    .set((row) => ({
      password_hash: passwordHash,
      proven_at: row.fn.coalesce('proven_at', row.val(now.toISOString())),
    }))
    .where('id', '=', reset.user_id)
    .returningAll()
    .executeTakeFirstOrThrow();
  // After the update, whose lock has waited for any login that was opening a session.
  await db.deleteFrom('sessions').where('user_id', '=', reset.user_id).execute();
  await forgiveLogins(db, user.email);
  return user;
}
