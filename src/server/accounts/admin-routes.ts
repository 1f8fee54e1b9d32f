import { peopleCalls } from '#src/contracts/people.ts';
import { answer, type Answer } from '../http/answer.ts';
import { letterheadOf } from '../mail/compose.ts';
import { enqueue } from '../outbox/queue.ts';
import type { Services } from '../services.ts';
import { noteInAudit } from '../staff/audit.ts';
import { enrol, productsOf } from './enrolments.ts';
import { proofMail } from './link-mail.ts';

/** Enrols and tags a person. A new account has no password until they restore one. Repeats change nothing. */
export function accountAdminRoutes(services: Services): Answer[] {
  const { db, now, outbox } = services;
  return [
    answer(peopleCalls.enrol, async ({ context, country, body: { email, name, tags, ...products } }) => {
      // Students may be brought in before the country's first publish.
      const { courses } = await services.content.of(country.code).catch(() => ({ courses: [] }));
      const names = products.courseIds.map((id) => courses.find((course) => course.id === id)?.name ?? id);
      noteInAudit(context, { subject: [...names, ...products.webinarSlugs].join(', ') });

      const userId = await db.transaction().execute(async (transaction) => {
        const person = { email, name, phone: null, country: country.code };
        const { user, isNew } = await enrol(
          transaction,
          person,
          { products: productsOf(products), tags },
          now(),
        );
        // Whoever has no password proves the address by restoring one. Others must be told to.
        if (isNew && user.password_hash && !user.proven_at)
          await enqueue(
            transaction,
            [proofMail(user, country, await letterheadOf(services, country))],
            now(),
          );
        return user.id;
      });
      outbox.wake();
      return { data: { userId } };
    }),
  ];
}
