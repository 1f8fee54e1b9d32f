import type { Feature } from '../feature.ts';
import { leadAdminRoutes } from './admin-routes.ts';
import { leadsSent } from './personal-data.ts';
import { leadRoutes } from './routes.ts';

export const leads: Feature = {
  routes: leadRoutes,
  adminRoutes: leadAdminRoutes,
  grants: { manager: ['GET /leads', 'GET /leads.csv'] },
  personalData: { leads: leadsSent },
};
