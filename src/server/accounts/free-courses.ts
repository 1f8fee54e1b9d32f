/** A free course needs no order, only a proven address. Anyone else is mailed a link that proves it and enrols. */
import { isOpenForEnrolment } from '#src/content/offers.ts';
import type { Course } from '#src/content/snapshot.ts';
import { startCourse } from '#src/contracts/account-calls.ts';
import { restoreMailMessages } from '#src/i18n/messages/restore-mail.ts';
import type { CountrySettings } from '#src/settings/country-schema.ts';
import type { Database } from '../db/tables.ts';
import type { StoredLead } from '../feature.ts';
import { answer, type Answer } from '../http/answer.ts';
import { Refusal } from '../http/refusal.ts';
import { idempotencyKey } from '../http/request.ts';
import { letterheadOf, toMail } from '../mail/compose.ts';
import { enqueue } from '../outbox/queue.ts';
import type { Services } from '../services.ts';
import { coursesOwnedBy, liveContent } from './courses.ts';
import { enrol, enrolmentNotice, productsOf, waitForAddresses } from './enrolments.ts';
import { studyStep } from './link-mail.ts';
import { digestOf, newSecret } from './secrets.ts';
import type { UserRow } from './tables.ts';
import { createUser, findUser } from './users.ts';

/** Undefined unless it is free and open now. An outside platform enrols its own students. */
export async function freeCourse(
  services: Services,
  country: CountrySettings,
  id: number | null | undefined,
): Promise<Course | undefined> {
  if (!id || country.api.lms) return undefined;
  const course = (await liveContent(services, country.code))?.courses.find((each) => each.id === id);
  return course?.flags.includes('free') && isOpenForEnrolment(course, services.now().getTime())
    ? course
    : undefined;
}

/** Call it in a transaction, for a proven address. */
export async function enrolFree(
  db: Database,
  country: CountrySettings,
  user: UserRow,
  course: Course,
  now: Date,
): Promise<void> {
  const { name, email, phone } = user;
  const person = { name, email, phone, country: country.code };
  const courseIds = [course.id];
  const { isNew } = await enrol(db, person, { products: productsOf({ courseIds }) }, now);
  await waitForAddresses(db, country, user, [course]);
  if (isNew) await enqueue(db, enrolmentNotice(country, person, 'grant', courseIds), now);
}

/** Makes the account if there is none, without a password. One `key` sends one mail. */
async function mailCourseLink(
  services: Services,
  country: CountrySettings,
  person: Pick<UserRow, 'email' | 'name' | 'phone'>,
  course: Course,
  key = newSecret(),
): Promise<void> {
  const { db, now, outbox } = services;
  const { email, name, phone } = person;
  const t = restoreMailMessages(country.locale);
  const letterhead = await letterheadOf(services, country);

  await db.transaction().execute(async (transaction) => {
    const account = { email, name, phone, country: country.code, password_hash: null };
    const user = (await createUser(transaction, account, now())) ?? (await findUser(transaction, email));
    if (!user) return;
    const mail = toMail(letterhead, {
      kind: 'freeCourse',
      to: email,
      isKnownAddress: Boolean(user.proven_at),
      subject: t.freeSubject,
      opening: t.freeOpening(course.name),
      ...studyStep(user, country, [course.id]),
    });
    await enqueue(transaction, [{ ...mail, id: digestOf(`${course.id} ${email} ${key}`) }], now());
  });
  outbox.wake();
}

/** The form on a free course's page. */
export async function offerFreeCourse(
  services: Services,
  { id, country, fields }: StoredLead,
): Promise<void> {
  const course = fields.form === 'course' && (await freeCourse(services, country, fields.course_id));
  if (course) await mailCourseLink(services, country, fields, course, id);
}

export function freeCourseRoutes(services: Services): Answer[] {
  const { db, now, outbox } = services;
  return [
    answer(startCourse, async ({ context, country, user, params }) => {
      const course = await freeCourse(services, country, Number(params.id));
      if (!course) throw new Refusal('notFound');
      if (!user.isProven) {
        await mailCourseLink(services, country, user, course, idempotencyKey(context));
        return { data: null };
      }
      await db.transaction().execute((transaction) => enrolFree(transaction, country, user, course, now()));
      outbox.wake();
      const owned = await coursesOwnedBy(services, country, user);
      return { data: owned.find(({ id }) => id === course.id) ?? null };
    }),
  ];
}
