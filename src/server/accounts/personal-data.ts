import type { PersonalData } from '../feature.ts';
import { storedConsent } from '../leads/consent.ts';
import { findUser } from './users.ts';

export const account: PersonalData = {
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
