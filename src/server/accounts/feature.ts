import type { Feature, PersonalData } from '../feature.ts';
import { storedConsent } from '../leads/form-fields.ts';
import { AccessTokens } from './access-tokens.ts';
import { rememberCatalogues } from './courses.ts';
import { entryRoutes } from './entry-routes.ts';
import { freeCourseRoutes, offerFreeCourse } from './free-courses.ts';
import { loginLink, passwordLink } from './links.ts';
import { accountRoutes } from './routes.ts';
import { findUser } from './users.ts';
import { mailWaitingStudents } from './waiting-students.ts';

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
    return [{ ...details, consent, tags: tags.map(({ tag }) => tag), enrolments }];
  },
  // Its sessions, links, tags and enrolments go with it.
  erase: ({ db }, email) => db.deleteFrom('users').where('email', '=', email).execute(),
};

export const accounts: Feature = {
  calls: [entryRoutes, accountRoutes, freeCourseRoutes],
  schedule(services) {
    services.jobs.every('known-courses', 30_000, () => rememberCatalogues(services));
    services.jobs.every('waiting-students', 30_000, () => mailWaitingStudents(services));
  },
  mailLinks: [passwordLink, loginLink],
  afterLead: offerFreeCourse,
  personalData: { accounts: account },
};

declare module '../services.ts' {
  interface Services {
    accessTokens: AccessTokens;
  }
}
