/** Staff's view of who has which course, and their changes to it. */
import type { Context } from 'hono';
import { itemOf, offerOf } from '#src/content/offers.ts';
import { studentCalls } from '#src/contracts/students.ts';
import { countryOfAccount } from '#src/settings/countries.ts';
import { liveContent, studyCourses } from '../accounts/courses.ts';
import { courseIdsGivenTo, enrol, enrolmentNotice, productsOf } from '../accounts/enrolments.ts';
import { accessMail } from '../accounts/link-mail.ts';
import { digestOf, newSecret } from '../accounts/secrets.ts';
import type { UserRow } from '../accounts/tables.ts';
import { lockUser } from '../accounts/users.ts';
import { enrolledIds } from '../billing/orders/create.ts';
import type { Feature } from '../feature.ts';
import { answer, type Answer } from '../http/answer.ts';
import { noteInAudit, type ServerEnv } from '../http/env.ts';
import { found } from '../http/refusal.ts';
import { idempotencyKey } from '../http/request.ts';
import { enqueue } from '../outbox/queue.ts';
import { pseudonymOf } from '../people/feature.ts';
import type { Services } from '../services.ts';
import { correctAddress } from './correct-address.ts';
import { findStudents, personOf } from './search.ts';

function studentAdminRoutes(services: Services): Answer[] {
  const { db, now, outbox, workspace } = services;

  async function studentWith(context: Context<ServerEnv>, id: string): Promise<UserRow> {
    const user = found(await db.selectFrom('users').selectAll().where('id', '=', id).executeTakeFirst());
    context.set('auditTarget', pseudonymOf(user.email));
    return user;
  }

  return [
    answer(studentCalls.list, ({ country, query }) => findStudents(services, country, query)),

    answer(studentCalls.grant, async ({ context, country, body }) => {
      const { email, name, tags, webinarSlugs, notify } = body;
      // Students may be brought in before the country's first publish, when there is nothing to mail them about.
      const snapshot = await liveContent(services, country.code);
      const courses = snapshot?.courses ?? [];
      const chosen = body.courseIds.map((id) => {
        const course = courses.find((each) => each.id === id);
        return course ? itemOf(offerOf(course)) : { id, name: String(id), includes: [] };
      });
      const courseIds = enrolledIds(chosen, { courses });
      const subject = [...chosen.map((course) => course.name), ...webinarSlugs].join(', ');
      noteInAudit(context, { subject, person: pseudonymOf(email) });

      const data = await db.transaction().execute(async (transaction) => {
        const person = { email, name, phone: null, country: country.code };
        const products = productsOf({ courseIds, webinarSlugs });
        const { user, isNew } = await enrol(transaction, person, { products, tags }, now());
        const isNews = isNew && notify;
        // With an outside platform, the mail's link would lead to an account that is not the student's.
        const isMailed = isNews && Boolean(snapshot) && !country.api.lms;
        const messages = [
          isMailed ? await accessMail({ ...services, db: transaction }, country, user, courseIds) : [],
          isNews ? enrolmentNotice(country, personOf(user), 'grant', courseIds) : [],
        ];
        await enqueue(transaction, messages.flat(), now());
        return { userId: user.id, isNew, isMailed };
      });
      outbox.wake();
      return { data };
    }),

    answer(studentCalls.withdraw, async ({ context, params }) => {
      const user = await studentWith(context, params.id);
      const country = countryOfAccount(workspace, user.country);
      const owned = await courseIdsGivenTo(db, user);
      const courseIds = [found(owned.find((id) => String(id) === params.courseId))];
      noteInAudit(context, { subject: (await studyCourses(services, country, courseIds))[0]?.name });

      await db.transaction().execute(async (transaction) => {
        await lockUser(transaction, { id: user.id });
        const { numDeletedRows } = await transaction
          .deleteFrom('enrolments')
          .where('user_id', '=', user.id)
          .where('product', 'in', productsOf({ courseIds }))
          .executeTakeFirstOrThrow();
        if (numDeletedRows)
          await enqueue(transaction, enrolmentNotice(country, personOf(user), 'withdraw', courseIds), now());
      });
      outbox.wake();
    }),

    answer(studentCalls.sendAccess, async ({ context, params }) => {
      const user = await studentWith(context, params.id);
      const courseIds = await courseIdsGivenTo(db, user);
      const mail = await accessMail(services, countryOfAccount(workspace, user.country), user, courseIds);
      // The outbox takes an id once.
      const id = digestOf(`access ${user.id} ${idempotencyKey(context) ?? newSecret()}`);
      await db.transaction().execute((transaction) => enqueue(transaction, [{ ...mail, id }], now()));
      outbox.wake();
    }),

    answer(studentCalls.correctAddress, async ({ context, actor, params, body }) => {
      const user = await studentWith(context, params.id);
      noteInAudit(context, { person: pseudonymOf(body.email) });
      const data = await correctAddress(services, user, { ...body, actor: actor.name });
      if (data.isMerged) noteInAudit(context, { choice: 'merge' });
      return { data };
    }),
  ];
}

export const students: Feature = {
  calls: [studentAdminRoutes],
};
