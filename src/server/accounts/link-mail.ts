/** The mail that carries an account's links. */
import { restoreMailMessages } from '#src/i18n/messages/restore-mail.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import { letterheadOf, madeAtSending, toMail, type Letterhead, type LinkToMake } from '../mail/compose.ts';
import { enqueue, type NewMessage } from '../outbox/queue.ts';
import type { Services } from '../services.ts';
import { passwordLink } from './links.ts';
import { digestOf, newSecret } from './secrets.ts';
import type { UserRow } from './tables.ts';
import { findUser } from './users.ts';

const RESTORE_SECONDS = 60 * 60;
const PROOF_SECONDS = 7 * 24 * 60 * 60;

/** The way in for someone who was given a course, and has yet to prove their address. */
export function proofStep(
  user: UserRow,
  { code, locale }: CountrySettings,
): { action: { label: string; url: LinkToMake }; closing: string } {
  const t = restoreMailMessages(locale);
  const url = madeAtSending(passwordLink, { userId: user.id, country: code, seconds: PROOF_SECONDS });
  return user.password_hash
    ? { action: { label: t.confirm, url }, closing: `${t.whyConfirm} ${t.proofClosing}` }
    : { action: { label: t.action, url }, closing: t.proofClosing };
}

/** For a student whom staff enrolled, and who could otherwise log in and find nothing new. */
export function proofMail(user: UserRow, country: CountrySettings, letterhead: Letterhead): NewMessage {
  const t = restoreMailMessages(country.locale);
  return toMail(letterhead, {
    kind: 'addressProof',
    to: user.email,
    isKnownAddress: true,
    subject: t.proofSubject,
    opening: t.proofOpening(letterhead.from.name),
    ...proofStep(user, country),
  });
}

/**
 * Says the same whether or not the address has an account, and whether or not the outbox's cap lets the
 * mail through: an address that has had its share of mails holds that many good links.
 */
export async function mailRestoreLink(
  { db, now, content, outbox }: Services,
  country: CountrySettings,
  email: string,
  idempotencyKey = newSecret(),
): Promise<void> {
  const letterhead = await letterheadOf({ content }, country);
  const t = restoreMailMessages(country.locale);
  // The outbox takes an id once.
  const id = digestOf(`${email} ${idempotencyKey}`);

  await db.transaction().execute(async (transaction) => {
    const user = await findUser(transaction, email);
    if (!user) return;

    const enrolment = await transaction
      .selectFrom('enrolments')
      .select('product')
      .where('user_id', '=', user.id)
      .executeTakeFirst();
    const link = { userId: user.id, country: country.code, seconds: RESTORE_SECONDS };
    const mail = toMail(letterhead, {
      kind: 'passwordReset',
      to: email,
      isKnownAddress: Boolean(user.proven_at ?? enrolment),
      subject: t.subject,
      opening: t.opening(letterhead.from.name),
      action: { label: t.action, url: madeAtSending(passwordLink, link) },
      closing: t.closing,
    });
    await enqueue(transaction, [{ ...mail, id }], now());
  });
  outbox.wake();
}
