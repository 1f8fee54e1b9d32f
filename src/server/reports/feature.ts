import type { Feature } from '../feature.ts';
import { reportAdminRoutes } from './admin-routes.ts';

export const reports: Feature = {
  adminRoutes: reportAdminRoutes,
  grants: { manager: ['GET /report', 'GET /report/forms', 'GET /report/orders', 'GET /report/revenue'] },
};
