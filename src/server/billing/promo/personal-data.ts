import type { PersonalData } from '../../feature.ts';

export const prizes: PersonalData = {
  find: ({ db }, email) =>
    db
      .selectFrom('promo_codes')
      .select(['country', 'code', 'prize_label', 'created_at'])
      .where('email', '=', email)
      .execute(),
  erase: ({ db }, email) => db.deleteFrom('promo_codes').where('email', '=', email).execute(),
};
