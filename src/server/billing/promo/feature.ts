import { promoAdminRoutes } from '../admin/promo-routes.ts';
import type { Feature } from '../../feature.ts';
import { prizes } from './personal-data.ts';
import { wheelRoutes } from './wheel.ts';

export const promotions: Feature = {
  calls: [wheelRoutes, promoAdminRoutes],
  personalData: { prizes },
};
