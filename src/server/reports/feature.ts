import type { Feature } from '../feature.ts';
import { reportAdminRoutes } from './admin-routes.ts';

export const reports: Feature = {
  calls: [reportAdminRoutes],
};
