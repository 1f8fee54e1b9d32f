import type { Feature } from '../feature.ts';
import { mailAdminRoutes } from './admin-routes.ts';
import { keptMail } from './personal-data.ts';

export const mail: Feature = {
  calls: [mailAdminRoutes],
  personalData: { keptMail },
};
