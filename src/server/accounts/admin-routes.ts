import { Hono } from 'hono';
import * as v from 'valibot';
import { emailShapeField, line } from '#src/contracts/fields.ts';
import type { ServerEnv } from '../http/env.ts';
import { readJson } from '../http/request.ts';
import type { Services } from '../services.ts';
import { enrol, productsOf } from './users.ts';

const words = v.optional(v.pipe(v.array(v.pipe(line(120), v.nonEmpty('required'))), v.maxLength(100)), []);

const enrolmentSchema = v.object({
  email: emailShapeField,
  name: line(120),
  courseIds: v.optional(v.pipe(v.array(v.pipe(v.number(), v.safeInteger())), v.maxLength(100)), []),
  webinarSlugs: words,
  tags: words,
});

/** Enrols and tags a person. A new account has no password until they restore one. Repeats change nothing. */
export function accountAdminRoutes({ db, now }: Services): Hono<ServerEnv> {
  return new Hono<ServerEnv>().post('/enrolments', async (context) => {
    const { email, name, tags, ...products } = await readJson(context, enrolmentSchema);

    const userId = await db.transaction().execute(async (transaction) => {
      const person = { email, name, phone: null, country: context.var.country.code };
      const user = await enrol(transaction, person, productsOf(products), now());
      for (const tag of tags) {
        await transaction
          .insertInto('user_tags')
          .values({ user_id: user.id, tag, needs_proof: 1 })
          .onConflict((conflict) => conflict.doNothing())
          .execute();
      }
      return user.id;
    });
    return context.json({ data: { userId } }, 201);
  });
}
