import { promoAdminRoutes } from '../admin/promo-routes.ts';
import type { Feature, PersonalData } from '../../feature.ts';
import { wheelRoutes } from './wheel.ts';

const prizes: PersonalData = {
  find: ({ db }, email) =>
    db
      .selectFrom('promo_codes')
      .select(['country', 'code', 'prize_label', 'created_at'])
      .where('email', '=', email)
      .execute(),
  erase: ({ db }, email) => db.deleteFrom('promo_codes').where('email', '=', email).execute(),
};

export const promotions: Feature = {
  calls: [wheelRoutes, promoAdminRoutes],
  personalData: { prizes },
};
