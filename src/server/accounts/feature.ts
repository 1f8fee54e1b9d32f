import { peopleCalls } from '#src/contracts/people.ts';
import type { Feature, PersonalData } from '../feature.ts';
import { answer, type Answer } from '../http/answer.ts';
import { noteInAudit } from '../http/env.ts';
import { storedConsent } from '../leads/form-fields.ts';
import { letterheadOf } from '../mail/compose.ts';
import { enqueue } from '../outbox/queue.ts';
import type { Services } from '../services.ts';
import { AccessTokens } from './access-tokens.ts';
import { rememberCatalogues } from './courses.ts';
import { enrol, productsOf } from './enrolments.ts';
import { entryRoutes } from './entry-routes.ts';
import { freeCourseRoutes, offerFreeCourse } from './free-courses.ts';
import { proofMail } from './link-mail.ts';
import { loginLink, passwordLink } from './links.ts';
import { accountRoutes } from './routes.ts';
import { findUser } from './users.ts';

/** Enrols and tags a person. A new account has no password until they restore one. Repeats change nothing. */
function accountAdminRoutes(services: Services): Answer[] {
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

const account: PersonalData = {
  async find({ db }, email) {
    const user = await findUser(db, email);
    if (!user) return [];
    const { id, name, phone, country, created_at, proven_at, enrolled_name, enrolled_phone } = user;
    const consent = storedConsent(user.consent, false);
    const tags = await db.selectFrom('user_tags').select('tag').where('user_id', '=', id).execute();
    const enrolments = await db
      .selectFrom('enrolments')
      .select(['product', 'created_at'])
      .where('user_id', '=', id)
      .execute();
    const details = { email, name, phone, enrolled_name, enrolled_phone, country, created_at, proven_at };
    const { wants_marketing, wants_reminders } = user;
    return [
      { ...details, consent, wants_marketing, wants_reminders, tags: tags.map(({ tag }) => tag), enrolments },
    ];
  },
  // Its sessions, links, tags and enrolments go with it.
  erase: ({ db }, email) => db.deleteFrom('users').where('email', '=', email).execute(),
};

export const accounts: Feature = {
  calls: [entryRoutes, accountRoutes, freeCourseRoutes, accountAdminRoutes],
  schedule: (services) => services.jobs.every('known-courses', 30_000, () => rememberCatalogues(services)),
  mailLinks: [passwordLink, loginLink],
  afterLead: offerFreeCourse,
  personalData: { accounts: account },
};

declare module '../services.ts' {
  interface Services {
    accessTokens: AccessTokens;
  }
}
