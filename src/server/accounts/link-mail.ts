/** The mail that carries an account's links. */
import { restoreMailMessages } from '#src/i18n/messages/restore-mail.ts';
import { urlBuilder } from '#src/routing/urls.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Database } from '../db/tables.ts';
import { letterheadOf, madeAtSending, toMail, type Letter, type LinkToMake } from '../mail/compose.ts';
import { enqueue, type NewMessage } from '../outbox/queue.ts';
import type { Services } from '../services.ts';
import { studyCourses } from './courses.ts';
import { enrol, waitForAddresses } from './enrolments.ts';
import { loginLink, passwordLink } from './links.ts';
import { digestOf, newSecret } from './secrets.ts';
import type { UserRow } from './tables.ts';
import { findUser } from './users.ts';

const HOUR_SECONDS = 60 * 60;
const WEEK_SECONDS = 7 * 24 * HOUR_SECONDS;

/** The end of a letter. */
interface Step {
  action: { label: string; url: LinkToMake };
  aside?: { label: string; url: string };
  closing: string;
}

function loginStep(
  user: UserRow,
  country: CountrySettings,
  label: string,
  seconds: number,
  courseId?: number,
): Step {
  const t = restoreMailMessages(country.locale);
  const life = seconds === WEEK_SECONDS ? t.weekClosing : t.loginClosing;
  const url = madeAtSending(loginLink, { userId: user.id, country: country.code, seconds, courseId });
  const closing = user.password_hash && !user.proven_at ? `${life} ${t.passwordEnds}` : life;
  return { action: { label, url }, closing };
}

/** A button that proves the address, logs in and leads to the course. With several, it leads to their list. */
export function studyStep(user: UserRow, country: CountrySettings, courseIds: number[]): Step {
  const only = courseIds.length === 1 ? courseIds[0] : undefined;
  const t = restoreMailMessages(country.locale);
  return {
    ...loginStep(user, country, t.study, WEEK_SECONDS, only),
    aside: { label: t.account, url: country.origin + urlBuilder(country.locale)('account') },
  };
}

/** The way in for someone who has yet to prove their address. */
export function proofStep(user: UserRow, country: CountrySettings): Step {
  return loginStep(user, country, restoreMailMessages(country.locale).confirm, WEEK_SECONDS);
}

interface Access {
  email: string;
  /** Undefined where an outside platform has the accounts. */
  user: UserRow | undefined;
  opening: string;
  courseIds: number[];
  /** Those of them that are known. */
  courses: { id: number; name: string; studyUrl?: string | null | undefined }[];
}

function namesOf(courses: Access['courses'], { locale }: CountrySettings): string {
  return new Intl.ListFormat(locale).format(courses.map(({ name }) => name));
}

/** Notes the student as waiting for each course that has nowhere to study yet, and tells them so. */
export async function accessLetter(
  db: Database,
  country: CountrySettings,
  { email, user, opening, courseIds, courses }: Access,
): Promise<Letter> {
  const t = restoreMailMessages(country.locale);
  const waiting = await waitForAddresses(db, country, user, courses);
  const details = waiting.length ? [t.willBeInTouch(namesOf(waiting, country))] : [];
  const letter = { kind: 'access', to: email, subject: t.accessSubject, opening, details } as const;
  if (!user) {
    const action = { label: t.study, url: country.lmsLoginUrl ?? country.origin };
    return { ...letter, action, closing: t.outsideClosing };
  }
  return waiting.length && waiting.length === courseIds.length
    ? { ...letter, subject: t.waitingSubject, ...loginStep(user, country, t.loginAction, WEEK_SECONDS) }
    : { ...letter, ...studyStep(user, country, courseIds) };
}

/** The access mail apart from any order. It has no cap, so only staff may cause it. `db` may be a transaction. */
export async function accessMail(
  services: Pick<Services, 'db' | 'content' | 'workspace'>,
  country: CountrySettings,
  user: UserRow,
  courseIds: number[],
): Promise<NewMessage> {
  const t = restoreMailMessages(country.locale);
  const letterhead = await letterheadOf(services, country);
  const courses = await studyCourses(services, country, courseIds);
  const opening = courses.length
    ? t.accessOpening(namesOf(courses, country))
    : t.loginOpening(letterhead.from.name);
  const access = { email: user.email, user, opening, courseIds, courses };
  return toMail(letterhead, await accessLetter(services.db, country, access));
}

/** Someone with a slip or more parts to pay has no course yet, and so no account, but has a page to see. */
async function openForBuyer(db: Database, email: string, now: Date): Promise<UserRow | undefined> {
  const buyer = await db
    .selectFrom('orders')
    .innerJoin('payments', 'payments.order_id', 'orders.id')
    .select(['orders.email', 'orders.name', 'orders.phone', 'orders.country'])
    .where('orders.email', '=', email)
    .orderBy('orders.created_at', 'desc')
    .executeTakeFirst();
  return buyer && (await enrol(db, buyer, { products: [] }, now)).user;
}

/**
 * Says the same whether or not the address has an account, and whether or not the outbox's cap lets the
 * mail through: an address that has had its share of mails holds that many good links.
 */
export async function mailAskedLink(
  { db, now, content, outbox }: Services,
  country: CountrySettings,
  kind: 'passwordReset' | 'loginLink',
  email: string,
  idempotencyKey = newSecret(),
): Promise<void> {
  const letterhead = await letterheadOf({ content }, country);
  const school = letterhead.from.name;
  const t = restoreMailMessages(country.locale);
  // The outbox takes an id once.
  const id = digestOf(`${kind} ${email} ${idempotencyKey}`);

  await db.transaction().execute(async (transaction) => {
    const user = (await findUser(transaction, email)) ?? (await openForBuyer(transaction, email, now()));
    if (!user) return;

    const enrolment = await transaction
      .selectFrom('enrolments')
      .select('product')
      .where('user_id', '=', user.id)
      .executeTakeFirst();
    const link = { userId: user.id, country: country.code, seconds: HOUR_SECONDS };
    const words =
      kind === 'loginLink'
        ? {
            subject: t.loginSubject,
            opening: t.loginOpening(school),
            ...loginStep(user, country, t.loginAction, HOUR_SECONDS),
          }
        : {
            subject: t.subject,
            opening: t.opening(school),
            action: { label: t.action, url: madeAtSending(passwordLink, link) },
            closing: t.closing,
          };
    const isKnownAddress = Boolean(user.proven_at ?? enrolment);
    const mail = toMail(letterhead, { kind, to: email, isKnownAddress, ...words });
    await enqueue(transaction, [{ ...mail, id }], now());
  });
  outbox.wake();
}
