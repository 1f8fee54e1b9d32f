/** Keeps the promise to be in touch: once a course has an address, those who wait for it get their access mail. */
import { sql } from 'kysely';
import type { CountryCode } from '#src/domain/countries.ts';
import { countryOfAccount } from '#src/settings/countries.ts';
import { enqueue } from '../outbox/queue.ts';
import type { Services } from '../services.ts';
import { studyCourses } from './courses.ts';
import { courseIdsAmong } from './enrolments.ts';
import { accessMail } from './link-mail.ts';

/** For each course and run, so that a long list never holds up a new buyer's access mail for long. */
const BATCH_SIZE = 100;

/** Not a parameter, which SQLite would not match with the partial index. */
const IS_WAITING = sql<boolean>`is_waiting = 1`;

async function mailBatch(
  services: Services,
  code: CountryCode,
  product: string,
  courseId: number,
): Promise<void> {
  const country = countryOfAccount(services.workspace, code);
  const users = await services.db
    .selectFrom('users')
    .innerJoin('enrolments', 'user_id', 'users.id')
    .selectAll('users')
    .where(IS_WAITING)
    .where((row) => row.and({ product, country: code }))
    .limit(BATCH_SIZE)
    .execute();
  for (const user of users) {
    await services.db.transaction().execute(async (db) => {
      const { numUpdatedRows } = await db
        .updateTable('enrolments')
        .set({ is_waiting: 0 })
        .where((row) => row.and({ user_id: user.id, product, is_waiting: 1 }))
        .executeTakeFirstOrThrow();
      if (numUpdatedRows)
        await enqueue(db, [await accessMail({ ...services, db }, country, user, [courseId])], services.now());
    });
  }
  services.outbox.wake();
}

export async function mailWaitingStudents(services: Services): Promise<void> {
  const awaited = await services.db
    .selectFrom('enrolments')
    .innerJoin('users', 'users.id', 'user_id')
    .select(['product', 'country'])
    .distinct()
    .where(IS_WAITING)
    .execute();
  for (const { product, country: code } of awaited) {
    const country = countryOfAccount(services.workspace, code);
    const [course] = await studyCourses(services, country, courseIdsAmong([{ product }]));
    if (course?.studyUrl) await mailBatch(services, code, product, course.id);
  }
}
