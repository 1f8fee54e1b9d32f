import type { Feature } from '../feature.ts';
import { staffAdminRoutes } from './admin-routes.ts';
import { pageRoutes } from './page.ts';
import { staffRoutes } from './routes.ts';

export const staff: Feature = {
  routes: pageRoutes,
  calls: [staffRoutes, staffAdminRoutes],
};
