import { Hono } from 'hono';
import * as v from 'valibot';
import { emailShapeField, line } from '#src/contracts/fields.ts';
import type { ServerEnv } from '../http/env.ts';
import { readJson } from '../http/request.ts';
import { letterheadOf } from '../mail/compose.ts';
import { enqueue } from '../outbox/queue.ts';
import type { Services } from '../services.ts';
import { noteInAudit } from '../staff/audit.ts';
import { enrol, productsOf } from './enrolments.ts';
import { proofMail } from './link-mail.ts';

const words = v.optional(v.pipe(v.array(v.pipe(line(120), v.nonEmpty('required'))), v.maxLength(100)), []);

const enrolmentSchema = v.object({
  email: emailShapeField,
  name: line(120),
  courseIds: v.optional(v.pipe(v.array(v.pipe(v.number(), v.safeInteger())), v.maxLength(100)), []),
  webinarSlugs: words,
  tags: words,
});

/** Enrols and tags a person. A new account has no password until they restore one. Repeats change nothing. */
export function accountAdminRoutes(services: Services): Hono<ServerEnv> {
  const { db, now, outbox } = services;
  return new Hono<ServerEnv>().post('/enrolments', async (context) => {
    const { email, name, tags, ...products } = await readJson(context, enrolmentSchema);
    const { country } = context.var;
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
        await enqueue(transaction, [proofMail(user, country, await letterheadOf(services, country))], now());
      return user.id;
    });
    outbox.wake();
    return context.json({ data: { userId } }, 201);
  });
}
