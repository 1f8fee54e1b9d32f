import type { Feature } from '../feature.ts';
import { leadAdminRoutes } from './admin-routes.ts';
import { leadsSent } from './personal-data.ts';
import { leadRoutes } from './routes.ts';

export const leads: Feature = {
  calls: [leadRoutes, leadAdminRoutes],
  personalData: { leads: leadsSent },
};
