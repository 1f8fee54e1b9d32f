import type { Feature } from '../feature.ts';
import { publishingAdminRoutes } from './admin-routes.ts';

export const publishing: Feature = {
  calls: [publishingAdminRoutes],
};
